#include "solver/pilot.h"

#include "base/trig.h"
#include "solver/aim.h"

/// A little more than half of what one move changes the spread by.
#define SPREAD_TOLERANCE 1.13

#define PICK(trial, ...) ((int[]){__VA_ARGS__})[trial_roll(trial, COUNT_OF(((int[]){__VA_ARGS__})))]

Pilot pilot_create(Trial *trial)
{
    Pilot pilot = {.spread = trial->game->lantern.spread};
    pilot.turn_chance = PICK(trial, 10, 25, 50);
    pilot.jump_chance = PICK(trial, 5, 25, 50, 80);
    pilot.dash_chance = PICK(trial, 0, 5, 15, 35);
    pilot.shot_chance = PICK(trial, 0, 10, 25, 50);
    pilot.slide_chance = PICK(trial, 0, 0, 20, 80);
    if (trial_chance(trial, 8)) {
        pilot.spread = PICK(trial, 14, 26, 60, 110, 200);
    }
    return pilot;
}

Buttons pilot_buttons_toward(Vec2 direction)
{
    const double least = 0.38 * vec2_length(direction); // The sine of half an eighth of a turn.
    return (direction.x > least ? BUTTON_RIGHT : 0U) | (direction.x < -least ? BUTTON_LEFT : 0U) |
           (direction.y > least ? BUTTON_DOWN : 0U) | (direction.y < -least ? BUTTON_UP : 0U);
}

Buttons pilot_spread_button(const Game *game, double wanted)
{
    if (game->tuning.spread_tap_time > 0) {
        // A move is a tap, which goes a whole step once it is let go. Under the steps, it holds.
        double step = LANTERN_MIN_SPREAD;
        for (int i = 0; i < COUNT_OF(LANTERN_SPREAD_STEPS); i++) {
            step = LANTERN_SPREAD_STEPS[i] <= wanted * SPREAD_TOLERANCE ? LANTERN_SPREAD_STEPS[i]
                                                                        : step;
        }
        if (step > LANTERN_MIN_SPREAD && game->lantern.dial != 0) {
            return 0;
        }
        wanted = step;
    }
    wanted = real_max(wanted, game->tuning.min_spread);
    if (game->lantern.spread > wanted * SPREAD_TOLERANCE) {
        return BUTTON_NARROW;
    }
    return game->lantern.spread * SPREAD_TOLERANCE < wanted ? BUTTON_WIDEN : 0;
}

static Buttons choose_run(const Pilot *pilot, Trial *trial, Vec2 heading)
{
    if (!trial_chance(trial, pilot->turn_chance)) {
        return trial->game->held & BUTTONS_SIDEWAYS;
    }
    return trial_chance(trial, 45) ? pilot_buttons_toward(vec2(heading.x, 0))
                                   : (Buttons)PICK(trial, 0, BUTTON_LEFT, BUTTON_RIGHT);
}

static Buttons choose_jump(const Pilot *pilot, Trial *trial)
{
    const Player *player = &trial->game->player;
    if (trial->game->held & BUTTON_JUMP) {
        const bool goes_on = !player->body.grounded && player->body.velocity.y < 2;
        return goes_on && trial_chance(trial, player->wall != 0 ? 65 : 85) ? BUTTON_JUMP : 0;
    }
    // The last ticks of grace are left for a person's lateness.
    const bool can_jump = player->body.grounded || player->wall != 0 || player->coyote_ticks > 4;
    const int chance = pilot->jump_chance + (player->body.grounded ? 0 : 30);
    return can_jump && trial_chance(trial, chance) ? BUTTON_JUMP : 0;
}

static Vec2 choose_direction(Trial *trial, Vec2 heading)
{
    const bool follows = vec2_length(heading) > 0 && trial_chance(trial, 50);
    return follows ? heading : trig_direction(45 * trial_roll(trial, 8));
}

/// A person holds the direction a little before the button that uses it, and so does a pilot,
/// unless it is in a hurry.
static void lead_with(Trial *trial, Buttons buttons)
{
    if ((buttons ^ trial->game->held) & BUTTONS_DIRECTIONS && trial_chance(trial, 85)) {
        trial_hold(trial, buttons, MOVE_TICKS / 2);
    }
}

static bool try_dash(const Pilot *pilot, Trial *trial, Buttons buttons, Vec2 heading)
{
    const Player *player = &trial->game->player;
    if (!player->has_dash || player->dash_cooldown_ticks > 0 ||
        (trial->game->held | trial->rules.banned) & BUTTON_DASH ||
        !trial_chance(trial, pilot->dash_chance / (player->body.velocity.y < -8 ? 4 : 1))) {
        return false;
    }
    if (trial_chance(trial, 40)) {
        buttons &= ~(Buttons)BUTTONS_DIRECTIONS;
        buttons |= pilot_buttons_toward(choose_direction(trial, heading));
    } else if (trial_chance(trial, 50)) {
        buttons |= BUTTON_UP;
    }
    lead_with(trial, buttons);
    trial_hold(trial, (buttons & ~(Buttons)BUTTON_JUMP) | BUTTON_DASH, MOVE_TICKS);
    return true;
}

static void tap(Trial *trial, Buttons buttons, Buttons direction)
{
    const Buttons held = (buttons & BUTTON_JUMP) | direction;
    lead_with(trial, held);
    trial_hold(trial, held | BUTTON_SKILL, MOVE_TICKS / 2);
    trial_hold(trial, held, MOVE_TICKS / 2);
}

static bool try_shot(Pilot *pilot, Trial *trial, Buttons buttons, Vec2 heading)
{
    const Player *player = &trial->game->player;
    if (trial->rules.banned & BUTTON_SKILL || !trial_chance(trial, pilot->shot_chance)) {
        return false;
    }
    const bool recoils = !player->body.grounded && player->has_recoil;
    if (recoils && player->body.velocity.y > -8 && trial_chance(trial, 65)) {
        const Buttons back = pilot_buttons_toward(vec2(-heading.x, 0));
        tap(trial, buttons, trial_chance(trial, 70) ? BUTTON_DOWN : BUTTON_DOWN | back);
        return true;
    }
    if (trial_chance(trial, player->body.grounded ? 40 : 15) && aim_at_something(trial, heading)) {
        pilot->spread = trial->game->lantern.spread;
        return true;
    }
    for (int i = 0; i < 2; i++) {
        const Vec2 direction = choose_direction(trial, heading);
        const double aim = 45 * real_floor(trig_angle(direction) / 45 + 0.5);
        if (aim_is_worth_a_shot(trial, aim) || (recoils && trial_chance(trial, 10))) {
            tap(trial, buttons, pilot_buttons_toward(direction));
            return true;
        }
    }
    return false;
}

void pilot_move(Pilot *pilot, Trial *trial, Vec2 heading)
{
    const Game *game = trial->game;
    Buttons buttons = choose_run(pilot, trial, heading);
    buttons |= choose_jump(pilot, trial) | pilot_spread_button(game, pilot->spread);
    if (try_dash(pilot, trial, buttons, heading) || try_shot(pilot, trial, buttons, heading)) {
        return;
    }
    const Body *body = &game->player.body;
    const Cell cell = cell_at(body->position);
    const Tile floor = terrain_tile(&game->terrain, (Cell){cell.x, cell.y + 1});
    if (body->grounded && floor == TILE_ONE_WAY && trial_chance(trial, heading.y > 0 ? 40 : 4)) {
        buttons |= BUTTON_DOWN | BUTTON_JUMP;
    }
    const bool may_slide =
        game->tuning.slide_top_speed > 0 && (game->player.is_coasting || body_descent(body) > 0);
    if (may_slide && trial_chance(trial, game->player.is_coasting ? 90 : pilot->slide_chance)) {
        buttons |= BUTTON_DOWN;
    }
    const bool waits = body->grounded && buttons == 0 && trial_chance(trial, 15);
    trial_hold(trial, buttons, waits ? MOVE_TICKS * (2 + trial_roll(trial, 8)) : MOVE_TICKS);
}

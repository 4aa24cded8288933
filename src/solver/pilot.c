// The pilot, which plays at random. A route depends on the order of its random draws, so they must
// not be rearranged.
#include "base/trig.h"
#include "fan/hit.h"
#include "solver/search.h"

enum {
    MAX_SPREAD_MOVES = 16,
    MAX_SWING_TICKS = 16,
};

/// A little more than half of what one move changes the spread by.
#define SPREAD_TOLERANCE 1.13

#define TILE_RADIUS 0.71 ///< From the centre of a tile to its corner.

/// One of the numbers, at random.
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

/// The direction buttons that are nearest to `direction`.
static Buttons buttons_toward(Vec2 direction)
{
    const double least = 0.38 * vec2_length(direction); // The sine of half an eighth of a turn.
    return (direction.x > least ? BUTTON_RIGHT : 0U) | (direction.x < -least ? BUTTON_LEFT : 0U) |
           (direction.y > least ? BUTTON_DOWN : 0U) | (direction.y < -least ? BUTTON_UP : 0U);
}

/// The button that brings the spread nearer to `wanted` when held for a move, if any.
static Buttons spread_button(const Game *game, double wanted)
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

// Aiming: finding what a shot could do, and pointing at it with the keyboard.

typedef struct Target {
    Vec2 position;
    double max_spread;
} Target;

/// One breakable tile from among those that a fan lights, picked by reservoir sampling.
typedef struct TileSample {
    Trial *trial;
    double spread;
    int count;
    Cell cell;
} TileSample;

static void sample_cell(void *context, Cell cell)
{
    TileSample *sample = context;
    const Game *game = sample->trial->game;
    if (lantern_breaks(&game->tuning, sample->spread, terrain_tile(&game->terrain, cell)) &&
        trial_roll(sample->trial, ++sample->count) == 0) {
        sample->cell = cell;
    }
}

/// The fan lasts until the next look.
static const Fan *look(Trial *trial, FanQuery query)
{
    light_clip(trial->game, &trial->view, query);
    return &trial->view;
}

static FanQuery query_now(const Game *game, double aim, double spread)
{
    return lantern_query(&game->tuning, game->player.body.position, aim, spread);
}

static bool lights_crystal(const Game *game, const Fan *fan)
{
    const Vec2 reach = {fan->query.range, fan->query.range};
    const CellRange cells =
        terrain_cells_under(&game->terrain, box_around(fan->query.origin, reach));
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        for (int x = cells.min.x; x <= cells.max.x; x++) {
            const Cell cell = {x, y};
            if (terrain_tile(&game->terrain, cell) == TILE_CRYSTAL &&
                fan_touches_circle(fan, cell_centre(cell), 1)) {
                return true;
            }
        }
    }
    return false;
}

/// Whether a shot along `aim`, fired now, would break, light, refill or wipe out anything.
static bool is_worth_a_shot(Trial *trial, double aim)
{
    const Game *game = trial->game;
    const double spread = game->lantern.spread;
    const Fan *fan = look(trial, query_now(game, aim, spread));
    for (int i = 0; i < game->entities.count; i++) {
        if (entity_is_struck(game, i, fan, LIGHT_SHOT)) {
            return true;
        }
    }
    for (int i = 0; i < game->bullets.count && spread >= game->tuning.wipe_spread; i++) {
        if (fan_touches_circle(fan, game->bullets.items[i].position, 1)) {
            return true;
        }
    }
    TileSample sample = {.trial = trial, .spread = spread};
    fan_visit_lit_cells(fan, sample_cell, &sample);
    return sample.count > 0 || (!game->player.body.grounded && lights_crystal(game, fan));
}

/// The widest spread whose range is enough for `point`.
static double spread_reaching(const Game *game, Vec2 point)
{
    const double distance = vec2_distance(point, game->player.body.position);
    const double ratio = game->tuning.range / real_max(distance, 0.1);
    return real_min(90 * ratio * ratio, LANTERN_MAX_SPREAD);
}

/// Where to aim for something about a tile wide at `point`: at its image, if it shows in a mirror.
static Vec2 as_seen(const Fan *view, Vec2 point)
{
    const Beam *beam = fan_beam_touching(view, point, TILE_RADIUS);
    return beam != NULL ? fan_image(view, beam, point) : point;
}

/// Aims at one entity that a shot acts on, or between two.
static bool find_entities(Trial *trial, const Fan *view, Target *target)
{
    const Game *game = trial->game;
    Vec2 picks[2] = {{0}};
    int count = 0;
    for (int i = 0; i < game->entities.count; i++) {
        if (entity_is_struck(game, i, view, LIGHT_SHOT)) {
            count++;
            for (int k = 0; k < COUNT_OF(picks); k++) {
                picks[k] = trial_roll(trial, count) == 0 ? as_seen(view, entity_centre(game, i))
                                                         : picks[k];
            }
        }
    }
    *target = (Target){vec2_lerp(picks[0], picks[1], 0.5),
                       real_min(spread_reaching(game, picks[0]), spread_reaching(game, picks[1]))};
    return count > 0;
}

static bool find_tile(Trial *trial, const Fan *view, Target *target)
{
    const Game *game = trial->game;
    TileSample sample = {.trial = trial, .spread = game->tuning.min_spread};
    fan_visit_lit_cells(view, sample_cell, &sample);
    const Vec2 position = as_seen(view, cell_centre(sample.cell));
    *target = (Target){position, spread_reaching(game, position)};
    if (TILES[terrain_tile(&game->terrain, sample.cell)].strength == STRENGTH_HARD) {
        target->max_spread = real_min(target->max_spread, game->tuning.hard_spread);
    }
    return sample.count > 0;
}

static void set_spread(Trial *trial, double max_spread)
{
    const Game *game = trial->game;
    const double widest = real_max(max_spread / 1.14, LANTERN_MIN_SPREAD);
    double wanted = game->lantern.spread <= max_spread ? game->lantern.spread : widest;
    if (trial_chance(trial, 40)) {
        wanted = trial_chance(trial, 60)
                     ? widest
                     : random_between(&trial->random, LANTERN_MIN_SPREAD, widest);
    }
    for (int i = 0; i < MAX_SPREAD_MOVES; i++) {
        const Buttons button = spread_button(game, wanted);
        if (button == 0 && (game->lantern.dial == 0 || game->tuning.spread_tap_time == 0)) {
            break;
        }
        trial_hold(trial, button, MOVE_TICKS);
    }
}

static double turn_toward(const Game *game, Vec2 point)
{
    const Vec2 origin = lantern_query_now(game).origin;
    return trig_turn(game->lantern.aim, trig_angle(vec2_sub(point, origin)));
}

static void swing_and_fire(Trial *trial, Vec2 point)
{
    const Game *game = trial->game;
    const Buttons direction = buttons_toward(vec2_sub(point, game->player.body.position));
    trial_hold(trial, direction, trial_chance(trial, 70) ? MOVE_TICKS / 2 : 0);
    trial_hold(trial, direction | BUTTON_SKILL, MOVE_TICKS / 2);
    const double turn = turn_toward(game, point);
    if (fabs(turn) > game->lantern.spread / 3 && !trial->rules.taps_only) {
        // Once the press is longer than a tap, the direction buttons no longer move the player.
        trial_hold(trial, BUTTON_SKILL, MOVE_TICKS);
        const int side = real_sign(turn_toward(game, point));
        const Buttons swing = buttons_toward(trig_direction(game->lantern.aim + 90 * side));
        for (int i = 0; i < MAX_SWING_TICKS && side * turn_toward(game, point) > 3; i++) {
            trial_hold(trial, swing | BUTTON_SKILL, 1);
        }
        trial_hold(trial, BUTTON_SKILL, MOVE_TICKS / 2);
    }
    trial_hold(trial, 0, MOVE_TICKS / 2);
}

/// Picks an entity or a breakable tile in sight, sets the spread to suit, swings the aim and fires.
/// Returns false, having played nothing, if there is none.
static bool aim_at_something(Trial *trial, Vec2 heading)
{
    const Game *game = trial->game;
    FanQuery query = query_now(game, 0, game->tuning.min_spread);
    query.spread = LANTERN_MAX_SPREAD;
    Target target;
    if (!find_entities(trial, look(trial, query), &target) || trial_chance(trial, 25)) {
        if (vec2_length(heading) > 0 && trial_chance(trial, 50)) {
            query.aim = trig_angle(heading);
            query.spread = 60;
        }
        if (!find_tile(trial, look(trial, query), &target)) {
            return false;
        }
    }
    set_spread(trial, target.max_spread);
    swing_and_fire(trial, target.position);
    return true;
}

// The moves.

static Buttons choose_run(const Pilot *pilot, Trial *trial, Vec2 heading)
{
    if (!trial_chance(trial, pilot->turn_chance)) {
        return trial->game->held & BUTTONS_SIDEWAYS;
    }
    return trial_chance(trial, 45) ? buttons_toward(vec2(heading.x, 0))
                                   : (Buttons)PICK(trial, 0, BUTTON_LEFT, BUTTON_RIGHT);
}

static Buttons choose_jump(const Pilot *pilot, Trial *trial)
{
    const Player *player = &trial->game->player;
    if (trial->game->held & BUTTON_JUMP) {
        const bool goes_on = !player->body.grounded && player->body.velocity.y < 2;
        return goes_on && trial_chance(trial, player->wall != 0 ? 65 : 85) ? BUTTON_JUMP : 0;
    }
    // The last ticks of coyote time are not used, so that a person who is a little late still
    // jumps.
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
        buttons |= buttons_toward(choose_direction(trial, heading));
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
        const Buttons back = buttons_toward(vec2(-heading.x, 0));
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
        if (is_worth_a_shot(trial, aim) || (recoils && trial_chance(trial, 10))) {
            tap(trial, buttons, buttons_toward(direction));
            return true;
        }
    }
    return false;
}

void pilot_move(Pilot *pilot, Trial *trial, Vec2 heading)
{
    const Game *game = trial->game;
    Buttons buttons = choose_run(pilot, trial, heading);
    buttons |= choose_jump(pilot, trial) | spread_button(game, pilot->spread);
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

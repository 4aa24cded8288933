#include "game/lantern.h"

#include <assert.h>

#include "base/trig.h"
#include "fan/hit.h"
#include "game/changes.h"

enum {
    FOCUS_REFILL_RATE = 3, ///< The meter fills this many times as fast as it drains.
};

// Rates are for each sixtieth of a real second, so that slow motion does not dull the controls.
#define SPREAD_FACTOR 1.04
#define SWING_START 0.8 // Degrees: slow at first for fine aim, then faster.
#define SWING_GAIN 0.3
#define SWING_TOP 7.0
/// Rock is a wide target, and there is much of it, so the swing crosses it this much faster.
#define SWING_ON_ROCK 2.0

// The swing slows when the middle of the fan is on a target. These are the opening of that middle,
// in degrees: a small thing counts from farther off the line.
#define MIDDLE_FOR_ENTITIES 20.0
#define MIDDLE_FOR_ROCK 1.0

/// A tap passes over a step that is within this factor of the spread, since it would hardly show.
#define STEP_TOLERANCE 1.1

const double LANTERN_SPREAD_STEPS[] = {20, 60, 150, LANTERN_MAX_SPREAD};

/// The lantern is carried this far above the centre of the box, and so always in open space.
#define CARRY_HEIGHT 0.0625

Lantern lantern_create(const Tuning *tuning)
{
    return (Lantern){.spread = real_max(tuning->spread, tuning->min_spread)};
}

bool lantern_is_aiming(const Lantern *lantern)
{
    return lantern->held_ticks > LANTERN_TAP_TICKS;
}

/// Where a tap fires: along the direction buttons, or else ahead, which in a slide is along the
/// ground.
static double resting_aim(const Player *player, const Controls *controls)
{
    if (player->state == PLAYER_SLIDE && controls->y == 0) {
        const Vec2 normal = player->body.ground_normal;
        return trig_angle(vec2_scale(vec2(-normal.y, normal.x), player->facing));
    }
    const bool is_directed = controls->x != 0 || controls->y != 0;
    return trig_angle(is_directed ? vec2(controls->x, controls->y) : vec2(player->facing, 0));
}

static bool points_at_entity(Game *game)
{
    FanQuery middle = lantern_query_now(game);
    middle.spread = real_min(middle.spread, MIDDLE_FOR_ENTITIES);
    light_clip(game, &game->sight, middle);
    for (int i = 0; i < game->entities.count; i++) {
        if (entity_is_struck(game, i, &game->sight, LIGHT_SHOT)) {
            return true;
        }
    }
    return false;
}

typedef struct RockSearch {
    const Game *game;
    bool has_found;
} RockSearch;

static void note_rock(void *context, Cell cell)
{
    RockSearch *search = context;
    const Game *game = search->game;
    search->has_found |=
        lantern_breaks(&game->tuning, game->lantern.spread, terrain_tile(&game->terrain, cell));
}

static bool points_at_breakable_rock(Game *game)
{
    FanQuery middle = lantern_query_now(game);
    middle.spread = MIDDLE_FOR_ROCK;
    light_clip(game, &game->sight, middle);
    RockSearch search = {.game = game};
    fan_visit_lit_cells(&game->sight, note_rock, &search);
    return search.has_found;
}

/// The degrees of the next swing. As an aim assist it slows on a target, so that there is time to
/// let go.
static double swing_step(Game *game)
{
    const double step = real_min(SWING_START + SWING_GAIN * game->lantern.swing_ticks, SWING_TOP);
    const double slow = game->tuning.target_swing_speed / TICKS_PER_SECOND;
    if (step <= slow) {
        return step;
    }
    if (points_at_entity(game)) {
        return slow;
    }
    return points_at_breakable_rock(game) ? real_min(step, SWING_ON_ROCK * slow) : step;
}

/// Turns the aim a step toward where the direction buttons point.
static void swing(Game *game, const Controls *controls)
{
    Lantern *lantern = &game->lantern;
    if (controls->x == 0 && controls->y == 0) {
        lantern->swing_ticks = 0;
        return;
    }
    const double target = trig_angle(vec2(controls->x, controls->y));
    const double step = swing_step(game);
    double turn = trig_turn(lantern->aim, target);
    if (turn == 180 && lantern->aim == 0) {
        turn = -180; // Turn round over the head, not through the floor.
    }
    const bool arrives = fabs(turn) <= step;
    lantern->aim = arrives ? target : trig_wrap(lantern->aim + real_sign(turn) * step);
    lantern->swing_ticks = arrives ? 0 : lantern->swing_ticks + 1;
}

/// The next step beyond `spread` in the direction of `dial`, if there is one.
static double next_step(double spread, int dial)
{
    const int count = COUNT_OF(LANTERN_SPREAD_STEPS);
    for (int i = 0; i < count; i++) {
        const double step = LANTERN_SPREAD_STEPS[dial > 0 ? i : count - 1 - i];
        if (dial > 0 ? step > spread * STEP_TOLERANCE : step * STEP_TOLERANCE < spread) {
            return step;
        }
    }
    return dial > 0 ? LANTERN_MAX_SPREAD : real_min(spread, LANTERN_SPREAD_STEPS[0]);
}

/// A press sweeps the spread at once, so that holding has no lag. If it proves to be a tap, the
/// spread then jumps on to the next step from where it began.
static void turn_dial(Lantern *lantern, const Tuning *tuning, int dial, int real_ticks)
{
    if (dial != lantern->dial) {
        if (lantern->dial != 0 && lantern->dial_ticks <= tuning_ticks(tuning->spread_tap_time)) {
            lantern->spread =
                real_max(next_step(lantern->dial_from, lantern->dial), tuning->min_spread);
        }
        lantern->dial = dial;
        lantern->dial_ticks = 0;
        lantern->dial_from = lantern->spread;
    }
    for (int i = 0; i < real_ticks && dial != 0; i++) {
        const double swept =
            dial > 0 ? lantern->spread * SPREAD_FACTOR : lantern->spread / SPREAD_FACTOR;
        lantern->spread = real_clamp(swept, tuning->min_spread, LANTERN_MAX_SPREAD);
        lantern->dial_ticks++;
    }
}

/// Keeps the direction buttons that aimed a shot from steering for a moment after it. Nobody lets
/// go of them in the very same tick as the skill, and they would walk the player toward the target.
static void lock_aiming_keys(Lantern *lantern, const Tuning *tuning, const Controls *controls)
{
    const int full = tuning_ticks(tuning->aim_lock_time);
    const bool keys_aim = lantern_is_aiming(lantern) && !controls->has_aim;
    if (controls->held & BUTTON_SKILL && controls->pressed & BUTTONS_DIRECTIONS) {
        // A button that is pressed with the skill held is surely meant to aim.
        lantern->aim_lock_ticks = full;
    } else if (keys_aim) {
        // One that was held before may be a runner's, whose tap was only a little long. So the lock
        // lasts no longer than the aiming did.
        lantern->aim_lock_ticks = int_min(lantern->aim_lock_ticks + LANTERN_SLOWDOWN, full);
    } else if (controls->pressed & (BUTTON_JUMP | BUTTON_DASH)) {
        // A jump or a dash shows that the buttons are meant to steer.
        lantern->aim_lock_ticks = 0;
    } else if (lantern->held_ticks == 0 || lantern->aimed_with != 0) {
        count_down(&lantern->aim_lock_ticks);
    }
    const Buttons locked = keys_aim ? BUTTONS_DIRECTIONS : lantern->aimed_with;
    lantern->aimed_with = lantern->aim_lock_ticks > 0 ? locked & controls->held : 0;
}

double lantern_focus(const Lantern *lantern, const Tuning *tuning)
{
    const int full = tuning_ticks(tuning->focus_time);
    return lantern->focus_spent < full ? 1 - (double)lantern->focus_spent / full : 0;
}

static void spend_focus(Lantern *lantern, const Player *player, const Tuning *tuning)
{
    const bool is_aiming = lantern_is_aiming(lantern);
    lantern->slows_time = is_aiming && lantern_focus(lantern, tuning) > 0;
    if (lantern->slows_time) {
        lantern->focus_spent += LANTERN_SLOWDOWN;
    } else if (player->body.grounded && !is_aiming) {
        lantern->focus_spent = int_max(lantern->focus_spent - FOCUS_REFILL_RATE, 0);
    }
}

bool lantern_fires(const Lantern *lantern, Buttons held)
{
    return lantern->held_ticks > 0 && !(held & BUTTON_SKILL);
}

bool lantern_step(Game *game, const Controls *controls)
{
    Lantern *lantern = &game->lantern;
    const Player *player = &game->player;
    const int real_ticks = lantern->slows_time ? LANTERN_SLOWDOWN : 1;
    const bool fires = lantern_fires(lantern, controls->held);
    lock_aiming_keys(lantern, &game->tuning, controls);
    lantern->held_ticks = controls->held & BUTTON_SKILL ? lantern->held_ticks + 1 : 0;
    spend_focus(lantern, player, &game->tuning);
    if (fires) {
        return true; // The aim and the spread stay as they were last shown.
    }
    turn_dial(lantern, &game->tuning, controls->dial, real_ticks);

    // Down does not aim while it is held for a slide. It would point the fan at the floor, and in
    // the flight after the slide such a shot would give an unwanted recoil.
    lantern->down_slides = controls->y > 0 && (player->state == PLAYER_SLIDE ||
                                               (lantern->down_slides && player->is_coasting));
    Controls aiming = *controls;
    aiming.y = lantern->down_slides ? 0 : aiming.y;
    if (controls->has_aim) {
        lantern->aim = trig_wrap(controls->aim);
    } else if (lantern->held_ticks <= 1) {
        lantern->aim = resting_aim(player, &aiming);
        lantern->swing_ticks = 0;
    } else {
        for (int i = 0; i < real_ticks; i++) {
            swing(game, &aiming);
        }
    }
    return false;
}

bool lantern_can_amend_aim(const Game *game, Input input)
{
    return input.has_aim && game->lantern.held_ticks > 0 && game_is_in_play(game);
}

void lantern_amend_aim(Game *game, double aim)
{
    assert(game->lantern.held_ticks > 0 && game_is_in_play(game));
    game->lantern.aim = trig_wrap(aim);
}

FanQuery lantern_query(const Tuning *tuning, Vec2 position, double aim, double spread)
{
    return (FanQuery){
        .origin = {position.x, position.y - CARRY_HEIGHT},
        .aim = aim,
        .spread = spread,
        .range = tuning->range * sqrt(90 / spread), // Every spread covers the same area.
        .max_bounces = LIGHT_MAX_BOUNCES,
    };
}

FanQuery lantern_query_now(const Game *game)
{
    return lantern_query(&game->tuning, game->player.body.position, game->lantern.aim,
                         game->lantern.spread);
}

/// The strongest rock that a shot of this spread breaks.
static Strength lantern_strength(const Tuning *tuning, double spread)
{
    return spread <= tuning->hard_spread ? STRENGTH_HARD : STRENGTH_BRITTLE;
}

bool lantern_breaks(const Tuning *tuning, double spread, Tile tile)
{
    return tile_yields_to(tile, lantern_strength(tuning, spread));
}

void lantern_clip_shot(Game *game)
{
    light_clip(game, &game->shot, lantern_query_now(game));
}

void lantern_fire(Game *game)
{
    const FanQuery query = game->shot.query;
    events_add(
        &game->events,
        (Event){.kind = EVENT_SHOT, .position = query.origin, .vector = trig_direction(query.aim)});
    tile_rules_take_shot(game);
    bullets_take_shot(game);
    entities_shine(game, &game->shot, LIGHT_SHOT);
    breakage_mark(game, &game->shot, lantern_strength(&game->tuning, query.spread));
    breakage_apply(game);
}

Hash lantern_hash(Hash hash, const Lantern *lantern)
{
    hash = hash_real(hash_real(hash_real(hash, lantern->aim), lantern->spread), lantern->dial_from);
    return HASH_INTS(hash, lantern->held_ticks, lantern->swing_ticks, lantern->focus_spent,
                     lantern->slows_time, lantern->down_slides, lantern->dial, lantern->dial_ticks,
                     (int)lantern->aimed_with, lantern->aim_lock_ticks);
}

#include "game/lantern.h"

#include "base/trig.h"

enum {
    TAP_TICKS = 8,         ///< A press no longer than this neither slows time nor stops the run.
    FOCUS_REFILL_RATE = 3, ///< The meter fills this many times as fast as it drains.
};

// Rates are for each sixtieth of a real second, so that slow motion does not dull the controls.
#define SPREAD_FACTOR 1.04
#define SWING_START 0.8 // Degrees: slow at first for fine aim, then faster.
#define SWING_GAIN 0.3
#define SWING_TOP 7.0

/// The lantern is carried this far above the centre of the box, and so always in open space.
#define CARRY_HEIGHT 0.0625

Lantern lantern_create(const Tuning *tuning)
{
    return (Lantern){.spread = tuning->spread};
}

bool lantern_is_aiming(const Lantern *lantern)
{
    return lantern->held_ticks > TAP_TICKS;
}

/// Where a tap fires: along the direction buttons, or else ahead.
static double resting_aim(const Player *player, const Controls *controls)
{
    const bool is_directed = controls->x != 0 || controls->y != 0;
    return trig_angle(is_directed ? vec2(controls->x, controls->y) : vec2(player->facing, 0));
}

static void swing(Lantern *lantern, const Controls *controls)
{
    if (controls->x == 0 && controls->y == 0) {
        lantern->swing_ticks = 0;
        return;
    }
    const double target = trig_angle(vec2(controls->x, controls->y));
    const double step = real_min(SWING_START + SWING_GAIN * lantern->swing_ticks, SWING_TOP);
    double turn = trig_turn(lantern->aim, target);
    if (turn == 180 && lantern->aim == 0) {
        turn = -180; // Turn round over the head, not through the floor.
    }
    const bool arrives = fabs(turn) <= step;
    lantern->aim = arrives ? target : trig_wrap(lantern->aim + real_sign(turn) * step);
    lantern->swing_ticks = arrives ? 0 : lantern->swing_ticks + 1;
}

static void adjust_spread(Lantern *lantern, Buttons held)
{
    const Buttons asked = held & (BUTTON_NARROW | BUTTON_WIDEN);
    if (asked == BUTTON_NARROW) {
        lantern->spread = real_max(lantern->spread / SPREAD_FACTOR, LANTERN_MIN_SPREAD);
    } else if (asked == BUTTON_WIDEN) {
        lantern->spread = real_min(lantern->spread * SPREAD_FACTOR, LANTERN_MAX_SPREAD);
    }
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

bool lantern_step(Lantern *lantern, const Player *player, const PlayerContext *context)
{
    const Controls *controls = &context->controls;
    const int real_ticks = lantern->slows_time ? LANTERN_SLOWDOWN : 1;
    const bool fires = lantern_fires(lantern, controls->held);
    lantern->held_ticks = controls->held & BUTTON_SKILL ? lantern->held_ticks + 1 : 0;
    spend_focus(lantern, player, context->tuning);
    if (fires) {
        return true; // With the fan that was last shown.
    }
    for (int i = 0; i < real_ticks; i++) {
        adjust_spread(lantern, controls->held);
    }
    if (controls->has_aim) {
        lantern->aim = trig_wrap(controls->aim);
    } else if (lantern->held_ticks <= 1) {
        lantern->aim = resting_aim(player, controls);
        lantern->swing_ticks = 0;
    } else {
        for (int i = 0; i < real_ticks; i++) {
            swing(lantern, controls);
        }
    }
    return false;
}

FanQuery lantern_query(const Tuning *tuning, Vec2 position, double aim, double spread)
{
    return (FanQuery){
        .origin = {position.x, position.y - CARRY_HEIGHT},
        .aim = aim,
        .spread = spread,
        .range = tuning->range * sqrt(90 / spread),
        .max_bounces = LIGHT_MAX_BOUNCES,
    };
}

bool lantern_breaks(const Tuning *tuning, double spread, Tile tile)
{
    const Strength strength = TILES[tile].strength;
    return strength == STRENGTH_BRITTLE ||
           (strength == STRENGTH_HARD && spread <= tuning->hard_spread);
}

Hash lantern_hash(Hash hash, const Lantern *lantern)
{
    hash = hash_real(hash_real(hash, lantern->aim), lantern->spread);
    hash = hash_int(hash_int(hash, lantern->focus_spent), lantern->slows_time);
    return hash_int(hash_int(hash, lantern->held_ticks), lantern->swing_ticks);
}

// The player's skill. Holding its button aims the fan, in slow motion while the meter lasts, and
// letting go fires it. Narrow and widen set the spread, and a narrower fan reaches farther.
#pragma once

#include "fan/fan.h"
#include "game/player.h"

#define LANTERN_MIN_SPREAD 12.0
#define LANTERN_MAX_SPREAD 360.0

/// A press of the skill no longer than this neither slows time nor stops the run.
#define LANTERN_TAP_TICKS 8

/// While time is slowed, a tick lasts this many times as long.
#define LANTERN_SLOWDOWN 3

/// The spreads that a tap of narrow or widen steps through, from the narrowest.
extern const double LANTERN_SPREAD_STEPS[4];

typedef struct Game Game;

typedef struct Lantern {
    double aim;      ///< Degrees, in [0, 360).
    double spread;   ///< Degrees.
    int held_ticks;  ///< How long the skill has been held, or 0.
    int swing_ticks; ///< How long the direction buttons have been swinging the aim.
    int focus_spent; ///< Real ticks of slow motion that the meter lacks.
    bool slows_time;
    bool down_slides; ///< Down has been held since a slide, and so does not aim.

    int dial;           ///< -1 while narrow is held, 1 while widen is, and otherwise 0.
    int dial_ticks;     ///< Real ticks since `dial` changed.
    double dial_from;   ///< The spread when it did.
    Buttons aimed_with; ///< The direction buttons that aimed the last shot, and are still held.
    int aim_lock_ticks; ///< Left until those steer again.
} Lantern;

Lantern lantern_create(const Tuning *tuning);

/// Whether it fires in a tick in which these buttons are `held`.
bool lantern_fires(const Lantern *lantern, Buttons held);

/// Advances Game.lantern by one tick, and returns whether the skill fires.
bool lantern_step(Game *game, const Controls *controls);

/// Whether the last tick, which was given `input`, may be given another aim after the fact. That is
/// safe if the tick held the skill and took its aim from the input, since it then only stored the
/// aim.
bool lantern_can_amend_aim(const Game *game, Input input);

/// Leaves the game exactly as if the last tick had been given this aim. So a fan can follow the
/// pointer between ticks, with no rule and no input that a replay lacks.
void lantern_amend_aim(Game *game, double aim);

/// Whether the skill has been held for longer than a tap.
bool lantern_is_aiming(const Lantern *lantern);

/// How full the slow-motion meter is, from 0 to 1.
double lantern_focus(const Lantern *lantern, const Tuning *tuning);

/// The fan of a lantern carried by a player whose box is centred on `position`.
FanQuery lantern_query(const Tuning *tuning, Vec2 position, double aim, double spread);

/// The same for the game's own lantern, as it is.
FanQuery lantern_query_now(const Game *game);

/// Whether a shot of this spread breaks `tile`.
bool lantern_breaks(const Tuning *tuning, double spread, Tile tile);

/// Clips the lantern's fan into Game.shot. Call it before anything moves in the tick, so that the
/// shot is the fan that was last shown.
void lantern_clip_shot(Game *game);

/// Applies Game.shot to everything that it touches.
void lantern_fire(Game *game);

Hash lantern_hash(Hash hash, const Lantern *lantern);

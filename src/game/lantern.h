// The skill: aiming the fan, choosing its spread, and deciding when it fires.
#pragma once

#include "fan/fan.h"
#include "game/player.h"

#define LANTERN_MIN_SPREAD 12.0
#define LANTERN_MAX_SPREAD 360.0

/// While time is slowed, a tick lasts this many times as long.
#define LANTERN_SLOWDOWN 3

typedef struct Lantern {
    double aim;      ///< Degrees, in [0, 360).
    double spread;   ///< Degrees.
    int held_ticks;  ///< How long the skill has been held, or 0.
    int swing_ticks; ///< How long the direction buttons have been swinging the aim.
    int focus_spent; ///< Real ticks of slow motion that the meter lacks.
    bool slows_time;
} Lantern;

Lantern lantern_create(const Tuning *tuning);

/// Whether it fires in a tick in which these buttons are `held`.
bool lantern_fires(const Lantern *lantern, Buttons held);

/// Advances one tick, and returns whether the skill fires.
bool lantern_step(Lantern *lantern, const Player *player, const PlayerContext *context);

/// Whether the skill has been held for longer than a tap.
bool lantern_is_aiming(const Lantern *lantern);

/// How full the slow-motion meter is, from 0 to 1.
double lantern_focus(const Lantern *lantern, const Tuning *tuning);

/// The fan of a lantern carried by a player whose box is centred on `position`.
FanQuery lantern_query(const Tuning *tuning, Vec2 position, double aim, double spread);

/// Whether a shot of this spread breaks `tile`.
bool lantern_breaks(const Tuning *tuning, double spread, Tile tile);

Hash lantern_hash(Hash hash, const Lantern *lantern);

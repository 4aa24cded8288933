// The Eye is a huge watcher. Its gaze is a fan like any other, which hunts the player, kills who
// stays in it, and eats the brittle rock that would be cover. Only beacons hurt it, and each wound
// takes one more of them at once than the last.
#pragma once

#include "fan/fan.h"
#include "game/entity_spec.h"

#define EYE_RADIUS 2.0

enum {
    EYE_AIM,
    EYE_SPREAD,
    EYE_RANGE,
    EYE_SWEEP,
    EYE_PERIOD,
    EYE_OFFSET,
    EYE_CHASE,
    EYE_WARN,
    EYE_BITE,
    EYE_LIVES,
    EYE_GROUP,
};

enum {
    EYE_SCORCH_TICKS = 40, ///< Light must stay this long to wound it, so a passing beam does not.
    EYE_WAKE_TICKS = 75,   ///< It is shut for this long at the start and after a return,
    EYE_WINCE_TICKS = 120, ///< and for this long after a wound.
};

typedef struct Eye {
    double bearing; ///< The middle of its sweep, which follows the player.
    double aim;
    int wounds;
    int beacons;      ///< That shine on it in this tick.
    int scorch_ticks; ///< For which they have been more than its wounds.
    int shut_ticks;   ///< Left. After the last wound it is the time left to fade away.
    int sweep_ticks;  ///< So far, counting for more with each wound.
    int stare_ticks;  ///< For which the player has been in its gaze.
    int bite_ticks;   ///< Since it last ate.
} Eye;

static inline bool eye_is_out(const Eye *eye, const EntitySpec *spec)
{
    return eye->wounds >= spec->settings[EYE_LIVES];
}

static inline bool eye_gazes(const Eye *eye, const EntitySpec *spec)
{
    return eye->shut_ticks == 0 && !eye_is_out(eye, spec);
}

/// It is 1 until the last wound, and then fades to 0.
static inline double eye_presence(const Eye *eye, const EntitySpec *spec)
{
    return eye_is_out(eye, spec) ? (double)eye->shut_ticks / EYE_WINCE_TICKS : 1;
}

/// Whether `spec` is an Eye, and one of its wounds opens the doors of `group`.
static inline bool eye_opens_group(const EntitySpec *spec, double group)
{
    return spec->type == &ENTITY_EYE && group >= spec->settings[EYE_GROUP] &&
           group < spec->settings[EYE_GROUP] + spec->settings[EYE_LIVES];
}

/// Its gaze when it looks along `aim`.
FanQuery eye_query(const EntitySpec *spec, double aim);

/// How much of the day the game's Eyes let in: from 0 while any lives to 1 once all have faded.
double eye_daylight(const Game *game);

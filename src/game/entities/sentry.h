// A sentry watches through a clipped fan, warns, and fires. It may sweep, patrol, or both.
#pragma once

#include "fan/fan.h"
#include "game/entity_spec.h"
#include "physics/body.h"

#define SENTRY_RADIUS 0.4

enum {
    SENTRY_AIM,
    SENTRY_SPREAD,
    SENTRY_RANGE,
    SENTRY_SWEEP,
    SENTRY_PERIOD,
    SENTRY_OFFSET,
    SENTRY_PATROL,
    SENTRY_SPEED,
    SENTRY_WARN,
    SENTRY_RELOAD,
    SENTRY_BULLET_SPEED,
};

typedef enum SentryPhase {
    SENTRY_WATCHING,
    SENTRY_WARNING,
    SENTRY_RELOADING,
    SENTRY_DAZZLED,
} SentryPhase;

typedef struct Sentry {
    Body body;
    double aim;  ///< Where it looks.
    Vec2 target; ///< What it will fire at, which may lie behind a mirror.
    SentryPhase phase;
    int phase_ticks; ///< Left.
    int sweep_ticks; ///< So far. It sweeps only while it watches.
    int turn_ticks;  ///< Left until a patrol has gone far enough to turn again.
    int pause_ticks; ///< Left of standing, where it has no room to walk.
    int wary_ticks;  ///< Left until a shot can dazzle it again.
    bool is_gone;
} Sentry;

/// What a sentry at `position` sees when it looks along `aim`.
FanQuery sentry_query(const EntitySpec *spec, Vec2 position, double aim);

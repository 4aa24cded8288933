// A sentry watches through a clipped fan, warns, and fires. It may sweep, patrol, or both.
//
// `aim` is where it looks, `phase` a SentryPhase with `timer` ticks left, `target` the point that
// it will fire at, which may lie behind a mirror, and `done` that it is crushed.
#pragma once

#include "game/entity.h"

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
} SentryPhase;

/// What a sentry at `position` sees when it looks along `aim`.
FanQuery sentry_query(const EntitySpec *spec, Vec2 position, double aim);

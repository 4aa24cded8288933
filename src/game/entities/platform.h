// A solid platform that glides to and fro on a straight rail.
#pragma once

#include "game/entity_spec.h"

#define PLATFORM_THICKNESS 0.5

enum {
    PLATFORM_WIDTH,
    PLATFORM_DX,
    PLATFORM_DY,
    PLATFORM_PERIOD,
    PLATFORM_OFFSET,
    PLATFORM_WAIT,
};

typedef struct Platform {
    Vec2 position, velocity; ///< Of its centre.
    int trip_ticks;          ///< Since its round trip began.
    int boarded_ticks;       ///< How long it has been stood on while it waits.
} Platform;

/// The path of its centre.
Segment platform_rail(const EntitySpec *spec);

// A solid platform that glides to and fro on a straight rail. `age` is its tick in the round trip,
// and `timer` counts how long it has been stood on while it waits.
#pragma once

#include "game/entity.h"

#define PLATFORM_THICKNESS 0.5

enum {
    PLATFORM_WIDTH,
    PLATFORM_DX,
    PLATFORM_DY,
    PLATFORM_PERIOD,
    PLATFORM_OFFSET,
    PLATFORM_WAIT,
};

/// The path of its centre.
Segment platform_rail(const EntitySpec *spec);

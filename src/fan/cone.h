// The exact half of the clipper: directions as whole numbers. Private to this folder.
#pragma once

#include "fan/fan.h"

enum {
    FAN_GRAIN = 256, ///< Lattice units in a tile. The origin is rounded to one.
    FAN_HALF_TILE = FAN_GRAIN / 2,
};

/// A direction from the origin. With parts under 2^31, its cross products fit 64 bits.
typedef struct Ray {
    int32_t x, y;
} Ray;

/// What stops a cone: a Side, or one of these.
enum {
    CONE_ARC = SIDE_COUNT, ///< The range.
    CONE_BLOCKED,          ///< The origin is on or in a blocking shape, so there is no light.
    CONE_OPEN,             ///< Nothing yet.
};

/// The rays from the end of the cone before it up to `to`, which all share one fate.
struct Cone {
    Ray to;
    int32_t fate;
    /// For a Side, the line that stops it: any of its points, crossed with the side's step.
    /// For CONE_OPEN, the level line that it has reached, in half tiles.
    int32_t line;
};

/// Whether `b` lies at a greater angle than `a`, by less than 180°.
static inline bool ray_precedes(Ray a, Ray b)
{
    return (int64_t)a.x * b.y > (int64_t)a.y * b.x;
}

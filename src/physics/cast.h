// Sweeping a box through the terrain.
#pragma once

#include "terrain/terrain.h"

/// The gap kept between a box and every wall, so that a cast never starts inside one.
#define PHYSICS_SKIN 0.005

/// A solid box that is off the grid: a platform, a door, or a stretch of falling rock.
typedef struct Mover {
    Box box;
    Vec2 move; ///< How far it came in this tick.
} Mover;

/// Everything that a body can run into.
typedef struct Space {
    const Terrain *terrain;
    const Mover *movers;
    int mover_count;
} Space;

typedef struct Hit {
    LayerMask layer; ///< What was hit, or 0 for nothing.
    double fraction; ///< How much of the move is free, 0 to 1.
    Vec2 normal;
} Hit;

/// Sweeps `box` along `move` and returns the earliest contact with an edge in `mask`.
/// The box stops one skin short.
Hit physics_cast(const Space *space, Box box, Vec2 move, LayerMask mask);

// Sweeping a box through the terrain.
#pragma once

#include "terrain/terrain.h"

/// The gap kept between a box and every wall, so that a cast never starts inside one.
#define PHYSICS_SKIN 0.005

/// The kinds of surface that a cast can be told to meet.
enum {
    LAYER_SOLID = 1 << 0,
    LAYER_ONE_WAY = 1 << 1,
    LAYERS_BLOCKING = LAYER_SOLID | LAYER_ONE_WAY,
};
typedef unsigned LayerMask;

/// A solid box that is off the grid: a platform, a door, or a stretch of falling rock.
typedef struct Mover {
    Box box;
    Vec2 move;           ///< How far it came in this step.
    const TileDef *tile; ///< If it is a loose tile, whose cell `box` is: its outline. Or NULL.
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

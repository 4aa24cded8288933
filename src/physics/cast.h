// Shape casts: how far can an upright box go along a straight move?
//
// This is the one question that the rest of the folder is built on. slide.h and body.h ask it
// again and again to move a box along what it meets, and ride.h to let movers push one.
//
//     const Hit hit = physics_cast(&space, box, move, LAYER_SOLID);
//     box = box_moved(box, vec2_scale(move, hit.fraction));
//
// - The whole move is swept, so nothing tunnels at any speed.
// - The box stops one skin short of what it meets. Rounding can therefore never leave it inside a
//   wall, and nothing has to be pushed back out.
// - Edges are one-sided. A box passes freely out through the back of one, and on through one that
//   it already overlaps.
// - Movers stand still during a cast.
// - A cast changes nothing and allocates nothing. Its cost grows with the cells under the bounds of
//   the whole sweep, and with the number of movers.
#pragma once

#include "physics/mover.h"
#include "terrain/terrain.h"

/// The gap kept between a box and every wall, so that a cast never starts inside one.
#define PHYSICS_SKIN 0.005

/// The same for a ray, whose skin is too thin to bend its path noticeably.
#define PHYSICS_RAY_SKIN 1e-5

/// The kinds of surface that a cast can be told to meet.
enum {
    LAYER_SOLID = 1 << 0,   ///< Solid tiles, and movers.
    LAYER_ONE_WAY = 1 << 1, ///< The tops of one-way tiles, which stop only what comes from above.
    LAYERS_BLOCKING = LAYER_SOLID | LAYER_ONE_WAY,
};
typedef unsigned LayerMask;

/// Everything that a box can run into. It owns nothing, and is cheap to make for each call.
typedef struct Space {
    const Terrain *terrain;
    const Mover *movers;
    int mover_count;
} Space;

typedef struct Hit {
    LayerMask layer; ///< What was hit, or 0 for nothing.
    double fraction; ///< The time of impact: how much of the move is free, 0 to 1.
    /// Of unit length and against the move, or zero for no hit. Where a side of the box meets the
    /// end of an edge it is that side's, so a box stands level on a peak.
    Vec2 normal;
} Hit;

/// A hit, with what it is on.
typedef struct Contact {
    Hit hit;
    Segment edge;        ///< A merged edge, or a side of a mover.
    const TileDef *tile; ///< The tile behind the place of contact. NULL for a plain box, or no hit.
} Contact;

/// Returns whether a contact counts. If it does not, the box passes through that whole edge.
typedef bool ContactFilter(const void *context, const Contact *contact);

/// Sweeps `box` along `move` and returns the earliest hit on an edge in `mask`. Of hits at the same
/// instant it returns the one that faces up the most, so that a floor wins over a wall.
INTERNAL Hit physics_cast(const Space *space, Box box, Vec2 move, LayerMask mask);

/// The same for LAYER_SOLID, but only among the contacts that `filter` accepts. It is asked in no
/// particular order.
INTERNAL Hit physics_cast_filtered(const Space *space, Box box, Vec2 move, ContactFilter *filter,
                                   const void *context);

/// Casts a point against LAYER_SOLID. It cannot slip between tiles that touch only at a corner.
INTERNAL Contact physics_cast_ray(const Space *space, Vec2 from, Vec2 move);

/// Whether `box` overlaps a solid tile in `cell`, which no cast that starts there would tell.
INTERNAL bool physics_tile_overlaps(const Terrain *terrain, Cell cell, Box box);

/// Whether `box` overlaps any solid tile or mover.
INTERNAL bool physics_overlaps(const Space *space, Box box);

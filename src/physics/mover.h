// Movers: solids that are off the grid, and that the caller moves as it likes.
//
// A mover is kinematic: it pushes bodies, and nothing pushes it. It is a box, or has the outline
// of a tile, which is convex and has at most one slope. Casts meet its sides one by one, and
// everything else asks for mover_extent, which lets a slope be handled as a box.
#pragma once

#include <stddef.h>

#include "terrain/tile.h"

typedef struct Mover {
    Box box;             ///< Where it is now.
    Vec2 move;           ///< How far it came in this step.
    const TileDef *tile; ///< If it is a loose tile, whose cell `box` is: its outline. Or NULL.
} Mover;

static inline int mover_side_count(const Mover *mover)
{
    return mover->tile != NULL ? mover->tile->corner_count : 4;
}

/// The sides run clockwise on screen, as the terrain's edges run round an area.
static inline Segment mover_side(const Mover *mover, int index)
{
    return mover->tile != NULL ? tile_def_side(mover->tile, index, mover->box.min)
                               : box_side(mover->box, index);
}

/// The corner of `box` that is first to meet a face with this `normal`: the box's support point
/// in the direction against it.
static inline Vec2 box_corner_facing(Box box, Vec2 normal)
{
    return vec2(normal.x > 0 ? box.min.x : box.max.x, normal.y > 0 ? box.min.y : box.max.y);
}

/// The normal of its slope, or zero if it has none.
INTERNAL Vec2 mover_slope_normal(const Mover *mover);

/// The upright box that the mover amounts to for `box`. That overlaps `box` exactly when the mover
/// does, and takes the same move along either axis to get clear of.
INTERNAL Box mover_extent(const Mover *mover, Box box);

/// Shapes that only touch do not overlap.
static inline bool mover_overlaps(const Mover *mover, Box box)
{
    return box_overlaps(box, mover->box) && box_overlaps(box, mover_extent(mover, box));
}

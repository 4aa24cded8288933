// Facts worked out from a tile's corners, in the forms that the hot loops want.
#pragma once

#include "terrain/edge.h"

/// The stretch of a level line that a shape blocks, in quarter tiles from the tile's left.
typedef struct ShapeSpan {
    int8_t left, right;
} ShapeSpan;

typedef struct Shape {
    uint64_t points;   ///< The lattice points that it holds, as bits of an 8 × 8 board.
    uint8_t covers[4]; ///< For each of the four flat Sides, a bit for each half that it covers.
    bool is_square;
    bool is_sloped;
    bool bends_mid_row; ///< It has a corner halfway down.
    Side slope;
    HalfPoint slope_from;
    ShapeSpan spans[3]; ///< At its top, middle and bottom. `left` > `right` where it is absent.
} Shape;

Shape shape_of(const TileDef *tile);

/// Whether `shape` touches `neighbour`, which lies `dx` and `dy` tiles away (each -1, 0 or 1).
static inline bool shape_touches(const Shape *shape, const Shape *neighbour, int dx, int dy)
{
    return (shape->points << 18) & (neighbour->points << (18 + 2 * dx + 16 * dy));
}

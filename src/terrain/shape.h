// What the terrain needs to know of a tile's outline, worked out once for each kind.
#pragma once

#include "terrain/edge.h"

/// All zeroes is the shape of empty space.
typedef struct Shape {
    /// The points of the half-tile lattice that it holds, outline included. Point (x, y) is bit
    /// 8y + x, so the tile's nine points are the top left of an 8 × 8 bitboard.
    uint64_t points;
    /// For each flat Side, which halves of that side of the tile it covers. Bit 0 is the upper or
    /// the left half.
    uint8_t covers[FLAT_SIDE_COUNT];
    bool is_square;
    bool is_sloped;
    Side slope;           ///< If it is sloped: which way the slope faces,
    HalfPoint slope_from; ///< and where it starts within the tile.
    Material material;
} Shape;

/// Returns the shape of the outline in `def`, with a matte surface.
INTERNAL Shape shape_of(const TileDef *def);

/// Whether `shape` touches `neighbour`, which lies `dx` and `dy` tiles away (each -1, 0 or 1).
///
/// Two outlines can meet only on the sides of their tiles, where every corner is a lattice point.
/// So both are laid on one bitboard, which has room for the 7 × 7 points of 3 × 3 tiles, and they
/// touch if they have a bit in common.
static inline bool shape_touches(const Shape *shape, const Shape *neighbour, int dx, int dy)
{
    enum {
        TILE_RIGHT = 2,
        TILE_DOWN = 2 * 8,
        MIDDLE_TILE = TILE_RIGHT + TILE_DOWN,
    };
    assert(dx >= -1 && dx <= 1 && dy >= -1 && dy <= 1);
    const uint64_t own = shape->points << MIDDLE_TILE;
    const uint64_t other = neighbour->points << (MIDDLE_TILE + dx * TILE_RIGHT + dy * TILE_DOWN);
    return (own & other) != 0;
}

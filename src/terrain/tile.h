// The grid's vocabulary: cells, the half-tile lattice, and what a kind of tile is made of.
//
// Lengths are tiles, x runs right and y runs down. Which kinds of tile exist is the caller's
// business: it describes each in a TileDef, and passes the list to terrain_create.
#pragma once

#include <stdint.h>

#include "base/core.h"
#include "base/vec2.h"

/// What a grid stores for each cell: the index of its kind in a TileSet.
typedef uint8_t Tile;

/// A tile's column and row, counted from 0.
typedef struct Cell {
    int x, y;
} Cell;

/// The cells from `min` to `max`, both included.
typedef struct CellRange {
    Cell min, max;
} CellRange;

/// A point or a step in half tiles, the lattice that every corner of the terrain lies on.
typedef struct HalfPoint {
    int16_t x, y;
} HalfPoint;

/// One kind of tile. All zeroes is empty space.
typedef struct TileDef {
    /// Its convex outline within the tile, clockwise on screen. It is the whole tile, or has one
    /// side that runs aslant right across the tile, and the others along the tile's own.
    int corner_count;
    HalfPoint corners[4];
    bool is_solid;   ///< The outline stops bodies, and is part of a block area.
    bool is_opaque;  ///< The outline stops light,
    bool reflects;   ///< and sends it on as a mirror does.
    bool anchors;    ///< It holds its block area in place: see Area.anchor_count.
    bool is_one_way; ///< The top of its cell stops a body that comes from above.
} TileDef;

typedef struct TileSet {
    const TileDef *defs; ///< Indexed by Tile.
    int count;
    Tile outside; ///< What lies beyond the map: a whole tile that is solid, opaque and no mirror.
} TileSet;

static inline Vec2 half_point_position(HalfPoint point)
{
    return vec2(point.x * 0.5, point.y * 0.5);
}

/// `point`, moved by `count` times `step`.
static inline HalfPoint half_point_moved(HalfPoint point, HalfPoint step, int count)
{
    return (HalfPoint){(int16_t)(point.x + count * step.x), (int16_t)(point.y + count * step.y)};
}

static inline bool half_point_equals(HalfPoint a, HalfPoint b)
{
    return a.x == b.x && a.y == b.y;
}

/// The side of the outline that starts at corner `index`, for a tile whose top left is at `place`.
static inline Segment tile_def_side(const TileDef *def, int index, Vec2 place)
{
    const HalfPoint to = def->corners[(index + 1) % def->corner_count];
    return (Segment){vec2_add(place, half_point_position(def->corners[index])),
                     vec2_add(place, half_point_position(to))};
}

/// `def` may be NULL, as for a solid that is no tile.
static inline bool tile_def_reflects(const TileDef *def)
{
    return def != NULL && def->reflects;
}

static inline bool cell_equals(Cell a, Cell b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool cell_range_holds(CellRange cells, Cell cell)
{
    return cell.x >= cells.min.x && cell.x <= cells.max.x && cell.y >= cells.min.y &&
           cell.y <= cells.max.y;
}

static inline Cell cell_at(Vec2 position)
{
    return (Cell){real_floor(position.x), real_floor(position.y)};
}

static inline Vec2 cell_centre(Cell cell)
{
    return vec2(cell.x + 0.5, cell.y + 0.5);
}

static inline Box cell_box(Cell cell)
{
    return (Box){vec2(cell.x, cell.y), vec2(cell.x + 1, cell.y + 1)};
}

static inline Box cell_range_box(CellRange cells)
{
    return box_union(cell_box(cells.min), cell_box(cells.max));
}

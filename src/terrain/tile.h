// The kinds of tile. Each is one row of table.inc.
#pragma once

#include <stdint.h>

#include "base/vec2.h"

typedef enum TileKind {
#define TILE(kind, ...) kind,
#include "terrain/table.inc"
#undef TILE
    TILE_KIND_COUNT,
} TileKind;

/// A TileKind as a grid stores it.
typedef uint8_t Tile;

/// What a thing is to a moving body. Most tiles that do not block are in no layer.
enum {
    LAYER_SOLID = 1 << 0,
    LAYER_ONE_WAY = 1 << 1,
    LAYER_HAZARD =
        1 << 2, ///< It never blocks, and it points away from what holds it, as spikes do.
    LAYERS_BLOCKING = LAYER_SOLID | LAYER_ONE_WAY,
};
typedef unsigned LayerMask;

typedef enum Strength {
    STRENGTH_UNBREAKABLE,
    STRENGTH_BRITTLE, ///< Any shot breaks it.
    STRENGTH_HARD,    ///< Only a narrow shot breaks it.
} Strength;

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

typedef struct TileInfo {
    char glyph;
    const char *name;
    LayerMask layer;
    Strength strength;
    int corner_count;     ///< 0 unless the tile blocks.
    HalfPoint corners[4]; ///< Its convex blocking shape, clockwise on screen.
    Box trigger;          ///< The part of the tile that notices a body, if any.
} TileInfo;

extern const TileInfo TILES[TILE_KIND_COUNT];

/// Finds the tile that `glyph` stands for, in either letter case. A space is an open tile.
bool tile_from_glyph(char glyph, Tile *tile);

static inline bool tile_blocks(Tile tile)
{
    return TILES[tile].corner_count > 0;
}

static inline Vec2 half_point_position(HalfPoint point)
{
    return vec2(point.x * 0.5, point.y * 0.5);
}

static inline bool cell_equals(Cell a, Cell b)
{
    return a.x == b.x && a.y == b.y;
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

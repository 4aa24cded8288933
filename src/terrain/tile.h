// The kinds of tile. Each is one row of the table in tile.c.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/vec2.h"

typedef enum TileKind {
    TILE_OPEN,
    TILE_ROCK,
    TILE_BRITTLE,
    TILE_HARD,
    TILE_RISE,
    TILE_FALL,
    TILE_CEILING_RIGHT,
    TILE_CEILING_LEFT,
    TILE_GENTLE_RISE_LOW,
    TILE_GENTLE_RISE_HIGH,
    TILE_GENTLE_FALL_HIGH,
    TILE_GENTLE_FALL_LOW,
    TILE_STEEP_RISE_LOW,
    TILE_STEEP_RISE_HIGH,
    TILE_STEEP_FALL_HIGH,
    TILE_STEEP_FALL_LOW,
    TILE_ONE_WAY,
    TILE_SPIKES,
    TILE_START,
    TILE_GOAL,
    TILE_CHECKPOINT,
    TILE_CRYSTAL,
    TILE_KIND_COUNT,
} TileKind;

/// A TileKind as a grid stores it.
typedef uint8_t Tile;

/// What a thing is to a moving body. The first two block; the rest are triggers, which never do.
enum {
    LAYER_SOLID = 1 << 0,
    LAYER_ONE_WAY = 1 << 1,
    LAYER_HAZARD = 1 << 2,
    LAYER_GOAL = 1 << 3,
    LAYER_CHECKPOINT = 1 << 4,
    LAYER_CRYSTAL = 1 << 5,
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
    Box trigger;          ///< For a trigger, the part of the tile that sets it off.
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

static inline Vec2 cell_centre(Cell cell)
{
    return vec2(cell.x + 0.5, cell.y + 0.5);
}

static inline Box cell_box(Cell cell)
{
    return (Box){vec2(cell.x, cell.y), vec2(cell.x + 1, cell.y + 1)};
}

// This game's kinds of tile. Each is one row of tiles/table.inc.
#pragma once

#include "base/memory.h"
#include "terrain/terrain.h"

typedef enum TileKind {
#define TILE(kind, ...) kind,
#include "game/tiles/table.inc"
#undef TILE
    TILE_KIND_COUNT,
} TileKind;

typedef enum Strength {
    STRENGTH_UNBREAKABLE,
    STRENGTH_BRITTLE, ///< Any shot breaks it.
    STRENGTH_HARD,    ///< Only a narrow shot or a burst breaks it.
} Strength;

typedef struct TileInfo {
    char glyph;
    const char *name;
    TileDef def; ///< All that the terrain, the fan and the physics know of it.
    Strength strength;
    bool is_hazard; ///< It points away from what holds it, as spikes do, and is no place to be.
    Box trigger;    ///< The part of the tile that notices the player, if any.
} TileInfo;

extern const TileInfo TILES[TILE_KIND_COUNT];

/// Finds the tile that `glyph` stands for, in either letter case. A space is an open tile.
bool tile_from_glyph(char glyph, Tile *tile);

/// A terrain of `width` × `height` of these tiles, in row order, with rock outside.
Terrain tile_terrain(const Tile *tiles, int width, int height);

static inline bool tile_blocks(Tile tile)
{
    return TILES[tile].def.is_solid;
}

/// Rock that nothing breaks or moves, whole or sloped.
static inline bool tile_is_bedrock(Tile tile)
{
    return TILES[tile].def.anchors;
}

/// Glass or a mirror: it blocks and nothing breaks it, but it is no rock.
static inline bool tile_def_is_glazing(const TileDef *def)
{
    return def->is_solid && (!def->is_opaque || def->reflects);
}

static inline bool tile_is_glazing(Tile tile)
{
    return tile_def_is_glazing(&TILES[tile].def);
}

/// Whether a blow that can break rock as strong as `hardest` breaks this.
static inline bool tile_yields_to(Tile tile, Strength hardest)
{
    return TILES[tile].strength != STRENGTH_UNBREAKABLE && TILES[tile].strength <= hardest;
}

/// Whether something that falls on it comes to rest.
static inline bool tile_bears_weight(Tile tile)
{
    return TILES[tile].def.is_solid || TILES[tile].def.is_one_way;
}

// A map as it was written: what a game starts from, and never changes.
#pragma once

#include "base/hash.h"
#include "game/tuning.h"
#include "terrain/tile.h"

typedef struct Level {
    char *name; ///< UTF-8, or NULL.
    int width, height;
    Tile *tiles; ///< In row order, with exactly one TILE_START.
    Tuning tuning;
} Level;

/// Returns an unnamed level of open tiles with the default tuning. It needs a start to be played.
Level level_create(int width, int height);
void level_destroy(Level *level);

/// Covers everything that affects play, and so not the name.
Hash level_hash(const Level *level);

static inline Tile *level_tile(const Level *level, Cell cell)
{
    return &level->tiles[cell.y * level->width + cell.x];
}

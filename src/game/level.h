// A map as it was written: what a game starts from, and never changes.
#pragma once

#include "base/hash.h"
#include "base/memory.h"
#include "game/entity_spec.h"
#include "game/tile.h"
#include "game/tuning.h"

enum {
    LEVEL_MAX_ENTITIES = 1000,
    LEVEL_CHAPTERS = 3,
};

typedef struct Level {
    char *name;  ///< UTF-8, or NULL.
    int chapter; ///< From 1 to LEVEL_CHAPTERS. It picks the look and the music.
    int width, height;
    Tile *tiles; ///< In row order, with exactly one TILE_START.
    Tuning tuning;
    ARRAY(EntitySpec) entities; ///< At most LEVEL_MAX_ENTITIES.
} Level;

/// Returns an unnamed level of open tiles with the default tuning. It needs a start to be played.
Level level_create(int width, int height);
void level_destroy(Level *level);

/// Covers everything that affects play, and so not the name, the chapter or the hints.
Hash level_hash(const Level *level);

static inline Tile *level_tile(const Level *level, Cell cell)
{
    return &level->tiles[cell.y * level->width + cell.x];
}

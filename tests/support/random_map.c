#include "support/random_map.h"

#include <stdlib.h>

ShortText random_blocking_glyphs(void)
{
    ShortText glyphs = {0};
    int count = 0;
    for (int kind = 0; kind < TILE_KIND_COUNT; kind++) {
        if (tile_blocks((Tile)kind)) {
            glyphs.chars[count++] = TILES[kind].glyph;
        }
    }
    return glyphs;
}

Tile random_tile(Random *random, const char *glyphs)
{
    Tile tile = TILE_OPEN;
    if (!tile_from_glyph(glyphs[random_below(random, (int)strlen(glyphs))], &tile)) {
        abort(); // fanlight-hashes uses this file too, on systems that have no cmocka.
    }
    return tile;
}

Cell random_cell(Random *random, int width, int height)
{
    const int x = random_below(random, width);
    return (Cell){x, random_below(random, height)};
}

Level random_level(Random *random, int width, int height, const char *glyphs, double fill)
{
    const Level level = level_create(width, height);
    for (int i = 0; i < width * height; i++) {
        if (random_between(random, 0, 1) < fill) {
            level.tiles[i] = random_tile(random, glyphs);
        }
    }
    *level_tile(&level, (Cell){width / 2, height / 2}) = TILE_START;
    return level;
}

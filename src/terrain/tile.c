#include "terrain/tile.h"

#include "base/text.h"

#define BLOCK(strength) LAYER_SOLID, strength, 4, .corners = {{0, 0}, {2, 0}, {2, 2}, {0, 2}}
#define SLOPE(count, ...) LAYER_SOLID, STRENGTH_UNBREAKABLE, count, .corners = {__VA_ARGS__}

const TileInfo TILES[TILE_KIND_COUNT] = {
#define TILE(kind, rule, ...) [kind] = {__VA_ARGS__},
#include "terrain/table.inc"
#undef TILE
};

bool tile_from_glyph(char glyph, Tile *tile)
{
    const int wanted = glyph == ' ' ? '.' : text_lower_case(glyph);
    for (int kind = 0; kind < TILE_KIND_COUNT; kind++) {
        if (text_lower_case(TILES[kind].glyph) == wanted) {
            *tile = (Tile)kind;
            return true;
        }
    }
    return false;
}

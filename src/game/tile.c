#include "game/tile.h"

#include "base/text.h"

// clang-format off
#define WHOLE 4, {{0, 0}, {2, 0}, {2, 2}, {0, 2}}
#define SLOPE(count, ...) count, {__VA_ARGS__}
// clang-format on

#define ROCK(outline) .def = {outline, .is_solid = true, .is_opaque = true, .anchors = true}
#define BREAKABLE(how) .def = {WHOLE, .is_solid = true, .is_opaque = true}, .strength = (how)
#define GLASS(outline) .def = {outline, .is_solid = true}
#define MIRROR(outline) .def = {outline, .is_solid = true, .is_opaque = true, .reflects = true}

const TileInfo TILES[TILE_KIND_COUNT] = {
#define TILE(kind, rule, ...) [kind] = {__VA_ARGS__},
#include "game/tiles/table.inc"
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

Terrain tile_terrain(const Tile *tiles, int width, int height)
{
    TileDef defs[TILE_KIND_COUNT];
    for (int kind = 0; kind < TILE_KIND_COUNT; kind++) {
        defs[kind] = TILES[kind].def;
    }
    Terrain terrain;
    terrain_create(&terrain, NULL, (TileSet){defs, TILE_KIND_COUNT, TILE_ROCK}, tiles, width,
                   height);
    return terrain;
}

#include "terrain/terrain.h"

#include <stdlib.h>
#include <string.h>

#include "terrain/areas.h"
#include "terrain/borders.h"

enum {
    /// Room set aside so that ordinary digging needs no allocator.
    SPARE_AREAS = 64,
    SPARE_SEARCH_TILES = 256,
};

static void build_bit_row(Terrain *terrain, int row)
{
    const int length = terrain->width + 2;
    const Tile *tiles = &terrain->tiles[terrain_index(terrain, (Cell){-1, row - 1})];
    for (int first = 0; first < length; first += 64) {
        uint64_t blocking = 0;
        uint64_t square = 0;
        uint64_t bent = 0;
        for (int x = int_min(first + 64, length) - 1; x >= first; x--) {
            blocking = blocking << 1 | terrain->defs[tiles[x]].is_solid;
            square = square << 1 | terrain->shapes[tiles[x]].is_square;
            bent = bent << 1 | terrain->shapes[tiles[x]].bends_mid_row;
        }
        bits_row(&terrain->blocking, row)[first / 64] = blocking;
        bits_row(&terrain->square, row)[first / 64] = square;
        bits_row(&terrain->bent, row)[first / 64] = bent;
    }
}

Terrain terrain_create(TileSet set, const Tile *tiles, int width, int height)
{
    const size_t count = (size_t)(width + 2) * (size_t)(height + 2);
    Terrain terrain = {
        .width = width,
        .height = height,
        .tiles = memory_alloc(count, sizeof(Tile)),
        .blocking = bits_create(height + 2, width + 2),
        .square = bits_create(height + 2, width + 2),
        .bent = bits_create(height + 2, width + 2),
        .labels = memory_alloc(count, sizeof(AreaId)),
        .defs = memory_copy(set.defs, (size_t)set.count * sizeof(TileDef)),
        .shapes = memory_alloc((size_t)set.count, sizeof(Shape)),
        .outside = set.outside,
    };
    for (int kind = 0; kind < set.count; kind++) {
        terrain.shapes[kind] = shape_of(set.defs[kind].is_solid ? &set.defs[kind] : &(TileDef){0});
    }
    memset(terrain.tiles, set.outside, count);
    for (int y = 0; y < height; y++) {
        memcpy(&terrain.tiles[terrain_index(&terrain, (Cell){0, y})],
               &tiles[(size_t)y * (size_t)width], (size_t)width);
    }
    for (int row = 0; row < height + 2; row++) {
        build_bit_row(&terrain, row);
    }
    borders_build(&terrain);
    areas_build(&terrain);

    ARRAY_RESERVE(terrain.areas, terrain.areas.count + SPARE_AREAS);
    ARRAY_RESERVE(terrain.unused_areas, SPARE_AREAS);
    for (int i = 0; i < COUNT_OF(terrain.searches); i++) {
        ARRAY_RESERVE(terrain.searches[i], SPARE_SEARCH_TILES);
    }
    return terrain;
}

void terrain_destroy(Terrain *terrain)
{
    free(terrain->tiles);
    free(terrain->defs);
    free(terrain->shapes);
    free(terrain->blocking.words);
    free(terrain->square.words);
    free(terrain->bent.words);
    for (int i = 0; i < COUNT_OF(terrain->borders); i++) {
        free(terrain->borders[i].words);
    }
    free(terrain->labels);
    free(terrain->areas.items);
    free(terrain->unused_areas.items);
    for (int i = 0; i < COUNT_OF(terrain->searches); i++) {
        free(terrain->searches[i].items);
    }
    *terrain = (Terrain){0};
}

void terrain_set(Terrain *terrain, Cell cell, Tile tile)
{
    Tile *slot = &terrain->tiles[terrain_index(terrain, cell)];
    const Tile before = *slot;
    if (tile == before) {
        return;
    }
    if (terrain->defs[before].is_solid) {
        areas_remove(terrain, cell);
    }
    *slot = tile;
    bits_put(bits_row(&terrain->blocking, cell.y + 1), cell.x + 1, terrain->defs[tile].is_solid);
    bits_put(bits_row(&terrain->square, cell.y + 1), cell.x + 1, terrain->shapes[tile].is_square);
    bits_put(bits_row(&terrain->bent, cell.y + 1), cell.x + 1, terrain->shapes[tile].bends_mid_row);
    borders_update(terrain, cell, &terrain->shapes[before]);
    if (terrain->defs[tile].is_solid) {
        areas_add(terrain, cell);
    }
}

CellRange terrain_cells_under(const Terrain *terrain, Box box)
{
    const double width = terrain->width;
    const double height = terrain->height;
    return (CellRange){
        {(int)real_clamp(box.min.x, 0, width), (int)real_clamp(box.min.y, 0, height)},
        {real_floor(real_clamp(box.max.x, -1, width - 1)),
         real_floor(real_clamp(box.max.y, -1, height - 1))}};
}

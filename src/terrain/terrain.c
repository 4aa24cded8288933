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

static void learn_kinds(Terrain *terrain, TileSet set)
{
    terrain->defs = memory_copy(set.defs, (size_t)set.count * sizeof(TileDef));
    terrain->shapes = memory_alloc((size_t)set.count, sizeof(Shape));
    terrain->light_shapes = memory_alloc((size_t)set.count, sizeof(Shape));
    terrain->outside = set.outside;
    for (int kind = 0; kind < set.count; kind++) {
        const TileDef *def = &set.defs[kind];
        const Shape shape = shape_of(def);
        if (def->is_solid) {
            terrain->shapes[kind] = shape;
        }
        if (def->is_opaque) {
            terrain->light_shapes[kind] = shape;
            terrain->light_shapes[kind].material = def->reflects ? MATERIAL_MIRROR : MATERIAL_MATTE;
        }
    }
    // No body and no ray may ever leave the map.
    assert(set.outside < set.count && !set.defs[set.outside].reflects);
    assert(terrain->shapes[set.outside].is_square && terrain->light_shapes[set.outside].is_square);
}

Terrain terrain_create(TileSet set, const Tile *tiles, int width, int height)
{
    assert(width > 0 && width <= TERRAIN_MAX_SIDE && height > 0 && height <= TERRAIN_MAX_SIDE);
    const size_t count = (size_t)(width + 2) * (size_t)(height + 2);
    Terrain terrain = {
        .width = width,
        .height = height,
        .tiles = memory_alloc(count, sizeof(Tile)),
        .labels = memory_alloc(count, sizeof(AreaId)),
    };
    learn_kinds(&terrain, set);
    memset(terrain.tiles, set.outside, count);
    for (int y = 0; y < height; y++) {
        memcpy(&terrain.tiles[terrain_index(&terrain, (Cell){0, y})],
               &tiles[(size_t)y * (size_t)width], (size_t)width);
    }
    terrain.solid_edges = borders_build(&terrain, terrain.shapes);
    terrain.light_edges = borders_build(&terrain, terrain.light_shapes);
    terrain.light_index = edge_index_build(&terrain.light_edges);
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
    free(terrain->light_shapes);
    borders_destroy(&terrain->solid_edges);
    borders_destroy(&terrain->light_edges);
    edge_index_destroy(&terrain->light_index);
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
    assert(terrain_contains(terrain, cell));
    Tile *slot = &terrain->tiles[terrain_index(terrain, cell)];
    const Tile before = *slot;
    if (tile == before) {
        return;
    }
    // The old shape says which neighbours it held together, so it goes from its area first.
    if (terrain->defs[before].is_solid) {
        areas_remove(terrain, cell);
    }
    *slot = tile;
    borders_update(&terrain->solid_edges, terrain, terrain->shapes, cell);
    borders_update(&terrain->light_edges, terrain, terrain->light_shapes, cell);
    edge_index_update(&terrain->light_index, &terrain->light_edges, cell);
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

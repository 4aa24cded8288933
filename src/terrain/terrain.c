#include "terrain/terrain.h"

#include <string.h>

#include "terrain/areas.h"
#include "terrain/borders.h"

static void learn_kinds(Terrain *terrain, TileSet set)
{
    memcpy(terrain->defs, set.defs, (size_t)set.count * sizeof(TileDef));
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

/// Copies the tiles inside a ring of the outside tile.
static void copy_tiles(const Terrain *terrain, const Tile *tiles)
{
    const size_t width = (size_t)terrain->width;
    memset(terrain->tiles, terrain->outside, (width + 2) * (size_t)(terrain->height + 2));
    for (int y = 0; y < terrain->height; y++) {
        memcpy(&terrain->tiles[terrain_index(terrain, (Cell){0, y})], &tiles[(size_t)y * width],
               width);
    }
}

bool terrain_create(Terrain *terrain, const Allocator *allocator, TileSet set, const Tile *tiles,
                    int width, int height)
{
    assert(width > 0 && width <= TERRAIN_MAX_SIDE && height > 0 && height <= TERRAIN_MAX_SIDE);
    const size_t count = (size_t)(width + 2) * (size_t)(height + 2);
    *terrain = (Terrain){
        .allocator = allocator,
        .width = width,
        .height = height,
        .tiles = allocator_take(allocator, count, sizeof(Tile)),
        .labels = allocator_take(allocator, count, sizeof(AreaId)),
        .defs = allocator_take(allocator, (size_t)set.count, sizeof(TileDef)),
        .shapes = allocator_take(allocator, (size_t)set.count, sizeof(Shape)),
        .light_shapes = allocator_take(allocator, (size_t)set.count, sizeof(Shape)),
    };
    if (terrain->tiles != NULL && terrain->labels != NULL && terrain->defs != NULL &&
        terrain->shapes != NULL && terrain->light_shapes != NULL) {
        learn_kinds(terrain, set);
        copy_tiles(terrain, tiles);
        if (borders_build(&terrain->solid_edges, terrain, terrain->shapes) &&
            borders_build(&terrain->light_edges, terrain, terrain->light_shapes) &&
            edge_index_build(&terrain->light_index, allocator, &terrain->light_edges) &&
            areas_build(terrain)) {
            return true;
        }
    }
    terrain_destroy(terrain);
    return false;
}

void terrain_destroy(Terrain *terrain)
{
    const Allocator *allocator = terrain->allocator;
    allocator_release(allocator, terrain->tiles);
    allocator_release(allocator, terrain->defs);
    allocator_release(allocator, terrain->shapes);
    allocator_release(allocator, terrain->light_shapes);
    borders_destroy(&terrain->solid_edges, allocator);
    borders_destroy(&terrain->light_edges, allocator);
    edge_index_destroy(&terrain->light_index, allocator);
    allocator_release(allocator, terrain->labels);
    allocator_release(allocator, terrain->areas.items);
    allocator_release(allocator, terrain->unused_areas.items);
    *terrain = (Terrain){0};
}

bool terrain_set(Terrain *terrain, Cell cell, Tile tile)
{
    assert(terrain_contains(terrain, cell));
    Tile *slot = &terrain->tiles[terrain_index(terrain, cell)];
    const Tile before = *slot;
    if (tile == before) {
        return true;
    }
    // This is all the memory that a change can need, so nothing fails half way.
    if (!areas_reserve(terrain, AREAS_PER_CHANGE)) {
        return false;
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
    return true;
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

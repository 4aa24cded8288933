#include <stdlib.h>

#include "formats/tiled/objects.h"
#include "terrain/terrain.h"

enum {
    CELL_STEPS = 4,
    RIM_STEPS = 128, ///< For each tile of an outline's length.
};

/// Rounds each end to the nearest line of the grid, or else takes the cell in the middle.
static void snap(double low, double high, int *first, int *last)
{
    *first = real_ceil(low - 0.5);
    *last = real_floor(high + 0.5) - 1;
    if (high - low < 1.5) {
        *first = *last = real_floor((low + high) / 2);
    }
}

static CellRange range_of(const TiledShape *shape)
{
    if (!shape->is_upright) {
        return tiled_fit_range(&shape->outline);
    }
    const Box box = tiled_fit_bounds(&shape->outline);
    CellRange range = {0};
    snap(box.min.x, box.max.x, &range.min.x, &range.max.x);
    snap(box.min.y, box.max.y, &range.min.y, &range.max.y);
    // A thick one-way platform has one top, not a stack of them.
    range.max.y = shape->tile == TILE_ONE_WAY ? range.min.y : range.max.y;
    return range;
}

static bool is_slope(Tile tile)
{
    return tile_blocks(tile) && tile != TILE_ROCK && TILES[tile].strength == STRENGTH_UNBREAKABLE;
}

/// Where two shapes share a cell, a slope must leave no hole in the other.
static Tile combined(Tile below, Tile above)
{
    if (is_slope(above) && tile_blocks(below) && below != above) {
        return is_slope(below) ? TILE_ROCK : below;
    }
    return above != TILE_OPEN ? above : below;
}

static int64_t steps_for(const TiledShape *shape, int64_t width, int64_t height)
{
    const Outline *outline = &shape->outline;
    double rim = 0;
    for (int i = 1; i < outline->points.count && !shape->is_upright; i++) {
        rim += 1 + vec2_length(vec2_sub(outline->points.items[i], outline->points.items[i - 1]));
    }
    return CELL_STEPS * (width + outline->points.count) * height + RIM_STEPS * (int64_t)rim;
}

static bool paint_shape(Reader *reader, const TiledShape *shape, const DraftPatch *patch)
{
    const CellRange range = range_of(shape);
    const int width = range.max.x - range.min.x + 1;
    const int height = range.max.y - range.min.y + 1;
    if (!tiled_spend(reader, steps_for(shape, width, height))) {
        return false;
    }
    Tile *fitted = memory_alloc((size_t)width * (size_t)height, sizeof *fitted);
    if (!shape->is_upright) {
        tiled_fit_outline(&reader->fitter, &shape->outline, fitted);
    }
    for (int i = 0; i < width * height; i++) {
        const int x = range.min.x + i % width - patch->corner.x;
        const int y = range.min.y + i / width - patch->corner.y;
        const bool is_named = shape->is_upright || (fitted[i] && shape->tile != TILE_ROCK);
        if (x >= 0 && x < patch->width && y >= 0 && y < patch->height) {
            uint8_t *cell = &patch->cells[y * patch->width + x];
            *cell = combined(*cell, is_named ? shape->tile : fitted[i]);
        }
    }
    free(fitted);
    return true;
}

static CellRange range_of_all(const Draft *draft, const TiledLayer *layer)
{
    CellRange all = range_of(&layer->shapes.items[0]);
    for (int i = 1; i < layer->shapes.count; i++) {
        const CellRange range = range_of(&layer->shapes.items[i]);
        all = (CellRange){{int_min(all.min.x, range.min.x), int_min(all.min.y, range.min.y)},
                          {int_max(all.max.x, range.max.x), int_max(all.max.y, range.max.y)}};
    }
    // A stray shape far outside a map of fixed size is no reason to refuse it.
    const int side = int_max(all.max.x - all.min.x, all.max.y - all.min.y) + 1;
    const CellRange map = {{0, 0}, {draft->width - 1, draft->height - 1}};
    return side > TERRAIN_MAX_SIDE && draft->width > 0 ? map : all;
}

bool tiled_objects_paint(Reader *reader, const TiledLayer *layer, DraftLayer *painted)
{
    if (layer->shapes.count == 0) {
        return true;
    }
    const CellRange all = range_of_all(reader->draft, layer);
    DraftPatch patch = {all.min, all.max.x - all.min.x + 1, all.max.y - all.min.y + 1, NULL};
    patch.cells = draft_add_patch(reader->draft, painted, patch.corner, patch.width, patch.height);
    bool is_painted = patch.cells != NULL;
    for (int i = 0; i < layer->shapes.count && is_painted; i++) {
        is_painted = paint_shape(reader, &layer->shapes.items[i], &patch);
    }
    return is_painted;
}

#include <stdlib.h>

#include "formats/tiled/objects.h"
#include "terrain/terrain.h"

enum {
    MARGIN = 4, ///< Tiles.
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
    range.max.y = shape->cell == TILE_ONE_WAY ? range.min.y : range.max.y;
    return range;
}

static bool is_slope(Tile tile)
{
    return tile_is_bedrock(tile) ? tile != TILE_ROCK
                                 : TILES[tile].def.reflects && tile != TILE_MIRROR;
}

/// Where two shapes share a cell, a slope must leave no hole in the other.
static Tile combined(Tile below, Tile above)
{
    if (is_slope(above) && tile_blocks(below) && below != above) {
        const bool are_mirrors = TILES[below].def.reflects && TILES[above].def.reflects;
        const Tile whole = are_mirrors ? TILE_MIRROR : TILE_ROCK;
        return is_slope(below) ? whole : below;
    }
    return above != TILE_OPEN ? above : below;
}

static int64_t steps_for(const TiledShape *shape, int64_t width, int64_t height)
{
    const Outline *outline = &shape->outline;
    double rim = 0;
    for (int i = 1; i < outline->points.count && !shape->is_upright; i++) {
        const Vec2 edge = vec2_sub(outline->points.items[i], outline->points.items[i - 1]);
        rim += 1 + real_min(vec2_length(edge), (double)(width + height));
    }
    return CELL_STEPS * (width + outline->points.count) * height + RIM_STEPS * (int64_t)rim;
}

static CellRange overlap(CellRange a, CellRange b)
{
    return (CellRange){{int_max(a.min.x, b.min.x), int_max(a.min.y, b.min.y)},
                       {int_min(a.max.x, b.max.x), int_min(a.max.y, b.max.y)}};
}

/// `cells` are those of `kept`.
static bool paint_shape(Reader *reader, const TiledShape *shape, CellRange kept, uint8_t *cells)
{
    // A shape at the edge is still fitted whole, and a vast one only where it matters.
    const CellRange near = {{kept.min.x - MARGIN, kept.min.y - MARGIN},
                            {kept.max.x + MARGIN, kept.max.y + MARGIN}};
    const CellRange range = overlap(range_of(shape), near);
    const int width = range.max.x - range.min.x + 1;
    const int height = range.max.y - range.min.y + 1;
    if (width <= 0 || height <= 0) {
        return true;
    }
    if (!draft_spend(reader->draft, steps_for(shape, width, height))) {
        return false;
    }
    // Only rock and mirrors have slopes. Brittle rock and the like fill each cell that rock would.
    const Tile named = draft_tile(shape->cell);
    const Tile material = named == TILE_GLASS || named == TILE_MIRROR ? named : TILE_ROCK;
    uint8_t *fitted = memory_alloc((size_t)width * (size_t)height, sizeof *fitted);
    if (!shape->is_upright) {
        tiled_fit_outline(&reader->fitter, &shape->outline, material, range, fitted);
    }
    const CellRange shown = overlap(range, kept);
    for (int y = shown.min.y; y <= shown.max.y; y++) {
        for (int x = shown.min.x; x <= shown.max.x; x++) {
            const uint8_t fit = fitted[(y - range.min.y) * width + x - range.min.x];
            const bool is_named =
                shape->is_upright || (fit != TILE_OPEN && shape->cell != material);
            const uint8_t above = is_named ? shape->cell : fit;
            uint8_t *cell =
                &cells[(y - kept.min.y) * (kept.max.x - kept.min.x + 1) + x - kept.min.x];
            *cell =
                combined(draft_tile(*cell), draft_tile(above)) | ((*cell | above) & DRAFT_MISFIT);
        }
    }
    free(fitted);
    return true;
}

static CellRange range_of_all(const TiledLayer *layer)
{
    CellRange all = range_of(&layer->shapes.items[0]);
    for (int i = 1; i < layer->shapes.count; i++) {
        const CellRange range = range_of(&layer->shapes.items[i]);
        all = (CellRange){{int_min(all.min.x, range.min.x), int_min(all.min.y, range.min.y)},
                          {int_max(all.max.x, range.max.x), int_max(all.max.y, range.max.y)}};
    }
    return all;
}

/// A stray shape far outside a map of fixed size is no reason to refuse it.
static CellRange range_to_keep(const Draft *draft, CellRange all, const char *layer)
{
    const int side = int_max(all.max.x - all.min.x, all.max.y - all.min.y) + 1;
    if (side <= TERRAIN_MAX_SIDE || draft->width == 0) {
        return all;
    }
    report_note(draft->report, draft->file, "left out what the shapes of %s cover outside the map",
                text_quoted(layer).chars);
    return (CellRange){{0, 0}, {draft->width - 1, draft->height - 1}};
}

bool tiled_objects_paint(Reader *reader, const TiledLayer *layer, DraftLayer *painted)
{
    if (layer->shapes.count == 0) {
        return true;
    }
    const CellRange all = range_to_keep(reader->draft, range_of_all(layer), painted->path);
    uint8_t *cells = draft_add_patch(reader->draft, painted, all.min, all.max.x - all.min.x + 1,
                                     all.max.y - all.min.y + 1);
    bool is_painted = cells != NULL;
    for (int i = 0; i < layer->shapes.count && is_painted; i++) {
        is_painted = paint_shape(reader, &layer->shapes.items[i], all, cells);
    }
    return is_painted;
}

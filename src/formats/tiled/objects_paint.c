#include <stdlib.h>

#include "formats/tiled/objects.h"
#include "formats/tiled/stamp.h"
#include "terrain/terrain.h"

enum {
    MARGIN = 4, ///< Tiles.
    CELL_STEPS = 4,
    RIM_STEPS = 128, ///< For each tile of an outline's length.
};

static CellRange range_of(const TiledShape *shape)
{
    if (!shape->is_upright) {
        return tiled_fit_range(&shape->outline);
    }
    CellRange range = draft_cells_within(tiled_fit_bounds(&shape->outline));
    // A thick one-way platform has one top, not a stack of them.
    range.max.y = shape->kind == TILE_ONE_WAY && shape->tile == NULL ? range.min.y : range.max.y;
    return range;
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

/// Fills the open `cells` of `range`, which is that of the shape or a part of it.
static void fit_outline(const Reader *reader, const TiledShape *shape, CellRange range,
                        DraftCell *cells)
{
    // Only rock and mirrors have slopes. Brittle rock and the like fill each cell that rock would.
    const Tile material = tile_is_glazing(shape->kind) ? shape->kind : TILE_ROCK;
    if (!shape->is_upright) {
        tiled_fit_outline(&reader->fitter, &shape->outline, material, range, cells);
    }
    const Cell size = draft_cells_size(range);
    for (int i = 0; i < size.x * size.y; i++) {
        if (shape->is_upright || (cells[i] != TILE_OPEN && shape->kind != material)) {
            cells[i] = shape->kind;
        }
        // A tile that leans is taken as its whole rectangle.
        if (shape->tile != NULL && cells[i] != TILE_OPEN) {
            cells[i] |= tile_is_glazing(material) ? DRAFT_MISFIT : DRAFT_ROUGH;
        }
    }
}

/// Fits at least the part of the shape that is in `wanted`. It has no cells if there is no such
/// part, or past draft_spend's limit.
static DraftPatch fit_part(Reader *reader, const TiledShape *shape, CellRange wanted)
{
    const bool is_stamp = shape->tile != NULL && shape->is_upright;
    const CellRange range =
        is_stamp ? range_of(shape) : draft_cells_overlap(range_of(shape), wanted);
    const Cell size = draft_cells_size(range);
    DraftPatch patch = {range.min, size.x, size.y, NULL};
    if (is_stamp) {
        patch.cells = tiled_stamp_make(reader, shape->tile, shape->id, shape->kind, size);
    } else if (size.x > 0 && size.y > 0 &&
               draft_spend(reader->draft, steps_for(shape, size.x, size.y))) {
        patch.cells = memory_alloc((size_t)size.x * (size_t)size.y, sizeof *patch.cells);
        fit_outline(reader, shape, range, patch.cells);
    }
    return patch;
}

DraftPatch tiled_objects_fit(Reader *reader, const TiledShape *shape)
{
    return fit_part(reader, shape, range_of(shape));
}

/// `cells` are those of `kept`.
static void paint_shape(Reader *reader, const TiledShape *shape, CellRange kept, DraftCell *cells)
{
    // A shape at the edge is still fitted whole, and a vast one only where it matters.
    const CellRange near = {{kept.min.x - MARGIN, kept.min.y - MARGIN},
                            {kept.max.x + MARGIN, kept.max.y + MARGIN}};
    const DraftPatch fitted = fit_part(reader, shape, near);
    const CellRange shown = draft_cells_overlap(range_of(shape), kept);
    const int width = draft_cells_size(kept).x;
    for (int y = shown.min.y; y <= shown.max.y && fitted.cells != NULL; y++) {
        for (int x = shown.min.x; x <= shown.max.x; x++) {
            const int from = (y - fitted.corner.y) * fitted.width + x - fitted.corner.x;
            DraftCell *cell = &cells[(y - kept.min.y) * width + x - kept.min.x];
            *cell = tiled_stamp_overlay(*cell, fitted.cells[from]);
        }
    }
    free(fitted.cells);
}

static CellRange range_of_all(const TiledLayer *layer)
{
    CellRange all = DRAFT_NO_CELLS;
    for (int i = 0; i < layer->shapes.count; i++) {
        all = draft_cells_union(all, range_of(&layer->shapes.items[i]));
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
    DraftCell *cells = draft_add_patch(reader->draft, painted, all.min, all.max.x - all.min.x + 1,
                                       all.max.y - all.min.y + 1);
    for (int i = 0; i < layer->shapes.count && cells != NULL; i++) {
        paint_shape(reader, &layer->shapes.items[i], all, cells);
    }
    return !source_has_errors(&reader->json->source);
}

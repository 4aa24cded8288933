#include "formats/tiled/stamp.h"

#include <stdlib.h>

#include "formats/tiled/tileset.h"

enum {
    CELL_STEPS = 32, ///< For each cell and shape.
    CORNER_STEPS = 16,
};

/// How far a shape may reach past its tile, in cells, before the loss is worth a warning.
#define OVERHANG 0.25

Box tiled_stamp_box(const Reader *reader, const TilesetUse *use, const TiledTile *tile, uint32_t id)
{
    const Vec2 grid = reader->tile_size;
    const Tileset *tileset = use != NULL ? &use->tileset : &(Tileset){.tile_size = grid};
    const Vec2 given = tile != NULL ? tile->size : tileset->tile_size;
    const Vec2 own = given.x >= 1 && given.y >= 1 ? given : grid;

    // The picture is scaled to a frame, or fitted in the middle of it. Its offset is scaled too.
    Vec2 frame = tileset->is_drawn_at_grid_size ? grid : own;
    Vec2 size = tiled_tileset_fit(tileset, own, frame);
    const Vec2 offset = {tileset->offset.x * size.x / own.x, tileset->offset.y * size.y / own.y};
    if (tiled_tileset_swaps_axes(id)) {
        frame = vec2(frame.y, frame.x);
        size = vec2(size.y, size.x);
    }
    // However it is turned, the frame stands on the cell's bottom left corner.
    const Vec2 centre = vec2_add(vec2(frame.x / 2, grid.y - frame.y / 2), offset);
    const Box pixels = box_around(centre, vec2_scale(size, 0.5));
    return (Box){tiled_in_tiles(reader, pixels.min), tiled_in_tiles(reader, pixels.max)};
}

/// A stamp in the making. Each array has an item for each cell.
typedef struct Stamp {
    Cell size;
    int count;
    DraftCell *cells; ///< At first, only what each is made of.
    Cover *covers;    ///< Of all shapes together.
    bool may_slope, overhangs;
} Stamp;

/// How many of a cell's points must be covered for it to be filled: half as many as in the fullest
/// cell. For a block that is half of the cell, and yet a thin ledge does not vanish.
static int points_to_fill(const Cover *covers, int count)
{
    int most = 0;
    for (int i = 0; i < count; i++) {
        most = int_max(most, tiled_fit_points(covers[i]));
    }
    return (most + 1) / 2;
}

/// The shape's own kind counts where it lies, unless the whole tile has one.
static void add_shape(Stamp *stamp, const CollisionShape *shape, uint32_t id, bool gives_kind)
{
    Outline outline = {.is_closed = shape->outline.is_closed};
    for (int i = 0; i < shape->outline.points.count; i++) {
        const Vec2 share = tiled_tileset_flip(shape->outline.points.items[i], id);
        ARRAY_PUSH(outline.points, vec2(share.x * stamp->size.x, share.y * stamp->size.y));
    }
    const Box bounds = box_grown(tiled_fit_bounds(&outline), -OVERHANG);
    stamp->overhangs |= bounds.min.x < 0 || bounds.min.y < 0 || bounds.max.x > stamp->size.x ||
                        bounds.max.y > stamp->size.y;
    stamp->may_slope |= shape->is_slanted;

    Cover *covers = memory_alloc((size_t)stamp->count, sizeof *covers);
    tiled_fit_cover(&outline, stamp->size, covers);
    const int needed = points_to_fill(covers, stamp->count);
    for (int i = 0; i < stamp->count; i++) {
        stamp->covers[i] |= covers[i];
        if (gives_kind && shape->kind != TILE_ROCK && tiled_fit_points(covers[i]) >= needed) {
            stamp->cells[i] = shape->kind;
        }
    }
    free(covers);
    free(outline.points.items);
}

static void fit_cells(const Fitter *fitter, Stamp *stamp, Tile tile_kind)
{
    const int needed = points_to_fill(stamp->covers, stamp->count);
    for (int i = 0; i < stamp->count; i++) {
        const Tile kind = draft_tile(stamp->cells[i]);
        const Cover cover = stamp->covers[i];
        const bool is_filled = kind != tile_kind || tiled_fit_points(cover) >= needed;
        DraftCell cell = is_filled ? kind : TILE_OPEN;
        // Only rock and mirrors have slopes. Spikes often have a triangle for a shape, and stay.
        if (tile_is_glazing(kind) || (kind == TILE_ROCK && stamp->may_slope)) {
            cell = tiled_fit_slope(fitter, cover, kind, draft_tile(cell));
        }
        const bool is_rough = !tile_is_glazing(kind) && kind != TILE_SPIKES &&
                              !tiled_fit_is_near(fitter, cover, draft_tile(cell));
        stamp->cells[i] = cell | (is_rough || stamp->overhangs ? DRAFT_ROUGH : 0);
    }
}

DraftCell *tiled_stamp_make(Reader *reader, const TiledTile *tile, uint32_t id, Tile kind,
                            Cell size)
{
    const int64_t count = (int64_t)size.x * size.y;
    if (!draft_spend(reader->draft, CELL_STEPS * count)) {
        return NULL;
    }
    Stamp stamp = {size, (int)count, memory_alloc((size_t)count, sizeof *stamp.cells),
                   .covers = memory_alloc((size_t)count, sizeof *stamp.covers)};
    for (int i = 0; i < stamp.count; i++) {
        stamp.cells[i] = kind;
    }
    for (int i = 0; i < tile->shapes.count; i++) {
        const CollisionShape *shape = &tile->shapes.items[i];
        const int64_t corners = (int64_t)shape->outline.points.count * size.y;
        if (draft_spend(reader->draft, CELL_STEPS * count + CORNER_STEPS * corners)) {
            add_shape(&stamp, shape, id, kind == TILE_ROCK);
        }
    }
    if (tile->shapes.count > 0) {
        fit_cells(&reader->fitter, &stamp, kind);
    }
    // A thick one-way platform has one top, not a stack of them.
    for (int i = stamp.count - 1; i >= size.x; i--) {
        if (draft_tile(stamp.cells[i]) == TILE_ONE_WAY &&
            draft_tile(stamp.cells[i - size.x]) == TILE_ONE_WAY) {
            stamp.cells[i] = TILE_OPEN;
        }
    }
    free(stamp.covers);
    return stamp.cells;
}

static bool is_slope(Tile tile)
{
    return tile_is_bedrock(tile) ? tile != TILE_ROCK
                                 : TILES[tile].def.reflects && tile != TILE_MIRROR;
}

DraftCell tiled_stamp_overlay(DraftCell below, DraftCell above)
{
    const Tile lower = draft_tile(below);
    const Tile upper = draft_tile(above);
    Tile tile = upper != TILE_OPEN ? upper : lower;
    // A slope must leave no hole in what it covers.
    if (is_slope(upper) && tile_blocks(lower) && lower != upper) {
        const bool are_mirrors = TILES[lower].def.reflects && TILES[upper].def.reflects;
        const Tile whole = are_mirrors ? TILE_MIRROR : TILE_ROCK;
        tile = is_slope(lower) ? whole : lower;
    }
    return (DraftCell)(tile | ((below | above) & ~DRAFT_TILE_BITS));
}

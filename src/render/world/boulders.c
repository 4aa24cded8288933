// A boulder is drawn on the dual grid: one square round each point where four tiles meet. Such a
// square holds a whole corner or side of the outline, and the little that bulges past it, so no two
// overlap. boulder.frag does the rest.
#include "render/world/boulders.h"

#include "game/changes.h"

#define TREMBLE_WIDTH 0.05
#define LOOSE_HEAT 0.45

enum {
    HARD_BIT = 16, ///< As in boulder.frag.
};

static CellHistory *slot_of(Boulders *boulders, Cell cell)
{
    return &boulders->cells[cell.y % BOULDERS_MEMORY_SIDE][cell.x % BOULDERS_MEMORY_SIDE];
}

static CellHistory *entry_of(Boulders *boulders, Cell cell)
{
    CellHistory *entry = slot_of(boulders, cell);
    if (!cell_equals(entry->cell, cell)) {
        *entry = (CellHistory){.cell = cell};
    }
    return entry;
}

/// `cell` may be outside the map.
static CellHistory history_of(const Boulders *boulders, Cell cell)
{
    const CellHistory entry = boulders->cells[(unsigned)cell.y % BOULDERS_MEMORY_SIDE]
                                             [(unsigned)cell.x % BOULDERS_MEMORY_SIDE];
    return cell_equals(entry.cell, cell) ? entry : (CellHistory){0};
}

void boulders_follow(Boulders *boulders, const Game *game)
{
    if (boulders->change_count > game->changes.count ||
        boulders->change_hash != changes_hash(game, boulders->change_count)) {
        memset(boulders, 0, sizeof *boulders); // Changes were undone, so it reads them all again.
    }
    for (; boulders->change_count < game->changes.count; boulders->change_count++) {
        const TileChange *change = &game->changes.items[boulders->change_count];
        const Cell source = {change->cell.x, change->cell.y - change->rows};
        CellHistory *entry = entry_of(boulders, change->cell);
        if (change->cause == CHANGE_LOOSENED) {
            entry->rows_aloft = entry->rows;
        } else if (change->cause == CHANGE_LANDED) {
            entry->rows = history_of(boulders, source).rows_aloft + change->rows;
        }
    }
    boulders->change_hash = changes_hash(game, boulders->change_count);
}

BoulderTile boulders_tile_at(const Boulders *boulders, const Terrain *terrain, Cell cell)
{
    const Tile tile = terrain_tile(terrain, cell);
    return tile_is_boulder(tile) ? (BoulderTile){tile, history_of(boulders, cell).rows}
                                 : (BoulderTile){TILE_OPEN, 0};
}

/// The tiles that are being drawn, and how.
typedef struct Batch {
    const Boulders *boulders; ///< NULL for a lone sample.
    const Terrain *terrain;   ///< NULL to draw only the cells that are marked.
    Vec2 shift;
    double heat;
} Batch;

static BoulderTile part_at(const Batch *batch, Cell cell)
{
    if (batch->terrain != NULL) {
        return boulders_tile_at(batch->boulders, batch->terrain, cell);
    }
    return batch->boulders != NULL ? history_of(batch->boulders, cell).marked
                                   : (BoulderTile){TILE_OPEN, 0};
}

/// The boulder that the tile in `home` is part of.
typedef struct Boulder {
    const Batch *batch;
    Cell home;
    BoulderTile part;
} Boulder;

static int covers(const Boulder *boulder, int x, int y)
{
    const BoulderTile part = part_at(boulder->batch, (Cell){x, y});
    return cell_equals(boulder->home, (Cell){x, y}) || boulder_tile_equals(part, boulder->part);
}

/// How the boulder as a whole is lit in the middle of a tile: more where most of it lies below and
/// to the right, which makes it look round.
static Corner corner_in(const Boulder *boulder, int x, int y)
{
    double light = 0.47;
    for (int step = 1; step <= 2; step++) {
        light += 0.075 * (covers(boulder, x, y + step) - covers(boulder, x, y - step)) +
                 0.035 * (covers(boulder, x + step, y) - covers(boulder, x - step, y));
    }
    const Vec2 middle = cell_centre((Cell){x, y});
    return (Corner){vec2_add(middle, boulder->batch->shift),
                    vec2(middle.x, middle.y - boulder->part.rows),
                    {.r = (float)light, .g = (float)boulder->batch->heat}};
}

/// Draws the dual-grid squares round the four corners of a tile. The four tiles round a corner are
/// numbered in reading order, and bit i of `tiles` is set if tile i is in the boulder:
///
///     0 | 1
///     --+--
///     2 | 3
///
/// They share the square, so only the first of them that is in the boulder draws it.
static void draw_tile(Canvas *canvas, const Batch *batch, Cell cell, BoulderTile part)
{
    const Boulder boulder = {batch, cell, part};
    for (int own = 0; own < 4; own++) {
        // Take the corner at which this tile has the number `own`. Tile 0 is then at x, y.
        const int x = cell.x - own % 2;
        const int y = cell.y - own / 2;
        int tiles = 0;
        for (int i = 0; i < 4; i++) {
            tiles |= covers(&boulder, x + i % 2, y + i / 2) << i;
        }
        const int earlier_tiles = tiles & ((1 << own) - 1);
        if (earlier_tiles == 0) {
            const int kind = TILES[part.tile].strength == STRENGTH_HARD ? HARD_BIT : 0;
            canvas->form = (Form){vec2(x + 1, y + 1 - part.rows), tiles + kind};
            canvas_quad(canvas, corner_in(&boulder, x, y), corner_in(&boulder, x + 1, y),
                        corner_in(&boulder, x + 1, y + 1), corner_in(&boulder, x, y + 1));
        }
    }
}

/// Hard rock goes over brittle, so that the seam between them is the same all along.
static void draw_cells(Canvas *canvas, const Batch *batch, CellRange cells)
{
    for (Strength strength = STRENGTH_BRITTLE; strength <= STRENGTH_HARD; strength++) {
        for (int y = cells.min.y; y <= cells.max.y; y++) {
            for (int x = cells.min.x; x <= cells.max.x; x++) {
                const BoulderTile part = part_at(batch, (Cell){x, y});
                if (TILES[part.tile].strength == strength) {
                    draw_tile(canvas, batch, (Cell){x, y}, part);
                }
            }
        }
    }
}

void boulders_draw(const Boulders *boulders, Canvas *canvas, GLuint pattern, const Scene *scene)
{
    canvas_use(canvas, BRUSH_BOULDER, pattern);
    draw_cells(canvas, &(Batch){boulders, .terrain = &scene->game->terrain}, scene_cells(scene, 1));
}

void boulders_add_target(Boulders *boulders, const Scene *scene, Cell cell)
{
    const BoulderTile part = boulders_tile_at(boulders, &scene->game->terrain, cell);
    if (part.tile != TILE_OPEN && scene_shows(scene, cell_box(cell))) {
        entry_of(boulders, cell)->marked = part;
    }
}

void boulders_draw_targets(Boulders *boulders, Canvas *canvas, GLuint pattern, const Scene *scene,
                           double heat)
{
    const CellRange cells = scene_cells(scene, 1);
    canvas_use(canvas, BRUSH_BOULDER, pattern);
    draw_cells(canvas, &(Batch){boulders, .heat = heat}, cells);
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        for (int x = cells.min.x; x <= cells.max.x; x++) {
            slot_of(boulders, (Cell){x, y})->marked = (BoulderTile){0};
        }
    }
}

Box boulders_slab_box(const Scene *scene, const Slab *slab)
{
    const double age = slab->age - scene->lag;
    const double tremble = age < ROCKFALL_TREMBLE_TICKS ? sin(1.7 * age) : 0;
    return box_moved(slab_box(slab), vec2(TREMBLE_WIDTH * tremble, 0));
}

/// Draws one loose piece, by marking its cells and drawing those. Its seams glow as a warning while
/// it trembles, and cool as it starts to fall.
static void draw_piece(Boulders *boulders, Canvas *canvas, const Scene *scene, const Slab *begin,
                       const Slab *end)
{
    const double age = (begin->age - scene->lag) / ROCKFALL_TREMBLE_TICKS;
    const Batch batch = {
        boulders,
        .shift = vec2_sub(boulders_slab_box(scene, begin).min, cell_box(begin->cell).min),
        .heat = LOOSE_HEAT * real_clamp(real_min(age, 2.1 - 1.1 * age), 0, 1),
    };
    // Only those near the view are marked, or the far end of a long piece would take their entries.
    const Box seen = box_moved(box_grown(view_box(&scene->view), 1), vec2_scale(batch.shift, -1));
    const Box near = box_grown(seen, BOULDERS_REACH);
    Box marked = cell_box(begin->cell);
    for (const Slab *slab = begin; slab < end; slab++) {
        if (box_overlaps(near, cell_box(slab->cell))) {
            CellHistory *entry = entry_of(boulders, slab->cell);
            entry->marked = (BoulderTile){slab->tile, entry->rows_aloft};
            marked = box_union(marked, cell_box(slab->cell));
        }
    }
    if (box_overlaps(seen, marked)) {
        draw_cells(canvas, &batch,
                   terrain_cells_under(&scene->game->terrain, box_intersection(seen, marked)));
    }
    for (const Slab *slab = begin; slab < end; slab++) {
        slot_of(boulders, slab->cell)->marked = (BoulderTile){0};
    }
}

void boulders_draw_loose(Boulders *boulders, Canvas *canvas, GLuint pattern, const Scene *scene)
{
    const Slab *slabs = scene->game->slabs.items;
    const int count = scene->game->slabs.count;
    canvas_use(canvas, BRUSH_BOULDER, pattern);
    for (int first = 0, end = 1; first < count; end++) {
        if (end == count || slabs[end].starts_piece) {
            draw_piece(boulders, canvas, scene, slabs + first, slabs + end);
            first = end;
        }
    }
}

void boulders_draw_sample(Canvas *canvas, GLuint pattern, Cell cell, Tile tile)
{
    if (tile_is_boulder(tile)) {
        canvas_use(canvas, BRUSH_BOULDER, pattern);
        draw_tile(canvas, &(Batch){0}, cell, (BoulderTile){tile, 0});
    }
}

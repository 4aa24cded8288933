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

static Provenance *slot_of(Boulders *boulders, Cell cell)
{
    return &boulders->cells[cell.y % BOULDERS_MEMORY_SIDE][cell.x % BOULDERS_MEMORY_SIDE];
}

static Provenance *entry_of(Boulders *boulders, Cell cell)
{
    Provenance *entry = slot_of(boulders, cell);
    if (!cell_equals(entry->cell, cell)) {
        *entry = (Provenance){.cell = cell};
    }
    return entry;
}

/// `cell` may be outside the map.
static Provenance recall(const Boulders *boulders, Cell cell)
{
    const Provenance entry = boulders->cells[(unsigned)cell.y % BOULDERS_MEMORY_SIDE]
                                            [(unsigned)cell.x % BOULDERS_MEMORY_SIDE];
    return cell_equals(entry.cell, cell) ? entry : (Provenance){0};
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
        Provenance *entry = entry_of(boulders, change->cell);
        if (change->cause == CHANGE_LOOSENED) {
            entry->rows_aloft = entry->rows;
        } else if (change->cause == CHANGE_LANDED) {
            entry->rows = recall(boulders, source).rows_aloft + change->rows;
        }
    }
    boulders->change_hash = changes_hash(game, boulders->change_count);
}

Lump boulders_lump(const Boulders *boulders, const Terrain *terrain, Cell cell)
{
    const Tile tile = terrain_tile(terrain, cell);
    return tile_is_boulder(tile) ? (Lump){tile, recall(boulders, cell).rows} : (Lump){TILE_OPEN, 0};
}

/// The tiles that are being drawn, and how.
typedef struct Mass {
    const Boulders *boulders; ///< NULL for a lone sample.
    const Terrain *terrain;   ///< NULL for those that are marked.
    Vec2 shift;
    double heat;
} Mass;

static Lump lump_at(const Mass *mass, Cell cell)
{
    if (mass->terrain != NULL) {
        return boulders_lump(mass->boulders, mass->terrain, cell);
    }
    return mass->boulders != NULL ? recall(mass->boulders, cell).marked : (Lump){TILE_OPEN, 0};
}

/// The boulder that the tile in `home` is part of.
typedef struct Boulder {
    const Mass *mass;
    Cell home;
    Lump lump;
} Boulder;

static int covers(const Boulder *boulder, int x, int y)
{
    const Lump lump = lump_at(boulder->mass, (Cell){x, y});
    return cell_equals(boulder->home, (Cell){x, y}) || lump_equals(lump, boulder->lump);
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
    return (Corner){vec2_add(middle, boulder->mass->shift),
                    vec2(middle.x, middle.y - boulder->lump.rows),
                    {.r = (float)light, .g = (float)boulder->mass->heat}};
}

/// Draws the squares round the four corners of a tile, but for those that belong to an earlier one.
static void draw_tile(Canvas *canvas, const Mass *mass, Cell cell, Lump lump)
{
    const Boulder boulder = {mass, cell, lump};
    for (int own = 0; own < 4; own++) {
        // Of the four tiles round the corner, in reading order, this is number `own`.
        const int x = cell.x - own % 2;
        const int y = cell.y - own / 2;
        int tiles = 0;
        for (int i = 0; i < 4; i++) {
            tiles |= covers(&boulder, x + i % 2, y + i / 2) << i;
        }
        if (tiles % (1 << own) == 0) {
            const int kind = TILES[lump.tile].strength == STRENGTH_HARD ? HARD_BIT : 0;
            canvas->form = (Form){vec2(x + 1, y + 1 - lump.rows), tiles + kind};
            canvas_quad(canvas, corner_in(&boulder, x, y), corner_in(&boulder, x + 1, y),
                        corner_in(&boulder, x + 1, y + 1), corner_in(&boulder, x, y + 1));
        }
    }
}

/// Hard rock goes over brittle, so that the seam between them is the same all along.
static void draw_cells(Canvas *canvas, const Mass *mass, CellRange cells)
{
    for (Strength strength = STRENGTH_BRITTLE; strength <= STRENGTH_HARD; strength++) {
        for (int y = cells.min.y; y <= cells.max.y; y++) {
            for (int x = cells.min.x; x <= cells.max.x; x++) {
                const Lump lump = lump_at(mass, (Cell){x, y});
                if (TILES[lump.tile].strength == strength) {
                    draw_tile(canvas, mass, (Cell){x, y}, lump);
                }
            }
        }
    }
}

void boulders_draw(const Boulders *boulders, Canvas *canvas, GLuint pattern, const Scene *scene)
{
    canvas_use(canvas, BRUSH_BOULDER, pattern);
    draw_cells(canvas, &(Mass){boulders, .terrain = &scene->game->terrain}, scene_cells(scene, 1));
}

void boulders_doom(Boulders *boulders, const Scene *scene, Cell cell)
{
    const Lump lump = boulders_lump(boulders, &scene->game->terrain, cell);
    if (lump.tile != TILE_OPEN && scene_shows(scene, cell_box(cell))) {
        entry_of(boulders, cell)->marked = lump;
    }
}

void boulders_draw_doomed(Boulders *boulders, Canvas *canvas, GLuint pattern, const Scene *scene,
                          double heat)
{
    const CellRange cells = scene_cells(scene, 1);
    canvas_use(canvas, BRUSH_BOULDER, pattern);
    draw_cells(canvas, &(Mass){boulders, .heat = heat}, cells);
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        for (int x = cells.min.x; x <= cells.max.x; x++) {
            slot_of(boulders, (Cell){x, y})->marked = (Lump){0};
        }
    }
}

Box boulders_slab_box(const Scene *scene, const Slab *slab)
{
    const double age = slab->age - scene->lag;
    const double tremble = age < ROCKFALL_TREMBLE_TICKS ? sin(1.7 * age) : 0;
    return box_moved(slab_box(slab), vec2(TREMBLE_WIDTH * tremble, 0));
}

/// Its seams glow as a warning while it trembles, and cool as it starts to fall.
static void draw_piece(Boulders *boulders, Canvas *canvas, const Scene *scene, const Slab *begin,
                       const Slab *end)
{
    const double age = (begin->age - scene->lag) / ROCKFALL_TREMBLE_TICKS;
    const Mass mass = {
        boulders,
        .shift = vec2_sub(boulders_slab_box(scene, begin).min, cell_box(begin->cell).min),
        .heat = LOOSE_HEAT * real_clamp(real_min(age, 2.1 - 1.1 * age), 0, 1),
    };
    // Only those near the view are marked, or the far end of a long piece would take their entries.
    const Box seen = box_moved(box_grown(view_box(&scene->view), 1), vec2_scale(mass.shift, -1));
    const Box near = box_grown(seen, BOULDERS_REACH);
    Box marked = cell_box(begin->cell);
    for (const Slab *slab = begin; slab < end; slab++) {
        if (box_overlaps(near, cell_box(slab->cell))) {
            Provenance *entry = entry_of(boulders, slab->cell);
            entry->marked = (Lump){slab->tile, entry->rows_aloft};
            marked = box_union(marked, cell_box(slab->cell));
        }
    }
    if (box_overlaps(seen, marked)) {
        draw_cells(canvas, &mass,
                   terrain_cells_under(&scene->game->terrain, box_intersection(seen, marked)));
    }
    for (const Slab *slab = begin; slab < end; slab++) {
        slot_of(boulders, slab->cell)->marked = (Lump){0};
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
        draw_tile(canvas, &(Mass){0}, cell, (Lump){tile, 0});
    }
}

#include "render/world/still.h"

#include "render/world/flora.h"

/// All that the pages need to know of a tile.
static Lump lump_at(const Still *still, Cell cell)
{
    const Tile tile = rock_tile(&still->rock, cell);
    return tile_is_boulder(tile)
               ? boulders_lump(still->boulders, &still->rock.scene->game->terrain, cell)
               : (Lump){tile, 0};
}

static Hash page_key(void *context, CellRange cells)
{
    const Still *still = context;
    const Box page = box_union(cell_box(cells.min), cell_box(cells.max));
    Hash key = HASH_INTS(0, still->rock.scene->game->level->chapter, still->flora->cell_pixels);
    for (int i = 0; i < still->murals->count; i++) {
        const Mural *mural = &still->murals->items[i];
        key = box_overlaps(page, mural->box) ? hash_bits(key, mural->keys[MURAL_SHARP]) : key;
    }
    for (int y = cells.min.y - ROCK_REACH; y <= cells.max.y + ROCK_REACH; y++) {
        const int rows_off = int_max(cells.min.y - y, y - cells.max.y);
        for (int x = cells.min.x - ROCK_REACH; x <= cells.max.x + ROCK_REACH; x++) {
            // Only bedrock matters from afar, so that a shot has few pages painted again.
            const int off = int_max(rows_off, int_max(cells.min.x - x, x - cells.max.x));
            const Lump lump = lump_at(still, (Cell){x, y});
            const bool counts = off <= BOULDERS_REACH || tile_is_bedrock(lump.tile);
            // A polynomial hash, as this runs for thousands of tiles in every frame.
            key = key * 0x100000001b3U + (counts ? (Hash)(lump.tile + 256 * lump.rows) : 0);
        }
    }
    return key;
}

static void paint_page(void *context, Canvas *canvas)
{
    const Still *still = context;
    Scene page = *still->rock.scene;
    page.view = canvas->view;
    for (int i = 0; i < still->murals->count; i++) {
        const Mural *mural = &still->murals->items[i];
        if (scene_shows(&page, mural->box)) {
            still->murals->draw(still->murals->context, &page, mural->entity, MURAL_SHARP);
        }
    }
    boulders_draw(still->boulders, canvas, still->rock.pattern, &page);
    rock_draw(&(Rock){&page, still->rock.sky, still->rock.pattern}, canvas);
    flora_draw_still(canvas, still->flora, &page);
}

void still_update(Still still, Pages *pages, Canvas *canvas)
{
    pages_update(pages, canvas, (PageSource){&still, page_key, paint_page});
}

/// The rectangles are laid in coats, each over the squares that need it. The squares are centred on
/// the corners of tiles, so that all which strays a little past the rock's edge is in those that
/// the edge runs through.
typedef enum Coat {
    COAT_PAGES,
    COAT_LIGHT,       ///< It multiplies, so it leaves the clear pixels of the pages clear.
    COAT_HAZE_BEHIND, ///< Where the pages are partly clear.
    COAT_HAZE,
    COAT_COUNT,
} Coat;

static bool is_in_mural(const Murals *murals, Cell corner)
{
    const Box square = box_around(vec2(corner.x, corner.y), vec2(0.5, 0.5));
    for (int i = 0; i < murals->count; i++) {
        if (box_overlaps(square, murals->items[i].box)) {
            return true;
        }
    }
    return false;
}

static bool needs_coat(const Still *still, const Shading *shading, Cell corner, Coat coat)
{
    const Lump first = lump_at(still, corner);
    bool is_empty = true;
    bool is_full = first.tile == TILE_ROCK || tile_is_boulder(first.tile);
    for (int i = 0; i < 4; i++) {
        const Lump lump = lump_at(still, (Cell){corner.x - i % 2, corner.y - i / 2});
        is_empty &= !tile_blocks(lump.tile) || tile_is_glazing(lump.tile);
        is_full &= lump_equals(lump, first);
    }
    is_empty = is_empty && !is_in_mural(still->murals, corner);
    if (coat == COAT_LIGHT) {
        return !is_empty && shading_is_lit(shading, corner);
    }
    return coat == COAT_HAZE ? is_empty : !is_empty && (coat == COAT_PAGES || !is_full);
}

static void lay_coat(Canvas *canvas, Box box, Coat coat, const Pages *pages, const Shading *shading,
                     GLuint haze)
{
    if (coat == COAT_PAGES) {
        pages_draw(pages, canvas, box);
    } else if (coat == COAT_LIGHT) {
        shading_draw(shading, canvas, box);
    } else {
        canvas_use(canvas, coat == COAT_HAZE ? BRUSH_COPY : BRUSH_UNDERLAY, haze);
        canvas_box(canvas, box, view_box_to_target(&canvas->view, box), (Colour){0});
    }
}

void still_draw(Still still, const Pages *pages, Canvas *canvas, const Shading *shading,
                GLuint haze)
{
    const View *view = &canvas->view;
    const Box seen = view_box(view);
    const double half = floor(view->scale / 2) / view->scale; // On a whole pixel.
    const Cell first = cell_at(vec2_add(seen.min, vec2(half, half)));
    const Cell last = cell_at(vec2_add(seen.max, vec2(half, half)));
    for (Coat coat = 0; coat < COAT_COUNT; coat++) {
        for (int y = first.y; y <= last.y; y++) {
            for (int x = first.x; x <= last.x; x++) {
                const int start = x;
                while (x <= last.x && needs_coat(&still, shading, (Cell){x, y}, coat)) {
                    x++;
                }
                const Box run = {{start - half, y - half}, {x - half, y + 1 - half}};
                if (x > start && box_overlaps(run, seen)) {
                    lay_coat(canvas, box_intersection(run, seen), coat, pages, shading, haze);
                }
            }
        }
    }
    canvas_submit(canvas);
}

// With no graphics card, a rectangle that is copied costs a tenth of one that is shaded. So the
// rock is painted once, into pages, and each frame is put together from rectangles: of those pages,
// of a small light map, and of the haze.
#include "render/world/scenery.h"

#include "render/world/flora.h"
#include "render/world/rock.h"

#define LIFT_GAIN 1.1

bool scenery_load(Scenery *scenery, Canvas *canvas, const char *data_folder, Report *report)
{
    return rock_make_pattern(&scenery->rock_pattern, canvas, report) &&
           sheet_load(&scenery->flora, data_folder, FLORA_SHEET, FLORA_SHEET_COLUMNS, report);
}

void scenery_destroy(Scenery *scenery, const Gl *gl)
{
    haze_destroy(&scenery->haze, gl);
    target_destroy(gl, &scenery->rock_pattern);
    pages_destroy(&scenery->pages, gl);
    sheet_destroy(&scenery->flora, gl);
    shading_destroy(&scenery->shading, gl);
}

bool scenery_fit(Scenery *scenery, const Gl *gl, const View *view, int sprite_scale, Report *report)
{
    shading_fit(&scenery->shading, gl, view);
    return pages_fit(&scenery->pages, gl, view, report) &&
           sheet_fit(&scenery->flora, gl, sprite_scale, report) &&
           haze_fit(&scenery->haze, gl, &(View){.scale = sprite_scale, .size = view->size}, report);
}

typedef struct Still {
    const Scenery *scenery;
    Rock rock;
} Still;

static Still still_of(const Scenery *scenery, const Scene *scene)
{
    return (Still){scenery, {scene, &scenery->sky, scenery->rock_pattern.texture.id}};
}

/// All that the pages show of a tile. Rock is bare beside a few of the tiles that they do not show.
static Lump still_lump(const Still *still, Cell cell)
{
    const Tile tile = rock_tile(&still->rock, cell);
    return tile == TILE_ROCK || !tile_blocks(tile) || tile_is_glazing(tile) || tile_is_bedrock(tile)
               ? (Lump){tile, 0}
               : boulders_lump(&still->scenery->boulders, &still->rock.scene->game->terrain, cell);
}

static Hash page_key(void *context, CellRange cells)
{
    const Still *still = context;
    Hash key =
        HASH_INTS(0, still->rock.scene->game->level->chapter, still->scenery->flora.cell_pixels);
    for (int y = cells.min.y - ROCK_REACH; y <= cells.max.y + ROCK_REACH; y++) {
        for (int x = cells.min.x - ROCK_REACH; x <= cells.max.x + ROCK_REACH; x++) {
            // Only bedrock matters from afar, so that a shot has few pages painted again.
            const bool is_near =
                x >= cells.min.x - BOULDERS_REACH && x <= cells.max.x + BOULDERS_REACH &&
                y >= cells.min.y - BOULDERS_REACH && y <= cells.max.y + BOULDERS_REACH;
            const Lump lump = still_lump(still, (Cell){x, y});
            const bool counts = is_near || tile_is_bedrock(lump.tile);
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
    const Rock rock = still_of(still->scenery, &page).rock;
    boulders_draw(&still->scenery->boulders, canvas, rock.pattern, &page);
    rock_draw(&rock, canvas);
    flora_draw_still(canvas, &still->scenery->flora, &page);
}

void scenery_begin(Scenery *scenery, Canvas *canvas, const Scene *scene)
{
    // The game stops at the goal, which a quick player reaches while the Eye is still fading.
    const double daylight = eye_daylight(scene->game);
    scenery->sky.daylight = scene->is_ending && daylight > 0 ? 1 : daylight;
    boulders_follow(&scenery->boulders, scene->game);
    Still still = still_of(scenery, scene);
    pages_update(&scenery->pages, canvas, (PageSource){&still, page_key, paint_page});
    haze_draw(&scenery->haze, canvas, scene, &scenery->sky, scenery->pages.version);
}

void scenery_light(Scenery *scenery, Canvas *canvas, const Scene *scene, const Lights *lights,
                   Spotlights *spotlights)
{
    shading_begin(&scenery->shading, scene, &scenery->sky);
    air_dust_scatter(&scenery->dust, scene);
    for (int i = 0; i < spotlights->count; i++) {
        Light light = spotlights_clip(spotlights, scene->game, i);
        shading_soak(&scenery->shading, &scene->game->terrain, &light, &spotlights->fan);
        air_dust_catch(&scenery->dust, &light, &spotlights->fan);
        light.colour = colour_faded(light.colour, LIFT_GAIN);
        light_draw(&light, &spotlights->fan, canvas, BRUSH_LIFT);
    }
    for (int i = 0; i < lights->count; i++) {
        shading_soak(&scenery->shading, &scene->game->terrain, &lights->items[i], &lights->fans[i]);
        air_dust_catch(&scenery->dust, &lights->items[i], &lights->fans[i]);
        light_draw(&lights->items[i], &lights->fans[i], canvas, BRUSH_LIGHT);
    }
    flora_draw_glow(canvas, scene);
    canvas_flush(canvas);
    shading_end(&scenery->shading, canvas->gl);
}

/// The rectangles are laid in coats, each over the squares that need it. The squares are centred on
/// the corners of tiles, so that all which strays a little past the rock's edge is in those that
/// the edge runs through.
typedef enum Coat {
    COAT_ROCK,
    COAT_LIGHT,       ///< It multiplies, so it leaves the clear pixels of the pages clear.
    COAT_HAZE_BEHIND, ///< Where the rock's edge runs.
    COAT_HAZE,
    COAT_COUNT,
} Coat;

static bool needs_coat(const Still *still, Cell corner, Coat coat)
{
    const Lump first = still_lump(still, corner);
    bool is_empty = true;
    bool is_full = first.tile == TILE_ROCK || TILES[first.tile].strength != STRENGTH_UNBREAKABLE;
    for (int i = 0; i < 4; i++) {
        const Lump lump = still_lump(still, (Cell){corner.x - i % 2, corner.y - i / 2});
        is_empty &= !tile_blocks(lump.tile) || tile_is_glazing(lump.tile);
        is_full &= lump.tile == first.tile && lump.rows == first.rows;
    }
    if (coat == COAT_LIGHT) {
        return !is_empty && shading_is_lit(&still->scenery->shading, corner);
    }
    return coat == COAT_HAZE ? is_empty : !is_empty && (coat == COAT_ROCK || !is_full);
}

static void lay_coat(const Scenery *scenery, Canvas *canvas, Box box, Coat coat)
{
    if (coat == COAT_ROCK) {
        pages_draw(&scenery->pages, canvas, box);
    } else if (coat == COAT_LIGHT) {
        const Shading *shading = &scenery->shading;
        canvas_use(canvas, BRUSH_BRIGHTEN, shading->map.id);
        canvas_box(canvas, box, (Box){shading_uv(shading, box.min), shading_uv(shading, box.max)},
                   (Colour){0});
    } else {
        const Box uv = {view_to_target(&canvas->view, box.min),
                        view_to_target(&canvas->view, box.max)};
        canvas_use(canvas, coat == COAT_HAZE ? BRUSH_COPY : BRUSH_UNDERLAY,
                   scenery->haze.picture.texture.id);
        canvas_box(canvas, box, uv, (Colour){0});
    }
}

void scenery_draw(const Scenery *scenery, Canvas *canvas, const Scene *scene)
{
    const Still still = still_of(scenery, scene);
    const Box seen = view_box(&scene->view);
    const double half = floor(scene->view.scale / 2) / scene->view.scale; // On a whole pixel.
    const Cell first = cell_at(vec2_add(seen.min, vec2(half, half)));
    const Cell last = cell_at(vec2_add(seen.max, vec2(half, half)));
    for (Coat coat = 0; coat < COAT_COUNT; coat++) {
        for (int y = first.y; y <= last.y; y++) {
            for (int x = first.x; x <= last.x; x++) {
                const int start = x;
                while (x <= last.x && needs_coat(&still, (Cell){x, y}, coat)) {
                    x++;
                }
                const Box run = {{start - half, y - half}, {x - half, y + 1 - half}};
                if (x > start && box_overlaps(run, seen)) {
                    lay_coat(scenery, canvas, box_intersection(run, seen), coat);
                }
            }
        }
    }
    canvas_flush(canvas);
}

#include "render/world/static_layer.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "render/world/flora.h"

// Larger pages make a frame that scrolls uneven, and smaller ones spend more on their margins.
#define PAGE_PIXELS 144.0

#define KEY_MULTIPLIER 0x100000001b3U // The 64-bit prime of the FNV hash.

// ---- What is on a page ----

/// All that a page's picture depends on in one tile.
static BoulderTile part_at(const StaticContent *content, Cell cell)
{
    const Tile tile = rock_tile(&content->rock, cell);
    return tile_is_boulder(tile)
               ? boulders_tile_at(content->boulders, &content->rock.scene->game->terrain, cell)
               : (BoulderTile){tile, 0};
}

/// Hashes all that the picture of `cells` depends on.
static Hash page_key(const StaticContent *content, CellRange cells)
{
    const Box page = cell_range_box(cells);
    Hash key = HASH_INTS(0, content->rock.scene->game->level->chapter, content->flora->cell_pixels);
    for (int i = 0; i < content->bakes->count; i++) {
        const Bake *bake = &content->bakes->items[i];
        key = box_overlaps(page, bake->box) ? hash_bits(key, bake->sharp_key) : key;
    }
    for (int y = cells.min.y - ROCK_REACH; y <= cells.max.y + ROCK_REACH; y++) {
        const int rows_off = int_max(cells.min.y - y, y - cells.max.y);
        for (int x = cells.min.x - ROCK_REACH; x <= cells.max.x + ROCK_REACH; x++) {
            // Only bedrock matters from afar, so that a shot has few pages painted again.
            const int off = int_max(rows_off, int_max(cells.min.x - x, x - cells.max.x));
            const BoulderTile part = part_at(content, (Cell){x, y});
            const bool counts = off <= BOULDERS_REACH || tile_is_bedrock(part.tile);
            // A polynomial hash, as this runs for thousands of tiles in every frame.
            key = key * KEY_MULTIPLIER +
                  (counts ? (Hash)(part.tile + (UINT8_MAX + 1) * part.rows) : 0);
        }
    }
    return key;
}

/// Paints what the canvas's view shows, onto clear pixels.
static void paint_content(const StaticContent *content, Canvas *canvas)
{
    Scene page = *content->rock.scene;
    page.view = canvas->view;
    for (int i = 0; i < content->bakes->count; i++) {
        const Bake *bake = &content->bakes->items[i];
        if (scene_shows(&page, bake->box)) {
            drawables_draw_one(content->bakes->context, &page, bake->entity, PASS_BAKE_SHARP);
        }
    }
    boulders_draw(content->boulders, canvas, content->rock.pattern, &page);
    rock_draw(&(Rock){&page, content->rock.sky, content->rock.pattern}, canvas);
    flora_draw_static(canvas, content->flora, &page);
}

// ---- The cache of pages ----

bool static_layer_fit(StaticLayer *layer, const Gl *gl, const View *view, Report *report)
{
    const int scale = (int)view->scale;
    assert(scale == view->scale);
    const int side = real_ceil(PAGE_PIXELS / scale);
    const int pixels = side * scale;
    const int columns = view->size.width / pixels + 2;
    const int rows = view->size.height / pixels + 2;
    if (scale == layer->scale && columns <= layer->columns && rows <= layer->rows) {
        return true;
    }
    static_layer_destroy(layer, gl);
    if (!target_resize(gl, &layer->slots, (Size){columns * pixels, rows * pixels}, report)) {
        return false;
    }
    // They are copied texel for pixel, so a filter would only cost time.
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    Hash *keys = memory_alloc((size_t)columns * (size_t)rows, sizeof *keys);
    *layer = (StaticLayer){layer->slots, keys, columns, rows, side, scale};
    return true;
}

void static_layer_destroy(StaticLayer *layer, const Gl *gl)
{
    target_destroy(gl, &layer->slots);
    free(layer->keys);
    *layer = (StaticLayer){0};
}

static int wrapped(int index, int count)
{
    return (index % count + count) % count;
}

static Cell slot_of(const StaticLayer *layer, Cell page)
{
    return (Cell){wrapped(page.x, layer->columns), wrapped(page.y, layer->rows)};
}

/// Gives the page its slot, and returns whether it must be painted.
static bool claim(StaticLayer *layer, const StaticContent *content, Cell page)
{
    const Cell first = {page.x * layer->side, page.y * layer->side};
    const CellRange cells = {first, {first.x + layer->side - 1, first.y + layer->side - 1}};
    const Hash key = HASH_INTS(page_key(content, cells), page.x, page.y);
    const Cell slot = slot_of(layer, page);
    Hash *held = &layer->keys[slot.y * layer->columns + slot.x];
    const bool is_stale = *held != key;
    *held = key;
    return is_stale;
}

/// Paints `count` pages of a row as one, which spares most of the work on their margins.
static void paint_pages(const StaticLayer *layer, Canvas *canvas, const StaticContent *content,
                        Cell first, int count)
{
    const Cell slot = slot_of(layer, first);
    const int pixels = layer->side * layer->scale;
    assert(slot.x + count <= layer->columns);
    canvas->gl->BindFramebuffer(GL_FRAMEBUFFER, layer->slots.framebuffer);
    canvas->gl->Viewport(slot.x * pixels, (layer->rows - 1 - slot.y) * pixels, count * pixels,
                         pixels);
    canvas->view = (View){
        vec2_scale(vec2(first.x, first.y), layer->side), layer->scale, {count * pixels, pixels}};
    canvas_use(canvas, BRUSH_FILL, 0);
    canvas_box(canvas, view_box(&canvas->view), (Box){0}, (Colour){0});
    paint_content(content, canvas);
    canvas_flush(canvas);
}

void static_layer_update(StaticLayer *layer, Canvas *canvas, const StaticContent *content)
{
    const View view = canvas->view;
    // Half a pixel in, so that a page which only touches the view is left out.
    const Box seen = box_grown(view_box(&view), -0.5 / view.scale);
    const Cell first = cell_at(vec2_scale(seen.min, 1.0 / layer->side));
    const Cell last = cell_at(vec2_scale(seen.max, 1.0 / layer->side));
    canvas_flush(canvas);
    for (int y = first.y; y <= last.y; y++) {
        int waiting = 0; // How many pages just before this one are still to be painted.
        for (int x = first.x; x <= last.x + 1; x++) {
            const bool is_stale = x <= last.x && claim(layer, content, (Cell){x, y});
            if (waiting > 0 && (!is_stale || wrapped(x, layer->columns) == 0)) {
                paint_pages(layer, canvas, content, (Cell){x - waiting, y}, waiting);
                waiting = 0;
            }
            waiting += is_stale;
        }
    }
    canvas->view = view;
}

// ---- Composing a frame ----

/// Copies the pages' picture of `box`, which must be in view and lie on whole pixels.
static void copy_pages(const StaticLayer *layer, Canvas *canvas, Box box)
{
    // The box is cut wherever the slots wrap round.
    const Vec2 period = {layer->columns * layer->side, layer->rows * layer->side};
    canvas_use(canvas, BRUSH_COPY, layer->slots.texture.id);
    for (int row = real_floor(box.min.y / period.y); row * period.y < box.max.y; row++) {
        for (int column = real_floor(box.min.x / period.x); column * period.x < box.max.x;
             column++) {
            const Vec2 start = {column * period.x, row * period.y};
            const Box part = box_intersection(box, (Box){start, vec2_add(start, period)});
            const Box in = box_moved(part, vec2_scale(start, -1));
            const Box uv = {{in.min.x / period.x, 1 - in.min.y / period.y},
                            {in.max.x / period.x, 1 - in.max.y / period.y}};
            canvas_box(canvas, part, uv, (Colour){0});
        }
    }
}

/// A frame is composed in these steps, each over only the squares that need it. The squares are
/// centred on the corners of tiles. So whatever strays a little past the rock's edge still lies in
/// a square that the edge runs through.
typedef enum Step {
    STEP_PAGES,
    STEP_LIGHT,       ///< It multiplies, so it leaves the clear pixels of the pages clear.
    STEP_HAZE_BEHIND, ///< Where the pages are partly clear.
    STEP_HAZE,        ///< Where they are wholly clear.
    STEP_COUNT,
} Step;

static bool is_in_bake(const Bakes *bakes, Cell corner)
{
    const Box square = box_around(vec2(corner.x, corner.y), vec2(0.5, 0.5));
    for (int i = 0; i < bakes->count; i++) {
        if (box_overlaps(square, bakes->items[i].box)) {
            return true;
        }
    }
    return false;
}

/// Looks at the four tiles round `corner`. Where none is drawn in the layer, the square needs only
/// the haze. Where all are one mass of rock, it needs only the pages and their light.
static bool needs_step(const StaticContent *content, const LightMap *light_map, Cell corner,
                       Step step)
{
    const BoulderTile first = part_at(content, corner);
    bool is_empty = true;
    bool is_full = first.tile == TILE_ROCK || tile_is_boulder(first.tile);
    for (int i = 0; i < 4; i++) {
        const BoulderTile part = part_at(content, (Cell){corner.x - i % 2, corner.y - i / 2});
        is_empty &= !tile_blocks(part.tile) || tile_is_glazing(part.tile);
        is_full &= boulder_tile_equals(part, first);
    }
    is_empty = is_empty && !is_in_bake(content->bakes, corner);
    if (step == STEP_LIGHT) {
        return !is_empty && light_map_is_lit(light_map, corner);
    }
    return step == STEP_HAZE ? is_empty : !is_empty && (step == STEP_PAGES || !is_full);
}

static void draw_step(Canvas *canvas, Box box, Step step, const StaticLayer *layer,
                      const LightMap *light_map, GLuint haze)
{
    if (step == STEP_PAGES) {
        copy_pages(layer, canvas, box);
    } else if (step == STEP_LIGHT) {
        light_map_draw(light_map, canvas, box);
    } else {
        canvas_use(canvas, step == STEP_HAZE ? BRUSH_COPY : BRUSH_UNDERLAY, haze);
        canvas_box(canvas, box, view_box_to_target(&canvas->view, box), (Colour){0});
    }
}

void static_layer_draw(const StaticLayer *layer, Canvas *canvas, const StaticContent *content,
                       const LightMap *light_map, GLuint haze)
{
    const View *view = &canvas->view;
    const Box seen = view_box(view);
    const double half = floor(view->scale / 2) / view->scale; // On a whole pixel.
    const Cell first = cell_at(vec2_add(seen.min, vec2(half, half)));
    const Cell last = cell_at(vec2_add(seen.max, vec2(half, half)));
    for (Step step = 0; step < STEP_COUNT; step++) {
        for (int y = first.y; y <= last.y; y++) {
            for (int x = first.x; x <= last.x; x++) {
                const int start = x;
                while (x <= last.x && needs_step(content, light_map, (Cell){x, y}, step)) {
                    x++;
                }
                const Box run = {{start - half, y - half}, {x - half, y + 1 - half}};
                if (x > start && box_overlaps(run, seen)) {
                    draw_step(canvas, box_intersection(run, seen), step, layer, light_map, haze);
                }
            }
        }
    }
    canvas_submit(canvas);
}

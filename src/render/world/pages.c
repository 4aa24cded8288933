#include "render/world/pages.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"

// Larger pages make a frame that scrolls uneven, and smaller ones spend more on their margins.
#define PAGE_PIXELS 144.0

bool pages_fit(Pages *pages, const Gl *gl, const View *view, Report *report)
{
    const int scale = (int)view->scale;
    assert(scale == view->scale);
    const int side = real_ceil(PAGE_PIXELS / scale);
    const int pixels = side * scale;
    const int columns = view->size.width / pixels + 2;
    const int rows = view->size.height / pixels + 2;
    if (scale == pages->scale && columns <= pages->columns && rows <= pages->rows) {
        return true;
    }
    pages_destroy(pages, gl);
    if (!target_resize(gl, &pages->slots, (Size){columns * pixels, rows * pixels}, report)) {
        return false;
    }
    // They are copied texel for pixel, so a filter would only cost time.
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    Hash *keys = memory_alloc((size_t)columns * (size_t)rows, sizeof *keys);
    *pages = (Pages){pages->slots, keys, columns, rows, side, scale};
    return true;
}

void pages_destroy(Pages *pages, const Gl *gl)
{
    target_destroy(gl, &pages->slots);
    free(pages->keys);
    *pages = (Pages){0};
}

static int wrapped(int index, int count)
{
    return (index % count + count) % count;
}

static Cell slot_of(const Pages *pages, Cell page)
{
    return (Cell){wrapped(page.x, pages->columns), wrapped(page.y, pages->rows)};
}

/// Gives the page its slot, and returns whether it must be painted.
static bool claim(Pages *pages, PageSource source, Cell page)
{
    const Cell first = {page.x * pages->side, page.y * pages->side};
    const CellRange cells = {first, {first.x + pages->side - 1, first.y + pages->side - 1}};
    const Hash key = HASH_INTS(source.key(source.context, cells), page.x, page.y);
    const Cell slot = slot_of(pages, page);
    Hash *held = &pages->keys[slot.y * pages->columns + slot.x];
    if (*held == key) {
        return false;
    }
    *held = key;
    return true;
}

/// Paints `count` pages of a row as one, which spares most of the work on their margins.
static void paint(const Pages *pages, Canvas *canvas, PageSource source, Cell first, int count)
{
    const Cell slot = slot_of(pages, first);
    const int pixels = pages->side * pages->scale;
    assert(slot.x + count <= pages->columns);
    canvas->gl->BindFramebuffer(GL_FRAMEBUFFER, pages->slots.framebuffer);
    canvas->gl->Viewport(slot.x * pixels, (pages->rows - 1 - slot.y) * pixels, count * pixels,
                         pixels);
    canvas->view = (View){
        vec2_scale(vec2(first.x, first.y), pages->side), pages->scale, {count * pixels, pixels}};
    canvas_use(canvas, BRUSH_FILL, 0);
    canvas_box(canvas, view_box(&canvas->view), (Box){0}, (Colour){0});
    source.paint(source.context, canvas);
    canvas_flush(canvas);
}

void pages_update(Pages *pages, Canvas *canvas, PageSource source)
{
    const View view = canvas->view;
    // Half a pixel in, so that a page which only touches the view is left out.
    const Box seen = box_grown(view_box(&view), -0.5 / view.scale);
    const Cell first = cell_at(vec2_scale(seen.min, 1.0 / pages->side));
    const Cell last = cell_at(vec2_scale(seen.max, 1.0 / pages->side));
    canvas_flush(canvas);
    for (int y = first.y; y <= last.y; y++) {
        int waiting = 0; // How many pages just before this one are still to be painted.
        for (int x = first.x; x <= last.x + 1; x++) {
            const bool is_stale = x <= last.x && claim(pages, source, (Cell){x, y});
            if (waiting > 0 && (!is_stale || wrapped(x, pages->columns) == 0)) {
                paint(pages, canvas, source, (Cell){x - waiting, y}, waiting);
                waiting = 0;
            }
            waiting += is_stale;
        }
    }
    canvas->view = view;
}

void pages_draw(const Pages *pages, Canvas *canvas, Box box)
{
    // The box is cut wherever the slots wrap round.
    const Vec2 period = {pages->columns * pages->side, pages->rows * pages->side};
    canvas_use(canvas, BRUSH_COPY, pages->slots.texture.id);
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

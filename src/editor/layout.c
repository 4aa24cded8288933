#include "editor/layout.h"

#include "render/camera.h"
#include "render/ui/ui.h"

// ---- The bars ----

static const double LEFT_WIDTH = 4.6;
static const double RIGHT_WIDTH = 8.15;     // Holds the longest name of a setting.
static const double LEAST_MAP_WIDTH = 12.8; // In a narrow window, the right bar gives way.
static const double BAR_HEIGHT = 0.8;
static const double TITLE_WIDTH = 1.3;
static const double MENU_WIDTH = 7.0;
static const double SWATCH_HEIGHT = 1.0;
static const double VALUE_WIDTH = 1.5;

static Box first_row(Box bar, double top, double height)
{
    return (Box){{bar.min.x + LAYOUT_MARGIN, top}, {bar.max.x - LAYOUT_MARGIN, top + height}};
}

Layout layout_of(Size window)
{
    const View page = ui_view(window);
    const Box all = view_box(&page);
    const double top = all.min.y;
    const double right =
        real_max(all.max.x - RIGHT_WIDTH, all.min.x + LEFT_WIDTH + LEAST_MAP_WIDTH);
    Layout layout = {
        .left = {all.min, {all.min.x + LEFT_WIDTH, all.max.y}},
        .right = {{right, top}, all.max},
    };
    layout.top = (Box){{layout.left.max.x, top}, {right, top + BAR_HEIGHT}};
    layout.status = (Box){{layout.left.max.x, all.max.y - BAR_HEIGHT}, {right, all.max.y}};
    layout.map = (Box){{layout.left.max.x, layout.top.max.y}, {right, layout.status.min.y}};
    for (int i = 0; i < MENU_COUNT; i++) {
        const Vec2 corner = {layout.top.min.x + i * TITLE_WIDTH, top + 0.1};
        const Vec2 below = {corner.x, layout.top.max.y + 0.1};
        layout.menus[i] = (Box){corner, vec2_add(corner, vec2(TITLE_WIDTH, LAYOUT_ROW))};
        layout.menu_items[i] = (Box){below, vec2_add(below, vec2(MENU_WIDTH, LAYOUT_ROW))};
    }
    layout.tools = first_row(layout.left, top + 0.2, LAYOUT_ROW);
    layout.palette = first_row(layout.left, top + 5.15, SWATCH_HEIGHT);
    layout.commands = first_row(layout.left, top + 12.45, LAYOUT_ROW);
    layout.settings = first_row(layout.right, top + 0.95, LAYOUT_ROW);
    layout.keys = first_row(layout.right, top + 12.45, LAYOUT_ROW);
    layout.problems = first_row(layout.map, layout.map.min.y + 0.15, LAYOUT_ROW);
    return layout;
}

int layout_row_at(Box first, int count, Vec2 point)
{
    for (int i = 0; i < count; i++) {
        if (layout_holds(layout_row(first, i), point)) {
            return i;
        }
    }
    return -1;
}

SettingBoxes layout_setting(Box row)
{
    const Box more = {{row.max.x - LAYOUT_ROW, row.min.y}, row.max};
    const Box value = {{more.min.x - VALUE_WIDTH, row.min.y}, {more.min.x, row.max.y}};
    const Box less = box_moved(more, vec2(-VALUE_WIDTH - LAYOUT_ROW, 0));
    const Box name = {{row.min.x + 0.1, row.min.y}, {less.min.x, row.max.y}};
    return (SettingBoxes){name, less, value, more};
}

// ---- The viewport ----

static const double REVEAL_MARGIN = 1.5;

/// As shares of the scale of play.
static const double ZOOMS[] = {0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.8, 1, 1.3, 1.7};

enum {
    ZOOM_FOR_LARGE_MAPS = 4,
    ZOOM_FOR_PAINTING = 6,
    ZOOM_OF_PLAY = 8,
};

/// The pixels that the bars leave for the map.
static Box room_in(Size window)
{
    const View page = ui_view(window);
    const Box map = layout_of(window).map;
    return (Box){view_to_pixels(&page, map.min), view_to_pixels(&page, map.max)};
}

static double scale_of(Size window, int zoom)
{
    return real_max(2, round(ZOOMS[zoom] * camera_scale(window)));
}

/// Works out the view from the centre and the zoom. Its corner lies on a whole pixel, so that tiles
/// stay sharp.
static void place_view(Viewport *viewport)
{
    View *view = &viewport->view;
    view->scale = scale_of(view->size, viewport->zoom);
    const Vec2 corner =
        vec2_sub(vec2_scale(viewport->centre, view->scale), box_centre(room_in(view->size)));
    view->corner = vec2_scale(vec2(round(corner.x), round(corner.y)), 1 / view->scale);
}

void viewport_fit(Viewport *viewport, Size window, const Level *level)
{
    viewport->view.size = window;
    viewport->centre = vec2(real_clamp(viewport->centre.x, 0, level->width),
                            real_clamp(viewport->centre.y, 0, level->height));
    place_view(viewport);
}

void viewport_show_all(Viewport *viewport, Size window, const Level *level, Cell cell)
{
    const Box room = room_in(window);
    const double largest = real_min((room.max.x - room.min.x) / level->width,
                                    (room.max.y - room.min.y) / level->height);
    int zoom = ZOOM_OF_PLAY;
    while (zoom >= 0 && scale_of(window, zoom) > largest) {
        zoom--;
    }
    viewport->zoom = zoom >= 0 ? zoom : ZOOM_FOR_LARGE_MAPS;
    viewport->centre =
        zoom >= 0 ? vec2(level->width / 2.0, level->height / 2.0) : cell_centre(cell);
    viewport_fit(viewport, window, level);
}

/// As near to `wanted` as a view that reaches `reach` each way can be while it wastes no room.
static double centre_within(double wanted, double reach, int length)
{
    const double margin = real_min(reach - REVEAL_MARGIN, length / 2.0);
    return real_clamp(wanted, margin, length - margin);
}

void viewport_close_in(Viewport *viewport, const Level *level, Cell cell)
{
    if (viewport->zoom < ZOOM_FOR_PAINTING) {
        const Box room = room_in(viewport->view.size);
        const Vec2 reach = vec2_scale(vec2_sub(room.max, room.min),
                                      0.5 / scale_of(viewport->view.size, ZOOM_FOR_PAINTING));
        viewport->zoom = ZOOM_FOR_PAINTING;
        viewport->centre = vec2(centre_within(cell.x, reach.x, level->width),
                                centre_within(cell.y, reach.y, level->height));
        place_view(viewport);
    }
}

void viewport_pan(Viewport *viewport, Vec2 tiles)
{
    viewport->centre = vec2_add(viewport->centre, tiles);
    place_view(viewport);
}

void viewport_zoom(Viewport *viewport, int steps, Vec2 anchor)
{
    viewport->zoom = int_clamp(viewport->zoom + steps, 0, COUNT_OF(ZOOMS) - 1);
    const double share = viewport->view.scale / scale_of(viewport->view.size, viewport->zoom);
    viewport->centre = vec2_lerp(anchor, viewport->centre, share);
    place_view(viewport);
}

void viewport_reveal(Viewport *viewport, Cell cell)
{
    const View *view = &viewport->view;
    const Box room = room_in(view->size);
    const Box seen = {view_from_pixels(view, room.min), view_from_pixels(view, room.max)};
    const Box inner = box_grown(seen, -REVEAL_MARGIN);
    const Vec2 point = cell_centre(cell);
    viewport_pan(viewport, vec2(point.x - real_clamp(point.x, inner.min.x, inner.max.x),
                                point.y - real_clamp(point.y, inner.min.y, inner.max.y)));
}

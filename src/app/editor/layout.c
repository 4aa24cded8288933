#include "app/editor/layout.h"

#include "render/ui/ui.h"

#define LEFT_WIDTH 4.6
#define RIGHT_WIDTH 8.15     // Holds the longest name of a setting.
#define LEAST_MAP_WIDTH 12.8 // In a narrow window, the right bar gives way.
#define BAR_HEIGHT 0.8
#define TITLE_WIDTH 1.3
#define MENU_WIDTH 7.0
#define SWATCH_HEIGHT 1.0
#define VALUE_WIDTH 1.5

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

// Where the editor's parts lie, in the units of the page. Drawing and the pointer both go by it.
#pragma once

#include "render/view.h"

#define LAYOUT_ROW 0.58
#define LAYOUT_MARGIN 0.25

enum {
    LAYOUT_ROWS_PER_NOTCH = 3, ///< Of the mouse's wheel.
};

typedef enum MenuId {
    MENU_FILE,
    MENU_EDIT,
    MENU_COUNT,
} MenuId;

typedef struct Layout {
    Box left, right, top, status;                           ///< The bars.
    Box map;                                                ///< What they leave.
    Box tools, palette, commands, settings, keys, problems; ///< The first row of each list.
    Box menus[MENU_COUNT];                                  ///< Their titles.
    Box menu_items[MENU_COUNT];                             ///< The first row of each.
} Layout;

Layout layout_of(Size window);

static inline bool layout_holds(Box box, Vec2 point)
{
    return point.x >= box.min.x && point.x < box.max.x && point.y >= box.min.y &&
           point.y < box.max.y;
}

/// Row `index` of the list that begins with `first`.
static inline Box layout_row(Box first, int index)
{
    return box_moved(first, vec2(0, index * (first.max.y - first.min.y)));
}

/// Which of the list's `count` rows holds `point`, or -1.
int layout_row_at(Box first, int count, Vec2 point);

/// The parts of a row of the settings.
typedef struct SettingBoxes {
    Box name, less, value, more;
} SettingBoxes;

SettingBoxes layout_setting(Box row);

// Where the editor's parts lie, in the units of the page. Drawing and the pointer both go by it.
#pragma once

#include "game/level.h"
#include "render/view.h"

#define LAYOUT_ROW 0.58
#define LAYOUT_MARGIN 0.25

enum {
    LAYOUT_ROWS_PER_NOTCH = 3, ///< How far one notch of the wheel scrolls a list.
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

// ---- The viewport ----
//
// Which part of the map the editor shows. It zooms out only so far, which bounds a frame's work
// whatever the size of the map.

typedef struct Viewport {
    Vec2 centre; ///< The point of the world in the middle of the room that the bars leave.
    int zoom;    ///< An index into the steps of scale.
    View view;   ///< Follows from the two above.
} Viewport;

/// Adapts to the window's size, and keeps some of the map in sight.
void viewport_fit(Viewport *viewport, Size window, const Level *level);

/// Shows the whole map if it can, and otherwise the part round `cell`.
void viewport_show_all(Viewport *viewport, Size window, const Level *level, Cell cell);

/// Goes to `cell` at a scale to paint at, unless the scale is that large already.
void viewport_close_in(Viewport *viewport, const Level *level, Cell cell);

void viewport_pan(Viewport *viewport, Vec2 tiles);

/// Zooms in by `steps`, or out if negative. The point `anchor` of the world keeps its place.
void viewport_zoom(Viewport *viewport, int steps, Vec2 anchor);

/// Pans no further than it takes to show `cell` and a little round it.
void viewport_reveal(Viewport *viewport, Cell cell);

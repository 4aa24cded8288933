// Items laid out on the page, and what directions, buttons and the pointer do to them. It draws
// nothing and reads no device. Directions go by the layout, so lists and grids need no links.
#pragma once

#include "app/input/devices.h"
#include "base/vec2.h"

enum {
    MENU_MAX_ITEMS = 128,
};

typedef enum ItemKind {
    ITEM_BUTTON,
    ITEM_SWITCH, ///< Its value is 0 or 1.
    ITEM_SLIDER, ///< Its value is per cent, from `least` to 100.
    ITEM_CELL,   ///< A button that its screen draws.
} ItemKind;

typedef struct MenuItem {
    int id; ///< The screen's own name for it.
    ItemKind kind;
    const char *label;
    Box box; ///< Items whose centres are level make a row.
    int value, least;
} MenuItem;

/// A screen lists the items anew before each use, so that they always show what is so.
typedef struct Menu {
    MenuItem items[MENU_MAX_ITEMS];
    int count;
    int focus;
    bool is_dragging;
} Menu;

typedef enum ChoiceKind {
    CHOICE_NONE,
    CHOICE_MOVE, ///< The focus has moved.
    CHOICE_PICK, ///< A button is pressed, or a switch or slider is to take `value`.
    CHOICE_ERASE,
    CHOICE_BACK,
} ChoiceKind;

typedef struct Choice {
    ChoiceKind kind;
    int id, value;
} Choice;

/// The mouse, on the page.
typedef struct Pointer {
    Vec2 position;
    bool is_down;
} Pointer;

/// An item too many is left out.
void menu_add(Menu *menu, MenuItem item);

/// Adds a button to a column down the middle of the page, which starts at the height `top`.
void menu_add_to_column(Menu *menu, double top, int id, const char *label);

/// Adds a button at the foot of the page, `x` from the middle.
void menu_add_to_foot(Menu *menu, double x, int id, const char *label);

/// From a slider's least value to its greatest.
Segment menu_slider_track(const MenuItem *slider);

Choice menu_handle(Menu *menu, Action action, Pointer pointer);

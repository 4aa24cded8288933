// The editor's commands. One table gives each its key and its buttons.
#pragma once

#include "app/app.h"
#include "app/editor/layout.h"

enum {
    SHORTCUT_CTRL = 1 << 0,  ///< Or the Command key.
    SHORTCUT_SHIFT = 1 << 1, ///< Without this, it has the key both with Shift and without.
    SHORTCUT_REPEATS = 1 << 2,
    SHORTCUT_KEEPS_COPY = 1 << 3, ///< A copy that is being placed stays in the hand.

    // The lists that it has a button in.
    SHORTCUT_IN_TOOLS = 1 << 4,
    SHORTCUT_IN_COMMANDS = 1 << 5,
    SHORTCUT_IN_FILE = 1 << 6,
    SHORTCUT_IN_EDIT = 1 << 7,
};

typedef struct Call {
    App *app;
    Editor *editor;
    int argument;
    bool shift;
} Call;

typedef struct Shortcut {
    SDL_Keycode key;
    unsigned flags;
    const char *key_name, *label;
    void (*run)(Call call);
    int argument;
} Shortcut;

/// Returns the command in row `index` of one of the lists, or NULL past its end.
const Shortcut *shortcut_in_list(unsigned list, int index);

/// The same for the row that holds `point`, if the list begins with the row `first`.
const Shortcut *shortcut_at(unsigned list, Box first, Vec2 point);

static inline unsigned shortcut_list_of_menu(MenuId menu)
{
    return menu == MENU_FILE ? SHORTCUT_IN_FILE : SHORTCUT_IN_EDIT;
}

/// Returns the command that `key` stands for, or NULL.
const Shortcut *shortcut_of_key(SDL_Keysym key);

void shortcut_run(App *app, const Shortcut *shortcut, bool shift);

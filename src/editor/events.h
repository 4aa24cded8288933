// Turns the keyboard's and the mouse's events into edits. One table of shortcuts gives each command
// its key and its buttons.
#pragma once

#include "app/app.h"
#include "editor/layout.h"

/// The editor's Screen.handle. From under another screen it only watches for the window to close
/// and for a dropped file.
bool events_handle(App *app, const SDL_Event *event);

enum {
    SHORTCUT_CTRL = 1 << 0,  ///< Or the Command key.
    SHORTCUT_SHIFT = 1 << 1, ///< Without this, it has the key both with Shift and without.
    SHORTCUT_REPEATS = 1 << 2,
    SHORTCUT_KEEPS_COPY = 1 << 3, ///< A copy that is being placed is not put down first.

    // The lists that it has a button in.
    SHORTCUT_IN_TOOLS = 1 << 4,
    SHORTCUT_IN_COMMANDS = 1 << 5,
    SHORTCUT_IN_FILE = 1 << 6,
    SHORTCUT_IN_EDIT = 1 << 7,
};

typedef struct ShortcutCall {
    App *app;
    Editor *editor;
    int argument;
    bool shift;
} ShortcutCall;

typedef struct Shortcut {
    SDL_Keycode key;
    unsigned flags;
    const char *key_name, *label;
    void (*run)(ShortcutCall call);
    int argument;
} Shortcut;

/// Returns the command in row `index` of one of the lists, or NULL past its end.
const Shortcut *shortcut_in_list(unsigned list, int index);

static inline unsigned shortcut_list_of_menu(MenuId menu)
{
    return menu == MENU_FILE ? SHORTCUT_IN_FILE : SHORTCUT_IN_EDIT;
}

// Turns the keyboard's and the mouse's events into edits. One table of shortcuts gives each command
// its key and its buttons.
#pragma once

#include "app/app.h"
#include "editor/layout.h"

/// The editor's Screen.handle. From under another screen it only watches for the window to close
/// and for a dropped file.
bool events_handle(App *app, const SDL_Event *event);

/// The lists that a command has a button in.
enum {
    SHORTCUT_IN_TOOLS = 1 << 0,
    SHORTCUT_IN_COMMANDS = 1 << 1,
    SHORTCUT_IN_FILE = 1 << 2,
    SHORTCUT_IN_EDIT = 1 << 3,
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
    void (*run_plain)(App *app); ///< In place of `run`, for a command that needs no more.
} Shortcut;

/// Returns the command in row `index` of one of the lists, or NULL past its end.
const Shortcut *shortcut_in_list(unsigned list, int index);

static inline unsigned shortcut_list_of_menu(MenuId menu)
{
    return menu == MENU_FILE ? SHORTCUT_IN_FILE : SHORTCUT_IN_EDIT;
}

// The editor's commands. One table gives each its key and its button.
#pragma once

#include "app/app.h"
#include "app/editor/hand.h"

enum {
    SHORTCUT_BUTTONS = 9, ///< The commands after the tools that have a button.
};

enum {
    SHORTCUT_CTRL = 1 << 0, ///< Or the Command key.
    SHORTCUT_REPEATS = 1 << 1,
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

/// First one for each ToolId, then the other buttons, and then those that only have a key.
extern const Shortcut SHORTCUTS[];

/// Returns the command that `key` stands for, or NULL.
const Shortcut *shortcut_of_key(SDL_Keysym key);

void shortcut_run(App *app, const Shortcut *shortcut, bool shift);

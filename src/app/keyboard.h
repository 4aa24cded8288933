// What the keys do. They go by physical position, so WASD keeps its shape on every layout.
#pragma once

#include "render/key_names.h"

#include <SDL_events.h>

/// What a key asks of the program rather than of the player's character. Replays hold none.
typedef enum Shortcut {
    SHORTCUT_NONE,
    SHORTCUT_PAUSE,
    SHORTCUT_CONFIRM,
    SHORTCUT_SKIP,
    SHORTCUT_QUIT,
    SHORTCUT_DEBUG,
    SHORTCUT_FULLSCREEN,
} Shortcut;

/// All zeroes is a keyboard with no key down.
typedef struct Keyboard {
    bool down[SDL_NUM_SCANCODES];
} Keyboard;

/// Notes a key going down or up, and returns the shortcut that this sets off, if any.
Shortcut keyboard_handle(Keyboard *keyboard, const SDL_KeyboardEvent *event);

/// A button is held while any of its keys is down.
Buttons keyboard_buttons(const Keyboard *keyboard);

/// The first key of each button, named as the player's layout has it.
KeyNames keyboard_names(void);

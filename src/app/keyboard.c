#include "app/keyboard.h"

#include "base/scalar.h"

typedef struct Binding {
    SDL_Scancode key;
    Buttons button;
    Shortcut shortcut;
} Binding;

/// Hints name a button's first key.
static const Binding BINDINGS[] = {
    {SDL_SCANCODE_LEFT, .button = BUTTON_LEFT},
    {SDL_SCANCODE_A, .button = BUTTON_LEFT},
    {SDL_SCANCODE_RIGHT, .button = BUTTON_RIGHT},
    {SDL_SCANCODE_D, .button = BUTTON_RIGHT},
    {SDL_SCANCODE_UP, .button = BUTTON_UP},
    {SDL_SCANCODE_W, .button = BUTTON_UP},
    {SDL_SCANCODE_DOWN, .button = BUTTON_DOWN},
    {SDL_SCANCODE_S, .button = BUTTON_DOWN},
    {SDL_SCANCODE_SPACE, .button = BUTTON_JUMP},
    {SDL_SCANCODE_Z, .button = BUTTON_JUMP},
    {SDL_SCANCODE_X, .button = BUTTON_DASH},
    {SDL_SCANCODE_LSHIFT, .button = BUTTON_DASH},
    {SDL_SCANCODE_RSHIFT, .button = BUTTON_DASH},
    {SDL_SCANCODE_C, .button = BUTTON_SKILL},
    {SDL_SCANCODE_J, .button = BUTTON_SKILL},
    {SDL_SCANCODE_Q, .button = BUTTON_NARROW, .shortcut = SHORTCUT_QUIT},
    {SDL_SCANCODE_E, .button = BUTTON_WIDEN},
    {SDL_SCANCODE_R, .button = BUTTON_RETRY},
    {SDL_SCANCODE_ESCAPE, .shortcut = SHORTCUT_PAUSE},
    {SDL_SCANCODE_RETURN, .shortcut = SHORTCUT_CONFIRM},
    {SDL_SCANCODE_KP_ENTER, .shortcut = SHORTCUT_CONFIRM},
    {SDL_SCANCODE_N, .shortcut = SHORTCUT_SKIP},
    {SDL_SCANCODE_F1, .shortcut = SHORTCUT_DEBUG},
    {SDL_SCANCODE_F11, .shortcut = SHORTCUT_FULLSCREEN},
};

Shortcut keyboard_handle(Keyboard *keyboard, const SDL_KeyboardEvent *event)
{
    for (int i = 0; i < COUNT_OF(BINDINGS); i++) {
        const Binding *binding = &BINDINGS[i];
        if (binding->key == event->keysym.scancode) {
            const bool down = event->state == SDL_PRESSED;
            keyboard->down[binding->key] = down;
            return down && !event->repeat ? binding->shortcut : SHORTCUT_NONE;
        }
    }
    return SHORTCUT_NONE;
}

Buttons keyboard_buttons(const Keyboard *keyboard)
{
    Buttons held = 0;
    for (int i = 0; i < COUNT_OF(BINDINGS); i++) {
        if (keyboard->down[BINDINGS[i].key]) {
            held |= BINDINGS[i].button;
        }
    }
    return held;
}

KeyNames keyboard_names(void)
{
    KeyNames names = {0};
    for (int button = 0; button < BUTTON_COUNT; button++) {
        for (int i = 0; i < COUNT_OF(BINDINGS) && names.items[button][0] == '\0'; i++) {
            if (BINDINGS[i].button == 1U << button) {
                SDL_utf8strlcpy(names.items[button],
                                SDL_GetKeyName(SDL_GetKeyFromScancode(BINDINGS[i].key)),
                                sizeof names.items[button]);
            }
        }
    }
    return names;
}

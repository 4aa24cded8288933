#include "app/input/keymap.h"

#include <stdbool.h>

#include "base/scalar.h"
#include "formats/bindings.h"

/// The characters of Latin layouts, all of which the game's font has.
static const struct {
    SDL_Keycode first, last;
} LATIN[] = {
    {0x20, 0x7e},   // ASCII.
    {0xa0, 0x17e},  // Most of Europe.
    {0x1a0, 0x1a1}, // Vietnamese.
    {0x1af, 0x1b0}, // Vietnamese.
    {0x218, 0x21b}, // Romanian.
    {0x259, 0x259}, // Azerbaijani.
};

static bool is_foreign_character(SDL_Keycode key)
{
    bool is_foreign = key > SDLK_DELETE && !(key & SDLK_SCANCODE_MASK);
    for (int i = 0; i < COUNT_OF(LATIN); i++) {
        is_foreign &= key < LATIN[i].first || key > LATIN[i].last;
    }
    return is_foreign;
}

static bool is_letter(SDL_Keycode key)
{
    return key >= SDLK_a && key <= SDLK_z;
}

/// Returns SDLK_UNKNOWN where a US keyboard has no character.
static SDL_Keycode us_character(SDL_Scancode position)
{
    static const char ALPHANUMERIC[] = "abcdefghijklmnopqrstuvwxyz1234567890";
    static const char PUNCTUATION[] = "-=[]\\#;'`,./";
    if (position >= SDL_SCANCODE_A && position <= SDL_SCANCODE_0) {
        return ALPHANUMERIC[position - SDL_SCANCODE_A];
    }
    if (position >= SDL_SCANCODE_MINUS && position <= SDL_SCANCODE_SLASH) {
        return PUNCTUATION[position - SDL_SCANCODE_MINUS];
    }
    return SDLK_UNKNOWN;
}

static bool has_key(Keymap keymap, SDL_Keycode key)
{
    for (SDL_Scancode position = 0; position < SDL_NUM_SCANCODES; position++) {
        if (keymap(position) == key) {
            return true;
        }
    }
    return false;
}

SDL_Keycode keymap_latin_key(Keymap keymap, SDL_Keysym key)
{
    const SDL_Keycode us = us_character(key.scancode);
    // Where a US keyboard has Q, Greek has a semicolon and Dvorak an apostrophe. Dvorak has a Q
    // elsewhere, but Greek has none, so its semicolon stands in.
    const bool stands_in = is_letter(us) && !is_letter(key.sym) && !has_key(keymap, us);
    return stands_in || is_foreign_character(key.sym) ? us : key.sym;
}

const char *keymap_key_name(Keymap keymap, SDL_Scancode position)
{
    if (position == SDL_SCANCODE_RETURN) {
        return "Enter";
    }
    if (position == SDL_SCANCODE_ESCAPE) {
        return "Esc";
    }
    const SDL_Keysym key = {.scancode = position, .sym = keymap(position)};
    const char *name = SDL_GetKeyName(keymap_latin_key(keymap, key));
    // A dead key, such as an accent, has no name in its layout.
    return *name != '\0' ? name : bindings_control_name(DEVICE_KEYBOARD, (Control)position);
}

// What a key stands for and is called under the player's keyboard layout.
//
// A Latin layout speaks for itself. A keyboard for another script, such as Russian, also has the
// letters of a US keyboard printed on it, and its users know shortcuts by those.
#pragma once

#include <SDL_keyboard.h>

/// What a layout has at each position. The player's own is SDL_GetKeyFromScancode.
typedef SDL_Keycode(SDLCALL *Keymap)(SDL_Scancode position);

/// The key to compare with SDLK_s and its like.
SDL_Keycode keymap_latin_key(Keymap keymap, SDL_Keysym key);

/// A name that the game's font can draw, or NULL. It lasts until the next call.
const char *keymap_key_name(Keymap keymap, SDL_Scancode position);

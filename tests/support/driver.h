// The whole game in an offscreen window, worked through SDL's own queue of events and no clock.
// It needs a scratch folder, where the player's files go under "fanlight".
#pragma once

#include <SDL.h>

#include "editor/editor.h"
#include "host/host.h"
#include "screens/screens.h"

/// Release it with driver_close. The first plays its sound to nowhere.
App *driver_open(void);
App *driver_open_with_audio(const char *audio_driver);
void driver_close(App *app);

void driver_push(SDL_Event event);
void driver_push_drop(const char *path);

/// `state` is SDL_PRESSED or SDL_RELEASED.
void driver_push_key(SDL_Scancode key, Uint16 mod, Uint8 state);

/// Presses and releases each key in turn, and lets the game see them.
#define PRESS(app, ...) driver_press(app, (const SDL_Scancode[]){__VA_ARGS__, SDL_SCANCODE_UNKNOWN})

void driver_press(App *app, const SDL_Scancode *keys);

/// Moves the pointer there first.
void driver_push_button(const App *app, Vec2 pixel, Uint8 button, Uint8 state);

/// Each lasts one tick, and is not drawn.
void driver_pass_frames(App *app, int frames);

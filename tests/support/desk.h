// Devices, an offscreen window, and a game that they play.
#pragma once

#include <SDL.h>

#include "app/input/devices.h"
#include "app/window.h"

typedef struct Desk {
    Settings settings;
    Devices *devices;
    Window window; ///< 640 × 360 points.
    Game *game;
    View view;
    int shots;
} Desk;

/// A test's set-up and teardown. The fixture is the Desk.
int desk_open(void **fixture);
int desk_close(void **fixture);

#define DESK_TEST(test) cmocka_unit_test_setup_teardown(test, desk_open, desk_close)

/// Steps the game with the devices' input, and returns that.
Input desk_tick(Desk *desk);

/// Returns the input of the last tick.
Input desk_ticks(Desk *desk, int count);

Action desk_key(Desk *desk, SDL_Scancode key, Uint8 state);

/// Presses and releases a key, and returns the action of the press.
Action desk_tap(Desk *desk, SDL_Scancode key);

// Levels and games written as pictures.
#pragma once

#include "game/game.h"

/// Rows of glyphs, as in a map: `scene_level(ROWS("#@.#", "####"))`.
#define ROWS(...) ((const char *const[]){__VA_ARGS__, NULL})

/// The rows must be of one length.
Level scene_level(const char *const *rows);
Terrain scene_terrain(const char *const *rows);

/// Steps `game` with `buttons` held for `ticks`.
void scene_hold(Game *game, Buttons buttons, int ticks);

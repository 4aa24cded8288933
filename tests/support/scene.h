// Levels and games written as pictures.
#pragma once

#include "game/game.h"

/// Rows of glyphs, as in a map: `scene_level(ROWS("#@.#", "####"))`.
#define ROWS(...) ((const char *const[]){__VA_ARGS__, NULL})

/// The rows must be of one length.
Level scene_level(const char *const *rows);
Terrain scene_terrain(const char *const *rows);

/// Adds an entity with its defaults, and returns its settings, which last until the next is added.
double *scene_add(Level *level, const EntityType *type, int x, int y);

/// Returns a game that owns its level. Release both with scene_end.
Game *scene_begin(const char *const *rows);
Game *scene_begin_level(Level level);
void scene_end(Game *game);

/// Steps `game` with `buttons` held for `ticks`.
void scene_hold(Game *game, Buttons buttons, int ticks);

/// Holds the skill for one tick with this aim, and lets go.
void scene_shoot(Game *game, double aim);

/// The y of the ground that the player would be standing on.
double scene_feet(const Game *game);

/// Fails unless the game's tiles are these.
void scene_assert_tiles(const Game *game, const char *const *rows);

/// Holds `buttons` until an event of `kind`, and returns the ticks taken, or 0 if none comes soon.
int scene_hold_until(Game *game, Buttons buttons, EventKind kind);

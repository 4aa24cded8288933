// Crystals give back the dash and the recoil, and then take a while to grow again.
#pragma once

#include "terrain/tile.h"

#define CRYSTAL_RADIUS 0.35 ///< For shots.

enum {
    CRYSTALS_MAX_SPENT = 8, ///< Using one more makes the oldest grow back at once.
};

typedef struct Game Game;

typedef struct SpentCrystal {
    Cell cell;
    int ticks_left; ///< 0 for a free slot.
} SpentCrystal;

bool game_crystal_is_ready(const Game *game, Cell cell);

/// Uses a crystal that the player touches, if there is need, and lets the spent ones grow.
void crystals_step(Game *game);

/// Uses a crystal that Game.shot touches, if there is need.
void crystals_take_shot(Game *game);

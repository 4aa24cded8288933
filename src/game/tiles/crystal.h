// Crystals give back the dash and the recoil, and then take a while to grow again.
#pragma once

#include "game/tile.h"

#define CRYSTAL_RADIUS 0.35 ///< For shots.

enum {
    CRYSTALS_MAX_SPENT = 8, ///< Using one more makes the oldest grow back at once.
};

typedef struct Game Game;

typedef struct SpentCrystal {
    Cell cell;
    int ticks_left; ///< 0 for a free slot.
} SpentCrystal;

bool crystal_is_ready(const Game *game, Cell cell);

// How strongly each hint shows. They fade by time rather than by distance, so that wherever the
// player stops to read, a hint is either whole or gone.
#pragma once

#include "game/game.h"

typedef struct HintFades {
    double opacities[LEVEL_MAX_ENTITIES]; ///< In the order of the level's entities.
} HintFades;

/// Shows at once the hints that `reader` is near, and no others.
void hint_fades_begin(HintFades *fades, const Game *game, Vec2 reader);

void hint_fades_tick(HintFades *fades, const Game *game);

// Render interpolation. The game moves in fixed ticks, and a frame falls between two of them. So a
// frame draws a copy of the game in which all that moves is put back by part of a tick. Shadows and
// targets are worked out in that copy too, and so agree with what is drawn.
#pragma once

#include "game/game.h"

typedef struct Interpolation {
    Game shown; ///< It owns its entities, bullets, slabs and movers, and shares the rest.
    Entity *before, *after; ///< The entities after each of the last two ticks.
    bool was_playing;       ///< The player was alive and short of the goal after the last tick.
    bool moved;             ///< The last tick moved the world on, without a cut.
} Interpolation;

void interpolation_create(Interpolation *interpolation);
void interpolation_destroy(Interpolation *interpolation);

void interpolation_begin(Interpolation *interpolation, const Game *game);
void interpolation_tick(Interpolation *interpolation, const Game *game);

/// How many ticks behind the game a frame shows the world, from 0 to 1.
static inline double interpolation_lag(const Interpolation *interpolation, double tick_fraction)
{
    return interpolation->moved ? 1 - tick_fraction : 0;
}

/// An aim as it was `lag` of a tick ago, given what it was a whole tick `before`.
double interpolation_aim(double aim, double before, double lag);

/// The result lasts until the next call or the next game_step.
const Game *interpolation_show(Interpolation *interpolation, const Game *game, double lag);

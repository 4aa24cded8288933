// The game as it stands between two ticks: a copy in which all that moves is set back a little, so
// that shadows and targets agree with what is drawn.
#pragma once

#include "game/game.h"

typedef struct Tween {
    Game shown; ///< It owns its entities, bullets, slabs and movers, and shares the rest.
    Entity *before, *after; ///< The entities after each of the last two ticks.
    bool was_playing;       ///< The player was alive and short of the goal after the last tick.
    bool moved;             ///< The last tick moved the world on, without a cut.
} Tween;

void tween_create(Tween *tween);
void tween_destroy(Tween *tween);

void tween_begin(Tween *tween, const Game *game);
void tween_tick(Tween *tween, const Game *game);

/// How many ticks behind the game a frame shows the world, from 0 to 1.
static inline double tween_lag(const Tween *tween, double tick_fraction)
{
    return tween->moved ? 1 - tick_fraction : 0;
}

/// The result lasts until the next call or the next game_step.
const Game *tween_show(Tween *tween, const Game *game, double lag);

// How hard the game's events hit: a short freeze and a shake of the view. Both are only for show.
#pragma once

#include "game/event.h"

/// All zeroes is at rest.
typedef struct Impact {
    double freeze_seconds; ///< That the last tick asks for.
    double start_tick;     ///< Of the shake.
    double reach;          ///< Of the shake at its start, in tiles.
    Vec2 way;
} Impact;

void impact_tick(Impact *impact, const Events *events, double tick);

/// How far the view is thrown at `tick`, in tiles.
Vec2 impact_shake(const Impact *impact, double tick);

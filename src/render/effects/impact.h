// How hard the game's events hit: a short freeze and a shake of the view. Both are only for show.
#pragma once

#include "game/event.h"
#include "render/view.h"

/// All zeroes is at rest.
typedef struct Impact {
    double freeze_seconds; ///< That the last tick asks for.
    double start_tick;     ///< Of the shake.
    double reach;          ///< Of the shake at its start, in tiles.
    Vec2 way;
} Impact;

void impact_tick(Impact *impact, const Events *events, double tick);

/// The view as it is thrown at `tick`: by whole pixels, which keeps the picture crisp.
View impact_shake(const Impact *impact, View view, double tick);

// The shake of the view when an event hits hard. The hardest blow wins.
#pragma once

#include "game/event.h"
#include "render/view.h"

/// All zeroes is at rest.
typedef struct Impact {
    double start_tick; ///< Of the shake.
    double reach;      ///< Of the shake at its start, in tiles.
    Vec2 way;
} Impact;

void impact_tick(Impact *impact, const Events *events, double tick);

/// The view as it is thrown at `tick`: by whole pixels, which keeps the picture crisp.
View impact_shake(const Impact *impact, View view, double tick);

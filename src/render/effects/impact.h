// The shake of the view when an event hits hard. The hardest blow wins.
#pragma once

#include "game/event.h"
#include "render/view.h"

/// All zeroes is at rest.
typedef struct Impact {
    double start_tick; ///< Of the shake.
    double reach;      ///< Of the shake at its start, in tiles.
    double duration;   ///< In ticks.
    Vec2 way;
} Impact;

/// How hard a piece of rock hits, which goes with its width: 1 for eight tiles, and for any other
/// event.
double impact_weight(const Event *event);

void impact_tick(Impact *impact, const Events *events, double tick);

/// The view as it is thrown at `tick`: by whole pixels, which keeps the picture crisp.
View impact_shake(const Impact *impact, View view, double tick);

// The flash of each pod's burst, through the very fan that did the damage.
#pragma once

#include "render/gl/fan_painter.h"
#include "render/scene/scene.h"

typedef struct BurstFlashes {
    double start_ticks[POD_BURSTS_KEPT]; ///< On the scene's clock, for each of Game.bursts.
    int first, end;                      ///< The numbers of the bursts that have been noted.
} BurstFlashes;

/// Shows none of the bursts that `game` has had so far.
BurstFlashes burst_flashes_create(const Game *game);
void burst_flashes_tick(BurstFlashes *flashes, const Game *game, double tick);
void burst_flashes_draw(const BurstFlashes *flashes, FanPainter *painter, Canvas *canvas,
                        const Scene *scene);

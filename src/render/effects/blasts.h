// The flash of each pod's burst, through the very fan that did the damage.
#pragma once

#include "render/gl/fan_painter.h"
#include "render/scene/scene.h"

typedef struct Blasts {
    double start_ticks[POD_BURSTS_KEPT]; ///< On the scene's clock, for each of Game.bursts.
    int first, end;                      ///< The numbers of the bursts that have been noted.
} Blasts;

/// Shows none of the bursts that `game` has had so far.
Blasts blasts_create(const Game *game);
void blasts_tick(Blasts *blasts, const Game *game, double tick);
void blasts_draw(const Blasts *blasts, FanPainter *painter, Canvas *canvas, const Scene *scene);

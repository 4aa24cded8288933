#include "render/world/spotlights.h"

void spotlights_add(Spotlights *spotlights, Spotlight spotlight)
{
    if (spotlight.ink.brightness > 0 && spotlights->count < SPOTLIGHTS_MAX) {
        spotlights->items[spotlights->count++] = spotlight;
    }
}

void spotlights_draw(Spotlights *spotlights, FanPainter *painter, Canvas *canvas,
                     const Scene *scene)
{
    for (int i = 0; i < spotlights->count; i++) {
        light_clip(scene->game, &spotlights->fan, spotlights->items[i].query);
        fan_painter_draw(painter, canvas, &spotlights->fan, spotlights->items[i].ink);
    }
}

// The fans that take part in play: the lantern's, and those of sentries, beacons, pods and the Eye.
// Each is the very fan that the rules use, bounces and all.
#pragma once

#include "render/gl/fan_painter.h"
#include "render/world/lights.h"

enum {
    SPOTLIGHTS_MAX = 160,
};

/// With a brightness of 0 it is no light.
typedef struct Spotlight {
    FanQuery query;
    FanInk ink;
} Spotlight;

/// All zeroes may only be destroyed.
typedef struct Spotlights {
    Spotlight items[SPOTLIGHTS_MAX];
    int count;
    Fan fan; ///< Scratch space. To clip one again costs only a few microseconds.
} Spotlights;

/// When the list is full, it takes the last place, so that the lantern is never left out.
void spotlights_add(Spotlights *spotlights, Spotlight spotlight);

/// Leaves the fan of the one at `index` in the scratch space, and returns what it is to the
/// scenery.
Light spotlights_clip(Spotlights *spotlights, const Game *game, int index);

/// Draws a fan, with a fine line along each of its shadows.
void spotlight_paint(FanPainter *painter, Canvas *canvas, const Fan *fan, FanInk ink);

/// Does so for each.
void spotlights_draw(Spotlights *spotlights, FanPainter *painter, Canvas *canvas,
                     const Scene *scene, const Sky *sky);

/// For the haze: a glow wherever the fan in the scratch space lands. `light` is what came with it.
void spotlights_draw_landing_glows(const Spotlights *spotlights, const Light *light, Canvas *canvas,
                                   const Scene *scene, const Sky *sky);

/// Draws a hot line wherever one lands. It goes over what is lit.
void spotlights_draw_landings(Spotlights *spotlights, Canvas *canvas, const Scene *scene,
                              const Sky *sky);

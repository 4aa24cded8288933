// The fans that take part in play: the lantern's, and those of sentries, beacons, pods and the Eye.
// Each is the very fan that the rules use, bounces and all.
#pragma once

#include "render/gl/fan_painter.h"
#include "render/world/lights.h"

enum {
    SPOTLIGHTS_MAX = 160,
};

/// A spotlight whose ink has a brightness of 0 is off.
typedef struct Spotlight {
    FanQuery query;
    FanInk ink;
} Spotlight;

/// The spotlights of one frame.
typedef struct Spotlights {
    Spotlight items[SPOTLIGHTS_MAX];
    int count;
    Fan fan; ///< Scratch space, which the drawables borrow. A clip takes only microseconds.
} Spotlights;

/// When the list is full, a new one replaces the last. So the lantern, added last, always shows.
void spotlights_add(Spotlights *spotlights, Spotlight spotlight);

/// Clips the spotlight at `index` into the scratch fan. Returns the light that it casts on scenery.
Light spotlights_clip(Spotlights *spotlights, const Game *game, int index);

/// Draws a fan, with a fine line along each of its shadows.
void spotlight_paint(FanPainter *painter, Canvas *canvas, const Fan *fan, FanInk ink);

/// Clips and paints every spotlight of the list.
void spotlights_draw(Spotlights *spotlights, FanPainter *painter, Canvas *canvas,
                     const Scene *scene, const Sky *sky);

/// Draws a glow into the haze wherever the scratch fan lands. `light` is from spotlights_clip.
void spotlights_draw_landing_glows(const Spotlights *spotlights, const Light *light, Canvas *canvas,
                                   const Scene *scene, const Sky *sky);

/// Draws a bright line wherever a spotlight lands. Call it after drawing what they land on.
void spotlights_draw_landings(Spotlights *spotlights, Canvas *canvas, const Scene *scene,
                              const Sky *sky);

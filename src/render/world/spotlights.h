// The fans that take part in play: the lantern's, and those of sentries, beacons, pods and the Eye.
// Each is the very fan that the rules use, bounces and all.
#pragma once

#include "render/gl/fan_painter.h"
#include "render/scene/scene.h"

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
    Fan fan; ///< Scratch space. To clip one again costs a few microseconds.
} Spotlights;

void spotlights_add(Spotlights *spotlights, Spotlight spotlight);

void spotlights_draw(Spotlights *spotlights, FanPainter *painter, Canvas *canvas,
                     const Scene *scene);

// Motes of dust drift in the air, and show only where light falls on them.
#pragma once

#include "render/world/lights.h"

enum {
    AIR_DUST_MAX_MOTES = 4096, ///< A view with room for more is too far off to show them.
};

typedef struct Mote {
    Vec2 position;
    double radius, twinkle;
    Colour light;
} Mote;

typedef struct AirDust {
    Mote motes[AIR_DUST_MAX_MOTES];
    int count;
} AirDust;

/// Places the motes that are in view, unlit.
void dust_scatter(AirDust *dust, const Scene *scene);

/// Adds `light` to the motes in `fan`.
void dust_light(AirDust *dust, const Light *light, const Fan *fan);

void dust_draw(const AirDust *dust, Canvas *canvas);

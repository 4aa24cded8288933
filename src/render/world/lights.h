// The lights of one frame. Each is a full fan from the same clipper as the skill, so that walls
// cast true shadows. They are scenery and take no bounces, so each fan's slices are one beam.
#pragma once

#include "fan/mesh.h"
#include "render/gl/canvas.h"
#include "render/scene/scene.h"
#include "render/world/sky.h"

enum {
    LIGHTS_IN_PLAY = 16,
    LIGHTS_MAX = 48, ///< In a view of the whole room.
};

typedef struct Light {
    Vec2 position;
    double range;
    Colour colour;
} Light;

typedef struct Lights {
    Light items[LIGHTS_MAX]; ///< Nearest to the player first.
    Fan fans[LIGHTS_MAX];
    int count;
    FanMesh mesh; ///< Scratch space.
} Lights;

void lights_reserve(Lights *lights);
void lights_destroy(Lights *lights);

/// Adds `light` if it reaches the view. When the list is full, the farthest is left out.
void lights_add(Lights *lights, const Scene *scene, Light light);

/// Clips the fan of each. Call it between the last lights_add and drawing.
void lights_clip(Lights *lights, const Game *game);

/// Adds their light to the haze.
void lights_draw_fans(Lights *lights, Canvas *canvas);

/// Brightens the stretches of rock and the sides of movers that they fall on.
void lights_draw_edges(const Lights *lights, Canvas *canvas, const Sky *sky);

// The point lights of one frame. Each is a full-circle fan from the same clipper as the skill, so
// that walls cast true shadows. They are only scenery, and mirrors do not reflect them.
#pragma once

#include "fan/fan.h"
#include "render/gl/canvas.h"
#include "render/scene.h"
#include "render/world/sky.h"

enum {
    LIGHTS_IN_PLAY = 16,
    LIGHTS_MAX = 48, ///< In a view of the whole room.
    /// Only this many beams of a fan light the scenery. A hall of mirrors makes thousands.
    LIGHT_MAX_BEAMS = 8,
};

/// A point light, which fades to nothing at its range.
typedef struct Light {
    Vec2 position;
    double range;
    Colour colour;
} Light;

typedef struct Lights {
    Light items[LIGHTS_MAX]; ///< Nearest to the player first.
    Fan fans[LIGHTS_MAX];
    int count;
} Lights;

void lights_reserve(Lights *lights);
void lights_destroy(Lights *lights);

/// Rim lighting: brightens the edges of rock and of movers that the lights fall on.
void lights_draw_edges(const Lights *lights, Canvas *canvas, const Sky *sky);

/// Draws as much of `light` as lies in `fan`, with soft shadows, for the haze.
void light_draw(const Light *light, const Fan *fan, Canvas *canvas, Brush brush);

/// Replaces `lights` with those that reach the view, ready to be drawn.
void lights_gather(Lights *lights, const Scene *scene);

// The cave behind everything that takes part in play: rock, plants, haze, sky and dust.
#pragma once

#include "render/gl/sheet.h"
#include "render/world/boulders.h"
#include "render/world/haze.h"
#include "render/world/light_map.h"
#include "render/world/lights.h"
#include "render/world/spotlights.h"
#include "render/world/static_layer.h"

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

/// A zeroed Scenery is safe to destroy.
typedef struct Scenery {
    Haze haze;
    Target rock_pattern;
    StaticLayer static_layer;
    Bakes bakes; ///< Set them for each frame.
    Boulders boulders;
    Sheet flora;
    LightMap light_map;
    Sky sky;
    AirDust dust;
} Scenery;

bool scenery_load(Scenery *scenery, Canvas *canvas, const char *data_folder, Report *report);
void scenery_destroy(Scenery *scenery, const Gl *gl);

/// Remakes whatever depends on the view's size or scale, if that has changed. The plants and the
/// haze can be stretched, and are made for `sprite_scale`.
bool scenery_fit(Scenery *scenery, const Gl *gl, const View *view, int sprite_scale,
                 Report *report);

/// Call it for each new level, and when an edit may have changed its sky.
void scenery_survey(Scenery *scenery, const Level *level);

// A frame takes these four steps in turn.

/// Brings the static layer up to date, draws the backdrop into the haze, and leaves that bound.
void scenery_begin(Scenery *scenery, Canvas *canvas, const Scene *scene);

/// Shines every light into the haze, onto the rock and through the dust.
void scenery_light(Scenery *scenery, Canvas *canvas, const Scene *scene, const Lights *lights,
                   Spotlights *spotlights);

/// Covers the bound target with the static layer, lit, and with the haze behind it.
void scenery_draw(const Scenery *scenery, Canvas *canvas, const Scene *scene);

/// Draws the dust that the lights catch, and the plants that sway.
void scenery_draw_life(const Scenery *scenery, Canvas *canvas, const Scene *scene);

// The cave behind everything that takes part in play: rock, plants, haze, sky and dust.
#pragma once

#include "render/gl/sheet.h"
#include "render/world/haze.h"
#include "render/world/shading.h"
#include "render/world/stone.h"

/// All zeroes may only be destroyed.
typedef struct Scenery {
    Haze haze;
    Stone stone;
    Sheet flora;
    Shading shading;
    Sky sky;
    int stone_scale, flora_scale; ///< That each is made for.
} Scenery;

bool scenery_load(Scenery *scenery, const char *data_folder, Report *report);
void scenery_destroy(Scenery *scenery, const Gl *gl);

/// Remakes whatever depends on the frame's size or the view's `scale`, if that has changed. The
/// plants and the haze can be stretched, and are made for `sprite_scale`.
bool scenery_fit(Scenery *scenery, Canvas *canvas, Size size, int scale, int sprite_scale,
                 Report *report);

/// Starts the haze, and leaves it bound.
void scenery_draw_backdrop(Scenery *scenery, Canvas *canvas, const Scene *scene);

/// Covers all of `framebuffer`, and leaves it bound.
void scenery_draw(Scenery *scenery, Canvas *canvas, const Scene *scene, Lights *lights,
                  GLuint framebuffer);

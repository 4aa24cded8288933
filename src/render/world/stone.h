// The rock's repeating textures, with one texel for each pixel.
#pragma once

#include "render/gl/target.h"
#include "render/world/theme.h"

enum {
    STONE_PERIOD = 12, ///< In tiles.
};

/// The way to the light where there is none: unlit stones still look lit from above.
#define STONE_AMBIENT_RELIEF ((Vec2){-0.35, -1.0})

/// All zeroes has no size yet.
typedef struct Stone {
    Target pattern;
    Target unlit;       ///< Deep rock is copied from this, which costs far less than lighting it.
    const Theme *theme; ///< That `unlit` is made for.
} Stone;

/// Makes it ready for frames of `scale` pixels a tile.
bool stone_fit(Stone *stone, Canvas *canvas, int scale, Report *report);
void stone_destroy(Stone *stone, const Gl *gl);

/// Call it before each frame's target is bound.
void stone_use_theme(Stone *stone, Canvas *canvas, const Theme *theme);

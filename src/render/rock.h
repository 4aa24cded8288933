// The cave. Stone and open space share the frame between them along the tiles' true shapes, so that
// nearly every pixel is written once.
#pragma once

#include "render/shading.h"
#include "render/target.h"
#include "render/theme.h"

/// The rock's repeating textures, with one texel for each pixel. All zeroes has no size yet.
typedef struct Stone {
    Target pattern;
    Target unlit;       ///< Deep rock is copied from this, which costs far less than lighting it.
    const Theme *theme; ///< That `unlit` is made for.
} Stone;

/// What the cave is drawn from.
typedef struct Rock {
    const Scene *scene;
    const Shading *shading;
    const Sky *sky;
    const Stone *stone;
} Rock;

/// Makes it ready for frames of `scale` pixels a tile.
bool stone_fit(Stone *stone, Canvas *canvas, int scale, Report *report);
void stone_destroy(Stone *stone, const Gl *gl);

/// Call it before each frame's target is bound.
void stone_use_theme(Stone *stone, Canvas *canvas, const Theme *theme);

/// Fills the whole square of each tile that blocks, so it goes before the open space.
void rock_draw_stone(const Rock *rock, Canvas *canvas);

/// Fills all that does not block with `haze`, the texture of a target that covers the view.
void rock_draw_open_space(const Rock *rock, Canvas *canvas, GLuint haze);

/// The merged edges, as they look with no light on them.
void rock_draw_edges(const Rock *rock, Canvas *canvas);

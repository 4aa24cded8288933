// The cave. Stone and open space share the frame between them along the tiles' true shapes, so that
// nearly every pixel is written once.
#pragma once

#include "render/world/shading.h"
#include "render/world/stone.h"

/// What the cave is drawn from.
typedef struct Rock {
    const Scene *scene;
    const Shading *shading;
    const Sky *sky;
    const Stone *stone;
} Rock;

/// Fills the whole square of each tile of rock, so it goes before the open space.
void rock_draw_stone(const Rock *rock, Canvas *canvas);

/// Fills all that is not rock with `haze`, the texture of a target that covers the view.
void rock_draw_open_space(const Rock *rock, Canvas *canvas, GLuint haze);

/// The merged edges, as they look with no light on them.
void rock_draw_edges(const Rock *rock, Canvas *canvas);

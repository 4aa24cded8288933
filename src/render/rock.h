// The cave. A frame starts as solid rock, and the open space is cut out of it from the tiles' true
// shapes, so that nearly every pixel is written once.
#pragma once

#include "render/canvas.h"
#include "render/scene.h"

/// The faint glow inside the rock, along its borders. It spills, so it goes before the open space.
void rock_draw_depth(Canvas *canvas, const Scene *scene);

/// Fills all that does not block with `haze`, the texture of a target that covers the view.
void rock_draw_open_space(Canvas *canvas, const Scene *scene, GLuint haze);

/// The merged edges, as they look with no light on them.
void rock_draw_edges(Canvas *canvas, const Scene *scene);

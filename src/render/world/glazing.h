// Glass and mirrors, at rest or falling. They are built from their true outlines rather than from
// sprites, so that any number of tiles join into one window or one silvered face.
#pragma once

#include "render/gl/canvas.h"
#include "render/scene.h"

/// Call it after drawing the props and the slabs, since a mirror's plate may be set into those.
void glazing_draw(Canvas *canvas, const Scene *scene);

/// Draws `tile`, which is glass or a mirror, as if it stood alone in `cell`.
void glazing_draw_sample(Canvas *canvas, Cell cell, Tile tile);

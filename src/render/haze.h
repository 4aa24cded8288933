// What lies behind the open space: mist, far spires and light. All of it is soft, so it is drawn
// with few pixels, which is what lets a software renderer keep up.
#pragma once

#include "render/lights.h"

/// The size to draw the haze at, for a frame of `size`.
Size haze_size(Size size);

/// Covers the scene's view.
void haze_draw(Canvas *canvas, const Scene *scene, Lights *lights);

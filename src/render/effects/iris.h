// The dark circle that closes on the player between rooms and after a death.
#pragma once

#include "render/gl/canvas.h"

/// At a `fade` of 0 it hides nothing, and at 1 the whole view.
void iris_draw(Canvas *canvas, Vec2 centre, double fade);

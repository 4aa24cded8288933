// The game's logo.
#pragma once

#include "render/gl/canvas.h"

/// A lit fanlight over the game's name. `base` is the middle of its sill; the logo reaches 3.3
/// above that, 2.3 below and 6 to each side. Its panes light up one by one in the first second.
void logo_draw(Canvas *canvas, Vec2 base, double seconds);

/// The window alone, with each of its panes from the left lit from 0 to 1.
void logo_draw_panes(Canvas *canvas, Vec2 base, double radius, const double *lights, int count);

// The game's logo, and the small signs that stand beside figures in menus.
#pragma once

#include "render/gl/canvas.h"

/// A lit fanlight over the game's name. `base` is the middle of its sill; the logo reaches 3.3
/// above that, 2.3 below and 6 to each side. Its panes light up one by one in the first second.
void emblem_logo(Canvas *canvas, Vec2 base, double seconds);

/// The fanlight alone, standing on `base`.
void emblem_fanlight(Canvas *canvas, Vec2 base, double radius, double seconds);

/// Each of these is about `size` high, around `centre`.
void emblem_ember(Canvas *canvas, Vec2 centre, double size, bool lit, double opacity);
void emblem_assist(Canvas *canvas, Vec2 centre, double size, double opacity);

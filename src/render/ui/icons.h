// The small signs that stand beside figures in menus.
#pragma once

#include "render/gl/canvas.h"

/// Each of these is about `size` high, around `centre`.
void icon_draw_ember(Canvas *canvas, Vec2 centre, double size, bool lit, double opacity);
void icon_draw_assist(Canvas *canvas, Vec2 centre, double size, double opacity);

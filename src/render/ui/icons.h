// The small signs that stand beside figures in menus.
#pragma once

#include "render/gl/canvas.h"

/// Each of these is about `size` high, around `centre`.
void icon_draw_ember(Canvas *canvas, Vec2 centre, double size, bool lit, double opacity);
void icon_draw_assist(Canvas *canvas, Vec2 centre, double size, double opacity);
void icon_draw_time_medal(Canvas *canvas, Vec2 centre, double size, bool is_won);
void icon_draw_shots_medal(Canvas *canvas, Vec2 centre, double size, bool is_won);
void icon_draw_lock(Canvas *canvas, Vec2 centre, double size, Colour colour);
void icon_draw_eye(Canvas *canvas, Vec2 centre, double size, Colour colour);

/// A fan of `spread` degrees that points up, in the middle of a circle `size` across.
void icon_draw_fan(Canvas *canvas, Vec2 centre, double size, double spread, Colour colour);

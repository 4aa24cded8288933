// The pictures of the menus, drawn from shapes: small icons, and the game's logo.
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

/// A lit fanlight over the game's name. `base` is the middle of its sill; the logo reaches 3.3
/// above that, 2.3 below and 6 to each side. Its panes light up one by one in the first second.
void logo_draw(Canvas *canvas, Vec2 base, double seconds);

/// The window alone, with each of its panes from the left lit from 0 to 1.
void logo_draw_panes(Canvas *canvas, Vec2 base, double radius, const double *lights, int count);

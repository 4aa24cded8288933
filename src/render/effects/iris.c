#include "render/effects/iris.h"

#include "render/gl/draw.h"
#include "render/palette.h"

#define SIDES 48
#define RIM_WIDTH 0.3 // Enough to hide the corners of the polygon.

void iris_draw(Canvas *canvas, Vec2 centre, double fade)
{
    if (fade <= 0) {
        return;
    }
    const Box shown = view_box(&canvas->view);
    const Colour dark = colour_hex(PALETTE_ROCK);
    canvas_use(canvas, BRUSH_FLAT, 0);
    if (fade >= 1) {
        canvas_box(canvas, shown, shown, dark);
        return;
    }
    const double farthest =
        vec2_length(vec2(real_max(centre.x - shown.min.x, shown.max.x - centre.x),
                         real_max(centre.y - shown.min.y, shown.max.y - centre.y)));
    // It slows as it closes, which leaves the eye on the player.
    const double radius = farthest * (1 - fade) * (1 - 0.75 * fade);
    const double inner = radius + RIM_WIDTH / 2;
    const double outer = 2 * farthest;
    for (int i = 0; i < SIDES; i++) {
        const double from = 360.0 * i / SIDES;
        const double to = 360.0 * (i + 1) / SIDES;
        canvas_quad(canvas,
                    (Corner){.position = draw_point_toward(centre, from, inner), .colour = dark},
                    (Corner){.position = draw_point_toward(centre, from, outer), .colour = dark},
                    (Corner){.position = draw_point_toward(centre, to, outer), .colour = dark},
                    (Corner){.position = draw_point_toward(centre, to, inner), .colour = dark});
    }
    draw_ring(canvas, centre, inner, RIM_WIDTH, dark);
}

#include "render/draw.h"

#include "base/trig.h"

enum {
    RING_SIDES = 90,
};

/// `cap` is 1 for round ends, and 0 for square ones.
static void stroke(Canvas *canvas, Segment line, double width, double cap, Colour from, Colour to)
{
    const double scale = canvas->view.scale;
    const Vec2 run = vec2_sub(line.to, line.from);
    const double length = vec2_length(run);
    if (length == 0) {
        return;
    }
    const double reach = width / 2 + 0.5 / scale;
    const Vec2 start = vec2_sub(line.from, vec2_scale(run, cap * reach / length));
    const Vec2 end = vec2_add(line.to, vec2_scale(run, cap * reach / length));
    const Vec2 side = vec2_scale(segment_normal(line), reach);
    const double u = (length / 2 + cap * reach) * scale;
    const double v = reach * scale;

    canvas_use(canvas, BRUSH_SHAPE, 0);
    canvas->form = (Form){vec2(length / 2 * scale, 0), v};
    canvas_quad(canvas, (Corner){vec2_add(start, side), vec2(-u, v), from},
                (Corner){vec2_add(end, side), vec2(u, v), to},
                (Corner){vec2_sub(end, side), vec2(u, -v), to},
                (Corner){vec2_sub(start, side), vec2(-u, -v), from});
}

void draw_line(Canvas *canvas, Segment line, double width, Colour colour)
{
    stroke(canvas, line, width, 1, colour, colour);
}

void draw_gradient_line(Canvas *canvas, Segment line, double width, Colour from, Colour to)
{
    stroke(canvas, line, width, 0, from, to);
}

void draw_rounded_box(Canvas *canvas, Box box, double corner_radius, Colour colour)
{
    const double scale = canvas->view.scale;
    const Box outer = box_grown(box, 0.5 / scale);
    const Vec2 half = vec2_scale(vec2_sub(outer.max, outer.min), scale / 2);
    const double reach = corner_radius * scale + 0.5;

    canvas_use(canvas, BRUSH_SHAPE, 0);
    canvas->form = (Form){vec2(half.x - reach, half.y - reach), reach};
    canvas_box(canvas, outer, box_around(vec2(0, 0), half), colour);
}

void draw_disc(Canvas *canvas, Vec2 centre, double radius, Colour colour)
{
    draw_rounded_box(canvas, box_around(centre, vec2(radius, radius)), radius, colour);
}

void draw_ring(Canvas *canvas, Vec2 centre, double radius, double width, Colour colour)
{
    Vec2 from = vec2(centre.x + radius, centre.y);
    for (int i = 1; i <= RING_SIDES; i++) {
        const Vec2 to =
            vec2_add(centre, vec2_scale(trig_direction(360.0 * i / RING_SIDES), radius));
        draw_gradient_line(canvas, (Segment){from, to}, width, colour, colour);
        from = to;
    }
}

void draw_box_outline(Canvas *canvas, Box box, double width, Colour colour)
{
    const Vec2 corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    for (int i = 0; i < 4; i++) {
        draw_line(canvas, (Segment){corners[i], corners[(i + 1) % 4]}, width, colour);
    }
}

void draw_glow(Canvas *canvas, Vec2 centre, double radius, Colour colour)
{
    canvas_use(canvas, BRUSH_GLOW, 0);
    canvas->form = (Form){.reach = 1};
    canvas_box(canvas, box_around(centre, vec2(radius, radius)), (Box){{-1, -1}, {1, 1}}, colour);
}

void draw_tile_shape(Canvas *canvas, Cell cell, Tile tile, Colour colour)
{
    const TileInfo *info = &TILES[tile];
    Corner corners[4];
    canvas_use(canvas, BRUSH_FLAT, 0);
    for (int i = 0; i < info->corner_count; i++) {
        const Vec2 position = vec2_add(cell_box(cell).min, half_point_position(info->corners[i]));
        corners[i] = (Corner){.position = position, .colour = colour};
        if (i >= 2) {
            canvas_triangle(canvas, corners[0], corners[i - 1], corners[i]);
        }
    }
}

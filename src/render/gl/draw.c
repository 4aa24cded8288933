#include "render/gl/draw.h"

#include "base/trig.h"
#include "render/gl/convex.h"

/// How far an arc's straight pieces may stray from the circle, in pixels.
#define ARC_TOLERANCE 0.1

Vec2 draw_point_toward(Vec2 from, double degrees, double distance)
{
    return vec2_add(from, vec2_scale(trig_direction(degrees), distance));
}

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
    draw_arc(canvas, (Arc){centre, radius, 0, 360}, width, colour);
}

void draw_arc(Canvas *canvas, Arc arc, double width, Colour colour)
{
    const double scale = canvas->view.scale;
    const double reach = width / 2 + 0.5 / scale;
    const int pieces = real_ceil(arc.sweep * TRIG_RADIANS_PER_DEGREE *
                                 sqrt(arc.radius * scale / (8 * ARC_TOLERANCE)));
    canvas_use(canvas, BRUSH_SHAPE, 0);
    canvas->form = (Form){.reach = reach * scale};
    Corner inner = {.uv = vec2(0, -reach * scale), .colour = colour};
    Corner outer = {.uv = vec2(0, reach * scale), .colour = colour};
    for (int i = 0; i <= pieces && pieces > 0; i++) {
        const Corner last_inner = inner;
        const Corner last_outer = outer;
        const Vec2 way = trig_direction(arc.start + arc.sweep * i / pieces);
        inner.position = vec2_add(arc.centre, vec2_scale(way, arc.radius - reach));
        outer.position = vec2_add(arc.centre, vec2_scale(way, arc.radius + reach));
        if (i > 0) {
            canvas_quad(canvas, last_inner, last_outer, outer, inner);
        }
    }
}

void draw_polygon(Canvas *canvas, Polygon polygon, Colour colour)
{
    // Each side has a triangle whose uv is the distance from the centre toward that side.
    const double step = 360.0 / polygon.corner_count;
    const double slant = trig_direction(step / 2).x;
    const double reach = polygon.radius * slant * canvas->view.scale + 0.5;
    const double radius = reach / (slant * canvas->view.scale);
    canvas_use(canvas, BRUSH_SHAPE, 0);
    canvas->form = (Form){.reach = reach};
    for (int i = 0; i < polygon.corner_count; i++) {
        const Vec2 from = draw_point_toward(polygon.centre, polygon.turn + step * i, radius);
        const Vec2 to = draw_point_toward(polygon.centre, polygon.turn + step * (i + 1), radius);
        canvas_triangle(canvas, (Corner){polygon.centre, vec2(0, 0), colour},
                        (Corner){from, vec2(0, reach), colour},
                        (Corner){to, vec2(0, reach), colour});
    }
}

void draw_box_outline(Canvas *canvas, Box box, double width, Colour colour)
{
    for (int i = 0; i < 4; i++) {
        draw_line(canvas, box_side(box, i), width, colour);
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
    const Convex outline = convex_of_tile(tile, cell_box(cell).min);
    Corner corners[CONVEX_MAX_CORNERS];
    for (int i = 0; i < outline.count; i++) {
        corners[i] = (Corner){.position = outline.corners[i], .colour = colour};
    }
    canvas_use(canvas, BRUSH_FLAT, 0);
    canvas_polygon(canvas, corners, outline.count);
}

void draw_cross(Canvas *canvas, Vec2 centre, Vec2 half_size, double width, Colour colour)
{
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 reach = {half_size.x, half_size.y * side};
        draw_line(canvas, (Segment){vec2_sub(centre, reach), vec2_add(centre, reach)}, width,
                  colour);
    }
}

#include "render/gl/draw.h"

#include <assert.h>
#include <string.h>

#include "base/trig.h"

/// How far an arc's straight pieces may stray from the circle, in pixels.
#define ARC_TOLERANCE 0.2
/// The same for a limb or a ball, whose shading hides more.
#define LIMB_TOLERANCE 0.45

enum {
    BALL_CORNERS = 16,
};

Vec2 draw_point_toward(Vec2 from, double degrees, double distance)
{
    return vec2_add(from, vec2_scale(trig_direction(degrees), distance));
}

/// Draws a line as one quad, half a pixel larger than the line all round. Its uv is in pixels from
/// the line's middle, which lets the shader fade the outline. `cap` is 1 for round ends, and 0 for
/// square ones.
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

void draw_spoke(Canvas *canvas, Vec2 centre, double degrees, double from, double to, double width,
                Colour colour)
{
    const Segment line = {draw_point_toward(centre, degrees, from),
                          draw_point_toward(centre, degrees, to)};
    draw_line(canvas, line, width, colour);
}

void draw_gradient_line(Canvas *canvas, Segment line, double width, Colour from, Colour to)
{
    stroke(canvas, line, width, 0, from, to);
}

void draw_cross(Canvas *canvas, Vec2 centre, Vec2 half_size, double width, Colour colour)
{
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 reach = {half_size.x, half_size.y * side};
        draw_line(canvas, (Segment){vec2_sub(centre, reach), vec2_add(centre, reach)}, width,
                  colour);
    }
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
    // A chord across an angle a strays from its circle by about r a² / 8.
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

void draw_flat_box(Canvas *canvas, Box box, Colour colour)
{
    if (box.min.x < box.max.x && box.min.y < box.max.y) {
        canvas_use(canvas, BRUSH_FLAT, 0);
        canvas_box(canvas, box, (Box){0}, colour);
    }
}

void draw_shaded_polygon(Canvas *canvas, Corner hub, const Corner *rim, int count)
{
    canvas_use(canvas, BRUSH_SHAPE, 0);
    hub.uv = vec2(0, 0);
    for (int i = 0; i < count; i++) {
        Corner from = rim[i];
        Corner to = rim[(i + 1) % count];
        const Vec2 side = vec2_sub(to.position, from.position);
        const double twice_area = fabs(vec2_cross(side, vec2_sub(hub.position, from.position)));
        if (twice_area > 0) {
            // As in draw_polygon, uv is the distance from the hub toward the side.
            const double height = twice_area / vec2_length(side) * canvas->view.scale;
            from.uv = to.uv = vec2(0, height);
            canvas->form = (Form){.reach = height};
            canvas_triangle(canvas, hub, from, to);
        }
    }
}

void draw_ball(Canvas *canvas, Vec2 centre, double radius, Colour shade, Colour light)
{
    const double reach = radius + 0.5 / canvas->view.scale;
    Corner rim[BALL_CORNERS];
    // A polygon of n sides falls short of its circle by about 5 / n² of the radius.
    const int count = int_clamp(real_ceil(sqrt(5 * reach * canvas->view.scale / LIMB_TOLERANCE)), 6,
                                BALL_CORNERS);
    for (int i = 0; i < count; i++) {
        rim[i] = (Corner){draw_point_toward(centre, 360.0 * i / count, reach), .colour = shade};
    }
    const Corner hub = {draw_point_toward(centre, 235, 0.45 * radius), .colour = light};
    draw_shaded_polygon(canvas, hub, rim, count);
}

/// The parabola through the limb's three widths, at `t` from 0 to 1.
static double limb_width(const Limb *limb, double t)
{
    const double *widths = limb->widths;
    const double bulge = widths[1] - (widths[0] + widths[2]) / 2;
    return real_max(real_lerp(widths[0], widths[2], t) + 4 * t * (1 - t) * bulge, 0);
}

/// Walks along the curve and lays two strips of quads, one on each side of the spine.
void draw_limb(Canvas *canvas, Limb limb, Colour flank, Colour spine)
{
    const double scale = canvas->view.scale;
    const double *widths = limb.widths;
    // A parabola in n straight pieces strays by its sag over n squared.
    const double sag = vec2_distance(limb.bend, vec2_lerp(limb.from, limb.to, 0.5)) / 2 +
                       fabs(widths[1] - (widths[0] + widths[2]) / 2) / 2;
    const int pieces = int_max(1, real_ceil(sqrt(sag * scale / LIMB_TOLERANCE)));
    // The flanks lie at the form's reach, and the spine falls short of it by half of the width.
    const double reach = (widths[0] + widths[1] + widths[2]) * scale + 1;
    canvas_use(canvas, BRUSH_SHAPE, 0);
    canvas->form = (Form){.reach = reach};
    Corner last[3] = {0};
    for (int i = 0; i <= pieces; i++) {
        const double t = (double)i / pieces;
        const Segment tangent = {vec2_lerp(limb.from, limb.bend, t),
                                 vec2_lerp(limb.bend, limb.to, t)};
        if (vec2_distance(tangent.to, tangent.from) == 0) {
            return;
        }
        const Vec2 middle = vec2_lerp(tangent.from, tangent.to, t);
        const double half = limb_width(&limb, t) / 2 + 0.5 / scale;
        const Vec2 side = vec2_scale(segment_normal(tangent), half);
        const Corner next[3] = {{vec2_add(middle, side), vec2(0, reach), flank},
                                {middle, vec2(0, reach - half * scale), spine},
                                {vec2_sub(middle, side), vec2(0, reach), flank}};
        if (i > 0) {
            canvas_quad(canvas, last[0], next[0], next[1], last[1]);
            canvas_quad(canvas, last[2], next[2], next[1], last[1]);
        }
        memcpy(last, next, sizeof last);
    }
}

void draw_blurred_box(Canvas *canvas, Box box, double corner_radius, double blur, Colour colour)
{
    const Box outer = box_grown(box, blur / 2);
    const Vec2 half = vec2_scale(box_half_size(outer), 1 / blur);
    canvas_use(canvas, BRUSH_SHAPE, 0);
    const double reach = real_max(corner_radius / blur + 0.5, 1);
    canvas->form = (Form){vec2(half.x - reach, half.y - reach), reach};
    canvas_box(canvas, outer, box_around(vec2(0, 0), half), colour);
}

void draw_shaft(Canvas *canvas, Segment line, double spread, Colour colour)
{
    const Vec2 run = vec2_sub(line.to, line.from);
    const Vec2 side = vec2_scale(vec2(-run.y, run.x), tan(spread / 2 * TRIG_RADIANS_PER_DEGREE));
    // It is a glow stretched into a kite, which is brightest soon after its start.
    const Vec2 waist = vec2_lerp(line.from, line.to, 0.5);
    const Vec2 kite[] = {line.from, vec2_add(waist, vec2_scale(side, 0.5)), line.to,
                         vec2_sub(waist, vec2_scale(side, 0.5))};
    const Corner hub = {vec2_lerp(line.from, line.to, 0.12), vec2(0, 0), colour};
    canvas_use(canvas, BRUSH_GLOW, 0);
    canvas->form = (Form){.reach = 1};
    for (int i = 0; i < COUNT_OF(kite); i++) {
        canvas_triangle(canvas, hub, (Corner){kite[i], vec2(1, 0), colour},
                        (Corner){kite[(i + 1) % COUNT_OF(kite)], vec2(1, 0), colour});
    }
}

void draw_glow(Canvas *canvas, Vec2 centre, double radius, Colour colour)
{
    canvas_use(canvas, BRUSH_GLOW, 0);
    canvas->form = (Form){.reach = 1};
    canvas_box(canvas, box_around(centre, vec2(radius, radius)), (Box){{-1, -1}, {1, 1}}, colour);
}

// ---- The iris wipe ----

#define IRIS_SIDES 48
#define IRIS_RIM_WIDTH 0.3 // Enough to hide the corners of the polygon.

void draw_iris(Canvas *canvas, Vec2 centre, double fade, Colour colour)
{
    if (fade <= 0) {
        return;
    }
    const Box shown = view_box(&canvas->view);
    if (fade >= 1) {
        draw_flat_box(canvas, shown, colour);
        return;
    }
    const double farthest =
        vec2_length(vec2(real_max(centre.x - shown.min.x, shown.max.x - centre.x),
                         real_max(centre.y - shown.min.y, shown.max.y - centre.y)));
    // The circle slows as it closes, which draws the eye to its centre.
    const double radius = farthest * (1 - fade) * (1 - 0.75 * fade);
    const double inner = radius + IRIS_RIM_WIDTH / 2;
    const double outer = 2 * farthest;
    canvas_use(canvas, BRUSH_FLAT, 0);
    for (int i = 0; i < IRIS_SIDES; i++) {
        const double from = 360.0 * i / IRIS_SIDES;
        const double to = 360.0 * (i + 1) / IRIS_SIDES;
        canvas_quad(canvas, (Corner){draw_point_toward(centre, from, inner), .colour = colour},
                    (Corner){draw_point_toward(centre, from, outer), .colour = colour},
                    (Corner){draw_point_toward(centre, to, outer), .colour = colour},
                    (Corner){draw_point_toward(centre, to, inner), .colour = colour});
    }
    draw_ring(canvas, centre, inner, IRIS_RIM_WIDTH, colour);
}

// ---- The outlines of tiles ----

Convex convex_of_tile(Tile tile, Vec2 place)
{
    const TileDef *def = &TILES[tile].def;
    Convex outline = {.count = def->corner_count};
    for (int i = 0; i < outline.count; i++) {
        outline.corners[i] = vec2_add(place, half_point_position(def->corners[i]));
    }
    return outline;
}

/// One step of Sutherland-Hodgman clipping.
Convex convex_cut(Convex whole, Vec2 point, Vec2 normal)
{
    assert(whole.count < CONVEX_MAX_CORNERS); // A cut adds one corner at most.
    Convex part = {0};
    for (int i = 0; i < whole.count; i++) {
        const Vec2 from = whole.corners[i];
        const Vec2 to = whole.corners[(i + 1) % whole.count];
        const double from_height = vec2_dot(vec2_sub(from, point), normal);
        const double to_height = vec2_dot(vec2_sub(to, point), normal);
        if (from_height >= 0) {
            part.corners[part.count++] = from;
        }
        if (from_height * to_height < 0) {
            part.corners[part.count++] =
                vec2_lerp(from, to, from_height / (from_height - to_height));
        }
    }
    return part;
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

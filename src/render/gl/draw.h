// Simple shapes on a canvas, in the units of its view. Most are drawn from a signed distance, so
// that their outlines fade over one pixel and look smooth without the cost of multisampling.
#pragma once

#include "game/tile.h"
#include "render/gl/canvas.h"

/// Part of a circle. Angles are degrees.
typedef struct Arc {
    Vec2 centre;
    double radius, start, sweep;
} Arc;

/// A regular polygon, with its first corner at the angle `turn`.
typedef struct Polygon {
    Vec2 centre;
    double radius;
    int corner_count;
    double turn;
} Polygon;

/// A curved stroke that swells or tapers: a thorn, a stalk or a leaf.
typedef struct Limb {
    Vec2 from, bend, to; ///< A quadratic Bézier curve, which `bend` pulls toward itself.
    double widths[3];    ///< At the start, the middle and the end.
} Limb;

static inline Limb limb_straight(Vec2 from, Vec2 to, double start, double middle, double end)
{
    return (Limb){from, vec2_lerp(from, to, 0.5), to, {start, middle, end}};
}

Vec2 draw_point_toward(Vec2 from, double degrees, double distance);

/// A line with round ends.
void draw_line(Canvas *canvas, Segment line, double width, Colour colour);

/// The part of the ray from `centre` toward `degrees` that lies between two distances.
void draw_spoke(Canvas *canvas, Vec2 centre, double degrees, double from, double to, double width,
                Colour colour);

/// A line with square ends, so that pieces can be laid end to end.
void draw_gradient_line(Canvas *canvas, Segment line, double width, Colour from, Colour to);

/// The two diagonals of a box.
void draw_cross(Canvas *canvas, Vec2 centre, Vec2 half_size, double width, Colour colour);

void draw_disc(Canvas *canvas, Vec2 centre, double radius, Colour colour);
void draw_ring(Canvas *canvas, Vec2 centre, double radius, double width, Colour colour);
void draw_arc(Canvas *canvas, Arc arc, double width, Colour colour);
void draw_polygon(Canvas *canvas, Polygon polygon, Colour colour);
void draw_rounded_box(Canvas *canvas, Box box, double corner_radius, Colour colour);
void draw_box_outline(Canvas *canvas, Box box, double width, Colour colour);

/// A box with hard edges. One that is empty or inside out draws nothing.
void draw_flat_box(Canvas *canvas, Box box, Colour colour);

/// A polygon shaded from `hub` to its rim. The hub must see all of the rim, as in a star.
void draw_shaded_polygon(Canvas *canvas, Corner hub, const Corner *rim, int count);

/// A disc shaded as a ball that is lit from the upper left.
void draw_ball(Canvas *canvas, Vec2 centre, double radius, Colour shade, Colour light);

/// A limb is shaded from `spine` along its middle to `flank` at its sides, and so looks round.
void draw_limb(Canvas *canvas, Limb limb, Colour flank, Colour spine);

/// A box whose outline fades over `blur`, for the haze, whose pixels are larger than the view's.
void draw_blurred_box(Canvas *canvas, Box box, double corner_radius, double blur, Colour colour);

/// A shaft of light, `spread` degrees wide, that fades to nothing at its sides and its end.
void draw_shaft(Canvas *canvas, Segment line, double spread, Colour colour);

/// `colour` at the centre, fading to nothing at `radius`.
void draw_glow(Canvas *canvas, Vec2 centre, double radius, Colour colour);

/// An iris wipe: covers all of the view but a circle round `centre`. At a `fade` of 0 it hides
/// nothing, and at 1 everything.
void draw_iris(Canvas *canvas, Vec2 centre, double fade, Colour colour);

// ---- The outlines of tiles ----

enum {
    CONVEX_MAX_CORNERS = 5, ///< A square with one corner cut off.
};

/// A convex polygon. Its corners run clockwise on screen.
typedef struct Convex {
    int count;
    Vec2 corners[CONVEX_MAX_CORNERS];
} Convex;

/// The blocking shape of a tile whose top left is at `place`.
Convex convex_of_tile(Tile tile, Vec2 place);

/// Cuts a tile's outline along the line through `point`, and keeps the side that `normal` faces.
Convex convex_cut(Convex whole, Vec2 point, Vec2 normal);

/// The blocking shape of `tile`, with hard outlines.
void draw_tile_shape(Canvas *canvas, Cell cell, Tile tile, Colour colour);

// Points, directions and boxes. Lengths are tiles, x runs right and y runs down.
#pragma once

#include <math.h>
#include <stdbool.h>

#include "base/scalar.h"

typedef struct Vec2 {
    double x, y;
} Vec2;

/// An upright rectangle. `min` is its top-left corner.
typedef struct Box {
    Vec2 min, max;
} Box;

/// A stretch of line. As a wall, it has its blocking side on the right as seen on screen.
typedef struct Segment {
    Vec2 from, to;
} Segment;

static inline Vec2 vec2(double x, double y)
{
    return (Vec2){x, y};
}

static inline Vec2 vec2_add(Vec2 a, Vec2 b)
{
    return vec2(a.x + b.x, a.y + b.y);
}

static inline Vec2 vec2_sub(Vec2 a, Vec2 b)
{
    return vec2(a.x - b.x, a.y - b.y);
}

static inline Vec2 vec2_scale(Vec2 v, double factor)
{
    return vec2(v.x * factor, v.y * factor);
}

static inline Vec2 vec2_lerp(Vec2 from, Vec2 to, double fraction)
{
    return vec2_add(from, vec2_scale(vec2_sub(to, from), fraction));
}

static inline double vec2_dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

/// Positive when `b` lies at a greater angle than `a`, which is clockwise on screen.
static inline double vec2_cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double vec2_length(Vec2 v)
{
    return sqrt(vec2_dot(v, v));
}

static inline double vec2_distance(Vec2 a, Vec2 b)
{
    return vec2_length(vec2_sub(a, b));
}

/// `v` must not be zero.
static inline Vec2 vec2_with_length(Vec2 v, double length)
{
    return vec2_scale(v, length / vec2_length(v));
}

/// The mirror image of `v` in a line that runs `along`. If that is level, upright or at 45°, it
/// only swaps or negates x and y, and so is exact.
static inline Vec2 vec2_reflected(Vec2 v, Vec2 along)
{
    // The cosine and the sine of twice the line's angle.
    const double length_squared = vec2_dot(along, along);
    const double cosine = (along.x * along.x - along.y * along.y) / length_squared;
    const double sine = 2 * along.x * along.y / length_squared;
    return vec2(cosine * v.x + sine * v.y, sine * v.x - cosine * v.y);
}

/// Where the ray from (0, 0) along `direction` meets the line of `segment`. It must not be
/// parallel.
static inline Vec2 segment_hit_toward(Segment segment, Vec2 direction)
{
    const Vec2 along = vec2_sub(segment.to, segment.from);
    return vec2_scale(direction, vec2_cross(segment.from, along) / vec2_cross(direction, along));
}

/// The unit vector that points to the segment's open side.
static inline Vec2 segment_normal(Segment segment)
{
    const Vec2 along = vec2_sub(segment.to, segment.from);
    const double length = vec2_length(along);
    return vec2(along.y / length, -along.x / length);
}

static inline double segment_distance(Segment segment, Vec2 point)
{
    const Vec2 along = vec2_sub(segment.to, segment.from);
    const Vec2 offset = vec2_sub(point, segment.from);
    const double reach = vec2_dot(offset, along);
    const double fraction = reach > 0 ? real_min(reach / vec2_dot(along, along), 1) : 0;
    return vec2_distance(offset, vec2_scale(along, fraction));
}

/// Keeps the part of `segment` that is behind the line of `clipper`, and returns whether there is
/// any: one step of Sutherland and Hodgman's clipping. An end within about `tolerance` of that line
/// counts as on it.
static inline bool segment_keep_behind(Segment *segment, Segment clipper, double tolerance)
{
    const Vec2 along = vec2_sub(clipper.to, clipper.from);
    const double least = tolerance * (fabs(along.x) + fabs(along.y));
    const double at_from = vec2_cross(along, vec2_sub(segment->from, clipper.from));
    const double at_to = vec2_cross(along, vec2_sub(segment->to, clipper.from));
    if (at_from <= least && at_to <= least) {
        return false;
    }
    if (at_from < -least || at_to < -least) {
        const Vec2 crossing = vec2_lerp(segment->from, segment->to, at_from / (at_from - at_to));
        *(at_from < at_to ? &segment->from : &segment->to) = crossing;
    }
    return true;
}

static inline Box segment_box(Segment segment)
{
    return (Box){{real_min(segment.from.x, segment.to.x), real_min(segment.from.y, segment.to.y)},
                 {real_max(segment.from.x, segment.to.x), real_max(segment.from.y, segment.to.y)}};
}

static inline Box box_around(Vec2 centre, Vec2 half_size)
{
    return (Box){vec2_sub(centre, half_size), vec2_add(centre, half_size)};
}

static inline Vec2 box_centre(Box box)
{
    return vec2_scale(vec2_add(box.min, box.max), 0.5);
}

static inline Vec2 box_half_size(Box box)
{
    return vec2_scale(vec2_sub(box.max, box.min), 0.5);
}

static inline Box box_moved(Box box, Vec2 move)
{
    return (Box){vec2_add(box.min, move), vec2_add(box.max, move)};
}

static inline Box box_grown(Box box, double margin)
{
    return (Box){vec2(box.min.x - margin, box.min.y - margin),
                 vec2(box.max.x + margin, box.max.y + margin)};
}

/// The box's four sides, clockwise on screen from its top.
static inline Segment box_side(Box box, int index)
{
    const Vec2 corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    return (Segment){corners[index], corners[(index + 1) % 4]};
}

/// The smallest box that holds both.
static inline Box box_union(Box a, Box b)
{
    return (Box){{real_min(a.min.x, b.min.x), real_min(a.min.y, b.min.y)},
                 {real_max(a.max.x, b.max.x), real_max(a.max.y, b.max.y)}};
}

/// The boxes must overlap.
static inline Box box_intersection(Box a, Box b)
{
    return (Box){{real_max(a.min.x, b.min.x), real_max(a.min.y, b.min.y)},
                 {real_min(a.max.x, b.max.x), real_min(a.max.y, b.max.y)}};
}

/// Boxes that only touch do not overlap.
static inline bool box_overlaps(Box a, Box b)
{
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

/// A point on the outline is not inside.
static inline bool box_holds(Box box, Vec2 point)
{
    return box_overlaps(box, (Box){point, point});
}

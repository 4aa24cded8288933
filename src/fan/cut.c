// The second pass: it cuts the slices against the few solids that are not on the grid.
#include <string.h>

#include "fan/fan.h"

/// Keeps the part of `wall` where a linear function is positive, given its values at the ends.
/// Returns whether any is left.
static bool keep_positive(Segment *wall, double at_from, double at_to)
{
    if (at_from <= 0 && at_to <= 0) {
        return false;
    }
    if (at_from < 0 || at_to < 0) {
        const Vec2 zero = vec2_lerp(wall->from, wall->to, at_from / (at_from - at_to));
        *(at_from < 0 ? &wall->from : &wall->to) = zero;
    }
    return true;
}

/// Keeps the part of `wall` on the right of the line from `a` to `b`, as seen on screen.
static bool keep_right_of(Segment *wall, Vec2 a, Vec2 b)
{
    const Vec2 along = vec2_sub(b, a);
    return keep_positive(wall, vec2_cross(along, vec2_sub(wall->from, a)),
                         vec2_cross(along, vec2_sub(wall->to, a)));
}

static bool keep_in_range(Segment *wall, double range)
{
    const Vec2 along = vec2_with_length(vec2_sub(wall->to, wall->from), 1);
    const double distance = vec2_cross(wall->from, along);
    if (distance >= range) {
        return false;
    }
    const double chord_end = sqrt(range * range - distance * distance);
    return keep_positive(wall, chord_end + vec2_dot(wall->from, along),
                         chord_end + vec2_dot(wall->to, along)) &&
           keep_positive(wall, chord_end - vec2_dot(wall->from, along),
                         chord_end - vec2_dot(wall->to, along));
}

/// Where `slice` ends in the direction of `ray`.
static Vec2 end_toward(const Slice *slice, Vec2 ray, double range)
{
    const Vec2 along = vec2_sub(slice->to, slice->from);
    return slice->end == SLICE_ARC
               ? vec2_with_length(ray, range)
               : vec2_scale(ray, vec2_cross(slice->from, along) / vec2_cross(ray, along));
}

/// Whether the wedge between two rays is wider than rounding could have made it.
static bool has_width(Vec2 from, Vec2 to)
{
    return vec2_cross(from, to) > 1e-12 * vec2_dot(from, to);
}

/// Replaces the slice at `index` with what `wall` leaves of it. Returns how many slices that is.
static int cut_slice(Fan *fan, int index, Segment wall, Side side)
{
    const Slice slice = fan->slices.items[index];
    const Vec2 origin = {0, 0};
    const bool is_in_the_way =
        keep_right_of(&wall, origin, slice.from) && keep_right_of(&wall, slice.to, origin) &&
        (slice.end == SLICE_ARC || keep_right_of(&wall, slice.from, slice.to)) &&
        has_width(wall.from, wall.to);
    if (!is_in_the_way) {
        return 1;
    }
    Slice parts[3];
    int count = 0;
    if (has_width(slice.from, wall.from)) {
        parts[count++] = (Slice){slice.from, end_toward(&slice, wall.from, fan->query.range),
                                 slice.end, slice.side};
    }
    parts[count++] = (Slice){wall.from, wall.to, SLICE_BOX, side};
    if (has_width(wall.to, slice.to)) {
        parts[count++] =
            (Slice){end_toward(&slice, wall.to, fan->query.range), slice.to, slice.end, slice.side};
    }
    ARRAY_RESERVE(fan->slices, fan->slices.count + count);
    Slice *at = &fan->slices.items[index];
    memmove(at + count, at + 1, (size_t)(fan->slices.count - index - 1) * sizeof *at);
    memcpy(at, parts, (size_t)count * sizeof *at);
    fan->slices.count += count - 1;
    return count;
}

void fan_cut(Fan *fan, Box box)
{
    const Side sides[] = {SIDE_UP, SIDE_RIGHT, SIDE_DOWN, SIDE_LEFT};
    const double range = fan->query.range;
    box = box_moved(box, vec2_scale(fan->query.origin, -1));
    if (!box_overlaps(box, box_around(vec2(0, 0), vec2(range, range)))) {
        return;
    }
    if (box_overlaps(box, (Box){0})) {
        fan->slices.count = 0;
    }
    for (int i = 0; i < COUNT_OF(sides); i++) {
        // Turned round, a side that faces the origin runs the way that slices do.
        const Segment side = box_side(box, i);
        Segment wall = {side.to, side.from};
        if (vec2_cross(wall.from, wall.to) > 0 && keep_in_range(&wall, range)) {
            for (int index = 0; index < fan->slices.count;) {
                index += cut_slice(fan, index, wall, sides[i]);
            }
        }
    }
}

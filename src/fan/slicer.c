#include "fan/slicer.h"

static Vec2 ray_vector(Ray ray)
{
    return vec2(ray.x, ray.y);
}

static void push_arc(Fan *fan, Vec2 from, Vec2 to)
{
    ARRAY_PUSH(fan->slices, (Slice){.from = from, .to = to, .end = SLICE_ARC});
}

/// Adds an arc under 180°, as part of the last slice if that is an arc too. It keeps every
/// arc under 120°, so that no reader has to tell a half turn from none.
static void add_arc(Fan *fan, Vec2 from, Vec2 to)
{
    const double widest = -0.5 * fan->query.range * fan->query.range;
    if (fan->slices.count > 0) {
        Slice *last = &fan->slices.items[fan->slices.count - 1];
        if (last->end == SLICE_ARC && last->to.x == from.x && last->to.y == from.y &&
            vec2_cross(last->from, to) > 0 && vec2_dot(last->from, to) > widest) {
            last->to = to;
            return;
        }
    }
    if (vec2_dot(from, to) <= widest) {
        const Vec2 quarter_turn = vec2(-from.y, from.x);
        push_arc(fan, from, quarter_turn);
        from = quarter_turn;
    }
    push_arc(fan, from, to);
}

static Vec2 on_arc(const Fan *fan, Ray ray)
{
    return vec2_with_length(ray_vector(ray), fan->query.range);
}

/// Where `ray` meets the line of the points p with p × along = distance, in tiles. The one
/// division is the only rounding, so a corner of the terrain comes out exactly.
static Vec2 on_line(Ray ray, Vec2 along, double distance)
{
    const Vec2 direction = ray_vector(ray);
    const double slant = vec2_cross(direction, along);
    return vec2(direction.x * distance / slant, direction.y * distance / slant);
}

/// Adds a slice whose wall leaves the circle: the chord within stays wall, and the rest is arc.
static void add_cut_wall(const Slicer *slicer, Slice wall, Vec2 along, double distance)
{
    Fan *fan = slicer->fan;
    // Places on the line are measured by their dot product with `along`.
    const double along_squared = vec2_dot(along, along);
    const double chord_squared =
        fan->query.range * fan->query.range * along_squared - distance * distance;
    const double chord_end = chord_squared > 0 ? sqrt(chord_squared) : 0;
    const double first = vec2_dot(wall.from, along);
    const double last = vec2_dot(wall.to, along);
    // A wall that faces the origin runs toward smaller angles.
    if (chord_squared <= 0 || first <= -chord_end || last >= chord_end) {
        add_arc(fan, on_arc(fan, slicer->from), on_arc(fan, slicer->held.to));
        return;
    }
    const Vec2 foot = vec2_scale(vec2(along.y, -along.x), distance / along_squared);
    const Vec2 half_chord = vec2_scale(along, chord_end / along_squared);
    if (first > chord_end) {
        wall.from = vec2_add(foot, half_chord);
        add_arc(fan, on_arc(fan, slicer->from), wall.from);
    }
    if (last < -chord_end) {
        wall.to = vec2_sub(foot, half_chord);
    }
    ARRAY_PUSH(fan->slices, wall);
    if (last < -chord_end) {
        add_arc(fan, wall.to, on_arc(fan, slicer->held.to));
    }
}

void slicer_flush(const Slicer *slicer)
{
    Fan *fan = slicer->fan;
    const Cone *cone = &slicer->held;
    if (cone->fate == CONE_ARC) {
        add_arc(fan, on_arc(fan, slicer->from), on_arc(fan, cone->to));
    } else if (cone->fate != CONE_BLOCKED) {
        const Vec2 along = vec2(SIDES[cone->fate].step.x, SIDES[cone->fate].step.y);
        const double distance = cone->line * (1.0 / FAN_GRAIN);
        const Slice wall = {on_line(slicer->from, along, distance),
                            on_line(cone->to, along, distance), SLICE_EDGE, (Side)cone->fate};
        const double range_squared = fan->query.range * fan->query.range;
        if (vec2_dot(wall.from, wall.from) <= range_squared &&
            vec2_dot(wall.to, wall.to) <= range_squared) {
            ARRAY_PUSH(fan->slices, wall);
        } else {
            add_cut_wall(slicer, wall, along, distance);
        }
    }
}

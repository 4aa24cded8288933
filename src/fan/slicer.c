#include "fan/slicer.h"

#include <string.h>

/// The points p, relative to the origin, with p × along = distance.
typedef struct Line {
    Vec2 along;
    double distance;
} Line;

typedef struct Slicer {
    Fan *fan;
    Slice *end;   ///< Past the last slice.
    bool follows; ///< The next slice starts where the last one ended.
} Slicer;

/// Adds an arc of at most 180°, as part of the last slice if that is an arc too. It keeps every
/// arc under 120°, so that no reader has to tell a half turn from none.
static void add_arc(Slicer *slicer, Vec2 from, Vec2 to)
{
    const double widest = -0.5 * slicer->fan->query.range * slicer->fan->query.range;
    if (slicer->follows) {
        Slice *last = slicer->end - 1;
        if (last->end == SLICE_ARC && vec2_cross(last->from, to) > 0 &&
            vec2_dot(last->from, to) > widest) {
            last->to = to;
            return;
        }
    }
    if (vec2_dot(from, to) <= widest) {
        const Vec2 quarter_turn = vec2(-from.y, from.x);
        *slicer->end++ = (Slice){.from = from, .to = quarter_turn, .end = SLICE_ARC};
        from = quarter_turn;
    }
    *slicer->end++ = (Slice){.from = from, .to = to, .end = SLICE_ARC};
}

static Vec2 on_arc(const Slicer *slicer, Vec2 ray)
{
    return vec2_with_length(ray, slicer->fan->query.range);
}

static Vec2 on_line(Vec2 ray, Line line)
{
    return vec2_scale(ray, line.distance / vec2_cross(ray, line.along));
}

/// Adds a slice whose wall leaves the circle: the chord within stays wall, and the rest is arc.
static void add_cut_wall(Slicer *slicer, Slice wall, Line line)
{
    // Places on the line are measured by their dot product with `along`.
    const double range = slicer->fan->query.range;
    const double along_squared = vec2_dot(line.along, line.along);
    const double chord_squared = range * range * along_squared - line.distance * line.distance;
    const double chord_end = chord_squared > 0 ? sqrt(chord_squared) : 0;
    const double first = vec2_dot(wall.from, line.along);
    const double last = vec2_dot(wall.to, line.along);
    const Vec2 from = on_arc(slicer, wall.from);
    const Vec2 to = on_arc(slicer, wall.to);
    // A wall that faces the origin runs toward smaller angles.
    if (chord_squared <= 0 || first <= -chord_end || last >= chord_end) {
        add_arc(slicer, from, to);
        return;
    }
    const Vec2 foot = vec2_scale(vec2(line.along.y, -line.along.x), line.distance / along_squared);
    const Vec2 half_chord = vec2_scale(line.along, chord_end / along_squared);
    if (first > chord_end) {
        wall.from = vec2_add(foot, half_chord);
        add_arc(slicer, from, wall.from);
    }
    if (last < -chord_end) {
        wall.to = vec2_sub(foot, half_chord);
    }
    *slicer->end++ = wall;
    if (last < -chord_end) {
        *slicer->end++ = (Slice){.from = wall.to, .to = to, .end = SLICE_ARC};
    }
}

/// A wall that crosses the origin's level comes as one piece from each half of the plane.
static void join_halves(Fan *fan, int second)
{
    Slice *slices = fan->slices.items;
    if (second < fan->slices.count && slices[second - 1].end == SLICE_EDGE &&
        slices[second].end == SLICE_EDGE) {
        slices[second - 1].to = slices[second].to;
        fan->slices.count--;
        memmove(&slices[second], &slices[second + 1],
                (size_t)(fan->slices.count - second) * sizeof *slices);
    }
}

Fate slicer_add(Fan *fan, int way, Fate before)
{
    const int first = fan->slices.count;
    const int count = fan->cones.count - 1;
    ARRAY_RESERVE(fan->slices, first + 4 * count);
    Slicer slicer = {fan, fan->slices.items + first, before != CONE_BLOCKED};
    const Vec2 origin = fan->query.origin;
    const double range_squared = fan->query.range * fan->query.range;

    // Angles grow from right to left below the origin, and from left to right above it.
    const Cone *cone = &fan->cones.items[way > 0 ? count : 1];
    const bool continues_wall = cone->fate == before && before != CONE_BLOCKED;
    for (int i = 0; i < count; i++, cone -= way) {
        const Vec2 from = {cone[-(way < 0)].to, way};
        const Vec2 to = {cone[-(way > 0)].to, way};
        const int kind = fate_kind(cone->fate);
        if (kind < SIDE_COUNT) {
            const Vec2 along = {SIDES[kind].step.x, SIDES[kind].step.y};
            const Line line = {along, 0.5 * fate_line(cone->fate) - vec2_cross(origin, along)};
            const Slice wall = {on_line(from, line), on_line(to, line), SLICE_EDGE, (Side)kind};
            if (real_max(vec2_dot(wall.from, wall.from), vec2_dot(wall.to, wall.to)) <=
                range_squared) {
                *slicer.end++ = wall;
            } else {
                add_cut_wall(&slicer, wall, line);
            }
        } else if (kind == CONE_ARC) {
            add_arc(&slicer, on_arc(&slicer, from), on_arc(&slicer, to));
        }
        slicer.follows = kind != CONE_BLOCKED;
    }
    fan->slices.count = (int)(slicer.end - fan->slices.items);
    if (continues_wall) {
        join_halves(fan, first);
    }
    return cone[way].fate;
}

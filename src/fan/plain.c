// The plain method starts from a beam that nothing stops, and cuts it by one segment after another,
// in any order. Join the origin to the segment's two ends: where a slice lies between those two
// rays and reaches past the segment, it now ends on the segment. The rest of it stays as it was.
//
//                    before                         after
//
//              ╲‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾╱           ╲‾‾‾‾|       |‾‾‾‾╱
//                ╲     ───     ╱               ╲   |_____|   ╱
//                   ╲       ╱                     ╲ |   | ╱
//                      ╲ ╱                           ╲ ╱
//
// It needs no index and no order, so it suits things that move. Its cost is the number of segments
// times the number of slices, hidden or not, which is why the terrain has the walk.
//
// Unlike the walk, it works on points that have been rounded. So it takes a wedge that has no width
// to speak of as nothing, and a point that is all but on a line as on it.
#include <string.h>

#include "fan/slicer.h"

#define ON_THE_LINE 1e-10 ///< Tiles.

/// Whether the wedge between two rays is wider than rounding could have made it. Two corners of
/// the lattice that are this close in angle would have to be some 4000 tiles away.
static bool has_width(Vec2 from, Vec2 to)
{
    return vec2_cross(from, to) > 1e-12 * fabs(vec2_dot(from, to));
}

/// Finds the part of a slice's far side that `wall` hides, if any.
static bool find_hidden(const Slice *slice, Segment wall, double range, Segment *hidden)
{
    // A wall that faces the origin runs toward smaller angles, so its `to` comes first. Two wedges
    // overlap if the one that starts later does so before the other ends.
    const bool overlaps = vec2_cross(slice->from, wall.to) > 0
                              ? vec2_cross(wall.to, slice->to) > 0
                              : vec2_cross(slice->from, wall.from) > 0;
    if (!overlaps) {
        return false;
    }
    // Where the wall runs out past a side of the slice, that side is the limit.
    *hidden = (Segment){
        has_width(slice->from, wall.to) ? slice_end_toward(slice, wall.to, range) : slice->from,
        has_width(wall.from, slice->to) ? slice_end_toward(slice, wall.from, range) : slice->to,
    };
    // The wall may cross the far side. If it crosses only the arc, the slicer will see to that.
    return (slice->end == SLICE_ARC || segment_keep_behind(hidden, wall, ON_THE_LINE)) &&
           has_width(hidden->from, hidden->to);
}

/// Adds a slice that ends as `slice` does, between two other points.
static void add_part(Slicer *slicer, Slice slice, Vec2 from, Vec2 to)
{
    slice.from = from;
    slice.to = to;
    slicer_add(slicer, slice);
}

static void add_cut_slice(Slicer *slicer, const Slice *slice, Segment wall, const Slice *model)
{
    Segment hidden;
    if (!find_hidden(slice, wall, slicer->range, &hidden)) {
        add_part(slicer, *slice, slice->from, slice->to);
        return;
    }
    assert(vec2_cross(wall.to, wall.from) >= 0 && vec2_cross(hidden.from, hidden.to) > 0);
    if (has_width(slice->from, hidden.from)) {
        add_part(slicer, *slice, slice->from, hidden.from);
    }
    add_part(slicer, *model, segment_hit_toward(wall, hidden.from),
             segment_hit_toward(wall, hidden.to));
    if (has_width(hidden.to, slice->to)) {
        add_part(slicer, *slice, hidden.to, slice->to);
    }
}

/// Whether any of `wall` faces the origin within range. It is a quick test, and may say yes in
/// vain. A wall that runs through the origin faces it with neither side.
static bool may_matter(Segment wall, double range)
{
    const Vec2 along = vec2_sub(wall.to, wall.from);
    return vec2_cross(wall.to, wall.from) > ON_THE_LINE * (fabs(along.x) + fabs(along.y)) &&
           box_overlaps(segment_box(wall), box_around(vec2(0, 0), vec2(range, range)));
}

void plain_cut(Slicer *slicer, const Beam *beam, Segment segment, const Slice *model)
{
    assert(model->end == SLICE_WALL);
    const double range = slicer->range;
    Segment wall = {vec2_sub(segment.from, beam->origin), vec2_sub(segment.to, beam->origin)};
    // No real light travels between the image of the origin and the mirror, so whatever lies there
    // casts no shadow.
    const Segment mirror = {beam->start.to, beam->start.from};
    if (!may_matter(wall, range) ||
        (beam->bounces > 0 && !segment_keep_behind(&wall, mirror, ON_THE_LINE))) {
        return;
    }

    // Most segments change nothing, and finding that out is cheaper than writing slices.
    Slice *slices = slicer_first(slicer);
    const int count = (int)(slicer->next - slices);
    int untouched = 0;
    while (untouched < count && !find_hidden(&slices[untouched], wall, range, &(Segment){0})) {
        untouched++;
    }
    if (untouched == count) {
        return;
    }
    if (!ARRAY_TRY_RESERVE(slicer->fan->allocator, slicer->fan->uncut, count)) {
        slicer->is_out_of_memory = true;
        return;
    }
    const Slice *uncut = memcpy(slicer->fan->uncut.items, slices, (size_t)count * sizeof *slices);
    slicer->next = slices;
    for (int i = 0; i < count; i++) {
        if (i == 0 || !rays_coincide(uncut[i - 1].to, uncut[i].from)) {
            slicer_leave_gap(slicer);
        }
        // A slice with no width cannot be cut, and would be left sticking through the wall.
        if (has_width(uncut[i].from, uncut[i].to)) {
            add_cut_slice(slicer, &uncut[i], wall, model);
        }
    }
}

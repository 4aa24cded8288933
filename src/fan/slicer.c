#include "fan/slicer.h"

/// A share this small is put down to rounding, and makes no slice.
#define ROUNDING 1e-12

/// The tangent of the angle by which an arc stops short of a half turn: about 0.1°.
#define HALF_TURN_MARGIN 0.002

Slicer slicer_create(Fan *fan)
{
    SliceList *slices = &fan->slices;
    assert(slices->count == 0 && slices->capacity > 0);
    return (Slicer){.fan = fan,
                    .next = slices->items,
                    .limit = slices->items + slices->capacity,
                    .range = fan->query.range};
}

void slicer_grow(Slicer *slicer)
{
    slicer_count(slicer);
    SliceList *slices = &slicer->fan->slices;
    if (!ARRAY_TRY_RESERVE(slicer->fan->allocator, *slices, slices->count + 1)) {
        // Dropping the last slice lets the walk run to its end with no check in its inner loop.
        slicer->is_out_of_memory = true;
        slices->count--;
        slicer_leave_gap(slicer);
    }
    slicer->next = slices->items + slices->count;
    slicer->limit = slices->items + slices->capacity;
}

/// For two points of the circle. It stops at about 179.9°, so that no reader of a slice has to tell
/// a half turn from none.
static bool is_under_half_turn(Vec2 from, Vec2 to)
{
    return vec2_cross(from, to) > HALF_TURN_MARGIN * real_max(-vec2_dot(from, to), 0);
}

void slicer_add_arc(Slicer *slicer, Vec2 from, Vec2 to)
{
    to = vec2_with_length(to, slicer->range);
    if (slicer->last_end != END_KEY_ARC || !is_under_half_turn(slicer->next[-1].from, to)) {
        slicer_leave_gap(slicer);
        *slicer->next = (Slice){.from = vec2_with_length(from, slicer->range), .end = SLICE_ARC};
    }
    slicer_commit(slicer, to, END_KEY_ARC);
}

static void add_in_range(Slicer *slicer, const Slice *slice)
{
    *slicer->next = *slice;
    slicer->has_met_mirror |= slice->edge.material == MATERIAL_MIRROR;
    slicer_commit(slicer, slice->to,
                  slice->end == SLICE_EDGE ? end_key_of_edge(slice->edge) : 2 * slice->wall + 1);
}

/// The part of the far side that is within the circle stays, and the rest becomes arc.
///
///       from ────┬─────────────┬──── to      The far side is from + t × along, for t from 0 to 1.
///          ╲    ╱ enters  leaves╲    ╱       It is on the circle at the two roots of a quadratic.
///            arc                 arc
static void add_across_circle(Slicer *slicer, const Slice *slice)
{
    const Vec2 along = vec2_sub(slice->to, slice->from);
    const double length_squared = vec2_dot(along, along);
    const double cross = vec2_cross(slice->from, along);
    const double discriminant = slicer->range * slicer->range * length_squared - cross * cross;
    const bool crosses = discriminant > ROUNDING * cross * cross; // A tangent does not.
    const double nearest = -vec2_dot(slice->from, along);
    const double half_chord = sqrt(real_max(discriminant, 0));
    const double enters = crosses ? (nearest - half_chord) / length_squared : 1;
    const double leaves = crosses ? (nearest + half_chord) / length_squared : 0;
    if (enters >= 1 - ROUNDING || leaves <= ROUNDING) {
        slicer_add_arc(slicer, slice->from, slice->to);
        return;
    }
    Slice within = *slice;
    if (enters > ROUNDING) {
        within.from = vec2_lerp(slice->from, slice->to, enters);
        slicer_add_arc(slicer, slice->from, within.from);
    }
    const bool ends_outside = leaves < 1 - ROUNDING;
    if (ends_outside) {
        within.to = vec2_lerp(slice->from, slice->to, leaves);
    }
    add_in_range(slicer, &within);
    if (ends_outside) {
        slicer_add_arc(slicer, within.to, slice->to);
    }
}

void slicer_add(Slicer *slicer, Slice slice)
{
    const double farthest =
        real_max(vec2_dot(slice.from, slice.from), vec2_dot(slice.to, slice.to));
    if (slice.end == SLICE_ARC) {
        slicer_add_arc(slicer, slice.from, slice.to);
    } else if (farthest <= slicer->range * slicer->range) {
        add_in_range(slicer, &slice);
    } else {
        add_across_circle(slicer, &slice);
    }
}

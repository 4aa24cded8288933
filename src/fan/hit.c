#include "fan/hit.h"

static bool is_in_wedge(const Slice *slice, Vec2 offset)
{
    // The last test keeps out the opposite wedge when the slice is as thin as a line.
    return vec2_cross(slice->from, offset) >= 0 && vec2_cross(offset, slice->to) >= 0 &&
           (vec2_dot(slice->from, offset) >= 0 || vec2_dot(slice->to, offset) >= 0);
}

static bool is_short_of_end(const Slice *slice, Vec2 offset)
{
    return slice->end == SLICE_ARC ||
           vec2_cross(vec2_sub(slice->to, slice->from), vec2_sub(offset, slice->from)) >= 0;
}

/// `offset` is from the origin, and no further than range + radius.
static bool slice_touches(const Slice *slice, Vec2 offset, double radius)
{
    if (is_in_wedge(slice, offset) && is_short_of_end(slice, offset)) {
        return true;
    }
    const Vec2 origin = {0, 0};
    return radius > 0 && (segment_distance((Segment){origin, slice->from}, offset) <= radius ||
                          segment_distance((Segment){origin, slice->to}, offset) <= radius ||
                          segment_distance((Segment){slice->from, slice->to}, offset) <= radius);
}

bool fan_touches_circle(const Fan *fan, Vec2 centre, double radius)
{
    const Vec2 offset = vec2_sub(centre, fan->query.origin);
    if (vec2_length(offset) > fan->query.range + radius) {
        return false;
    }
    for (int i = 0; i < fan->slices.count; i++) {
        if (slice_touches(&fan->slices.items[i], offset, radius)) {
            return true;
        }
    }
    return false;
}

bool fan_contains(const Fan *fan, Vec2 point)
{
    return fan_touches_circle(fan, point, 0);
}

/// A slice that ends at a tile's corner may miss it in the last bits. Rounding to a far coarser
/// grain than that, yet far finer than any sliver of light, puts it back.
static Vec2 snapped(Vec2 point)
{
    return vec2_scale(vec2(round(point.x * 0x1p32), round(point.y * 0x1p32)), 0x1p-32);
}

void fan_visit_lit_cells(const Fan *fan, CellVisitor *visit, void *context)
{
    for (int i = 0; i < fan->slices.count; i++) {
        const Slice *slice = &fan->slices.items[i];
        if (slice->end != SLICE_EDGE || slice->side >= SIDE_FIRST_SLOPE) {
            continue;
        }
        // The lit stretch, moved half a tile back, runs through the middle of the tiles.
        const Vec2 behind = vec2_sub(fan->query.origin, vec2_scale(SIDES[slice->side].normal, 0.5));
        const Box lit = segment_box((Segment){snapped(vec2_add(behind, slice->from)),
                                              snapped(vec2_add(behind, slice->to))});
        for (int y = real_floor(lit.min.y); y < lit.max.y; y++) {
            for (int x = real_floor(lit.min.x); x < lit.max.x; x++) {
                visit(context, (Cell){x, y});
            }
        }
    }
}

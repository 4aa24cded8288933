// A slice is convex: a triangle or a sector, with its tip cut off by the mirror if it is reflected.
// So a disc touches it if its centre is inside, or if it reaches one of the sides.
#include "fan/hit.h"

static bool is_in_wedge(Vec2 from, Vec2 to, Vec2 offset)
{
    // The last test keeps out the opposite wedge when this one is as thin as a line.
    return vec2_cross(from, offset) >= 0 && vec2_cross(offset, to) >= 0 &&
           (vec2_dot(from, offset) >= 0 || vec2_dot(to, offset) >= 0);
}

/// Positive on the origin's side of a line that runs in order of growing angle, and zero on it.
static double nearness(Vec2 from, Vec2 to, Vec2 offset)
{
    return vec2_cross(vec2_sub(to, from), vec2_sub(offset, from));
}

/// Whether a disc lies wholly to the left of the line along `side`, with room to spare for
/// rounding.
static bool is_left_of(Vec2 side, Vec2 offset, double radius)
{
    const double across = vec2_cross(side, offset);
    return across < 0 && across * across > 1.01 * radius * radius * vec2_dot(side, side);
}

/// `offset` is from the beam's origin, and no farther than range + radius, which settles the arc.
static bool slice_touches(const Beam *beam, const Slice *slice, Vec2 offset, double radius)
{
    if (is_in_wedge(slice->from, slice->to, offset) &&
        nearness(beam->start.from, beam->start.to, offset) <= 0 &&
        (slice->end == SLICE_ARC || nearness(slice->from, slice->to, offset) >= 0)) {
        return true;
    }
    // Most slices are far to one side, which is much cheaper to see than the distance to each side.
    if (radius <= 0 || is_left_of(slice->from, offset, radius) ||
        is_left_of(vec2_scale(slice->to, -1), offset, radius)) {
        return false;
    }
    const Vec2 corners[] = {beam_start_toward(beam, slice->from), slice->from, slice->to,
                            beam_start_toward(beam, slice->to)};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        const Segment side = {corners[i], corners[(i + 1) % COUNT_OF(corners)]};
        if (segment_distance(side, offset) <= radius) {
            return true;
        }
    }
    return false;
}

static bool beam_touches(const Fan *fan, const Beam *beam, Vec2 offset, double radius)
{
    if (vec2_length(offset) > fan->query.range + radius) {
        return false;
    }
    for (int i = 0; i < beam->slice_count; i++) {
        if (slice_touches(beam, &beam_slices(fan, beam)[i], offset, radius)) {
            return true;
        }
    }
    return false;
}

bool beam_touches_circle(const Fan *fan, const Beam *beam, Vec2 centre, double radius)
{
    return beam_touches(fan, beam, vec2_sub(centre, beam->origin), radius);
}

const Beam *fan_beam_touching(const Fan *fan, Vec2 centre, double radius)
{
    for (int i = 0; i < fan->beams.count; i++) {
        const Beam *beam = &fan->beams.items[i];
        if (beam_touches_circle(fan, beam, centre, radius)) {
            return beam;
        }
    }
    return NULL;
}

Vec2 fan_image(const Fan *fan, const Beam *beam, Vec2 point)
{
    // Direct light must give the point itself, with no rounding on the way there and back.
    return beam->bounces == 0
               ? point
               : vec2_add(fan->query.origin, beam_unfold(beam, vec2_sub(point, beam->origin)));
}

const Beam *fan_follow_ray(const Fan *fan, Vec2 offset)
{
    for (int i = 0; i < fan->beams.count; i++) {
        const Beam *beam = &fan->beams.items[i];
        if (beam_touches(fan, beam, beam_fold(beam, offset), 0)) {
            return beam;
        }
    }
    return NULL;
}

/// A slice that ends at a tile's corner may miss it in the last bits. Rounding to a far coarser
/// grain than that, yet far finer than any sliver of light, puts it back.
static Vec2 snapped(Vec2 point)
{
    return vec2_scale(vec2(round(point.x * 0x1p32), round(point.y * 0x1p32)), 0x1p-32);
}

/// A sloped edge is a chain of steps, each through one cell.
static void visit_along_slope(const Beam *beam, const Slice *slice, CellVisitor *visit,
                              void *context)
{
    const Edge edge = slice->edge;
    const HalfPoint step = SIDES[edge.side].step;
    const Vec2 along = half_point_position(step);
    const Vec2 start = vec2_sub(half_point_position(edge.from), beam->origin);
    // How many steps along the edge the slice's ends are. It runs against the edge.
    const Vec2 steps = snapped(vec2_scale(vec2(vec2_dot(vec2_sub(slice->to, start), along),
                                               vec2_dot(vec2_sub(slice->from, start), along)),
                                          1 / vec2_dot(along, along)));
    for (int i = real_floor(steps.x); i < steps.y; i++) {
        visit(context, edge_cell_behind(half_point_moved(edge.from, step, i), edge.side));
    }
}

static void visit_behind(const Beam *beam, const Slice *slice, CellVisitor *visit, void *context)
{
    // The lit stretch, moved half a tile back, runs through the middle of the tiles.
    const Vec2 behind = vec2_sub(beam->origin, vec2_scale(SIDES[slice->edge.side].normal, 0.5));
    const Box lit = segment_box(
        (Segment){snapped(vec2_add(behind, slice->from)), snapped(vec2_add(behind, slice->to))});
    for (int y = real_floor(lit.min.y); y < lit.max.y; y++) {
        for (int x = real_floor(lit.min.x); x < lit.max.x; x++) {
            visit(context, (Cell){x, y});
        }
    }
}

void fan_visit_lit_cells(const Fan *fan, CellVisitor *visit, void *context)
{
    for (int b = 0; b < fan->beams.count; b++) {
        const Beam *beam = &fan->beams.items[b];
        for (int i = 0; i < beam->slice_count; i++) {
            const Slice *slice = &beam_slices(fan, beam)[i];
            if (slice->end == SLICE_EDGE && slice->edge.side < SIDE_FIRST_SLOPE) {
                visit_behind(beam, slice, visit, context);
            } else if (slice->end == SLICE_EDGE) {
                visit_along_slope(beam, slice, visit, context);
            }
        }
    }
}

static void box_take_in(Box *box, Vec2 point)
{
    *box = box_union(*box, (Box){point, point});
}

/// The bounds of the part of a slice that lies between two heights, all relative to the beam's
/// origin. Being convex, that part reaches farthest at a corner, or where its arc bulges most.
static Box bounds_between(const Beam *beam, const Slice *slice, double range, double top,
                          double bottom)
{
    Box bounds = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    const Vec2 corners[] = {beam_start_toward(beam, slice->from), slice->from, slice->to,
                            beam_start_toward(beam, slice->to)};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        Segment side = {corners[i], corners[(i + 1) % COUNT_OF(corners)]};
        if (segment_keep_behind(&side, (Segment){{0, top}, {1, top}}, 0) &&
            segment_keep_behind(&side, (Segment){{1, bottom}, {0, bottom}}, 0)) {
            box_take_in(&bounds, side.from);
            box_take_in(&bounds, side.to);
        }
    }
    const double heights[] = {real_max(top, -range), real_clamp(0, top, bottom),
                              real_min(bottom, range)};
    for (int i = 0; slice->end == SLICE_ARC && i < 2 * COUNT_OF(heights); i++) {
        const double y = heights[i / 2];
        const double x = sqrt(real_max(range * range - y * y, 0));
        const Vec2 point = {i % 2 == 0 ? x : -x, y};
        if (is_in_wedge(slice->from, slice->to, point)) {
            box_take_in(&bounds, point);
        }
    }
    return bounds;
}

/// Conservative scan conversion: each row that the slice reaches, and there each column.
static void visit_under(const Fan *fan, const Beam *beam, const Slice *slice, CellVisitor *visit,
                        void *context)
{
    const double range = fan->query.range;
    const Box all =
        box_moved(bounds_between(beam, slice, range, -2 * range, 2 * range), beam->origin);
    for (int y = real_floor(snapped(all.min).y); y < snapped(all.max).y; y++) {
        const double top = y - beam->origin.y;
        const Box row = box_moved(bounds_between(beam, slice, range, top, top + 1), beam->origin);
        assert(row.min.x <= row.max.x);
        for (int x = real_floor(snapped(row.min).x); x < snapped(row.max).x; x++) {
            visit(context, (Cell){x, y});
        }
    }
}

void fan_visit_covered_cells(const Fan *fan, CellVisitor *visit, void *context)
{
    for (int b = 0; b < fan->beams.count; b++) {
        const Beam *beam = &fan->beams.items[b];
        for (int i = 0; i < beam->slice_count; i++) {
            visit_under(fan, beam, &beam_slices(fan, beam)[i], visit, context);
        }
    }
}

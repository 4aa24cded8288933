// Sets a beam up for the walk: drops the rays that start into something opaque, and hands on the
// rest a quadrant at a time.
#include "base/trig.h"
#include "fan/walk.h"

/// The rays of a beam, before anything has stopped them.
typedef struct Cone {
    Vec2 from, to;  ///< Its sides, in order of growing angle.
    bool is_reflex; ///< It is wider than 180°.
} Cone;

static Cone direct_cone(const FanQuery *query)
{
    assert(query->spread > 0 && query->spread <= 360);
    const double start = trig_wrap(query->aim - query->spread / 2);
    const Vec2 from = trig_direction(start);
    const Vec2 to = query->spread == 360 ? from : trig_direction(start + query->spread);
    return (Cone){from, to, query->spread > 180};
}

/// The quadrant of a ray. One on an axis belongs to the quadrant that starts there.
static int quadrant_of(Vec2 ray)
{
    const bool is_upper = (ray.y < 0) | ((ray.y == 0) & (ray.x < 0));
    const bool is_second = (ray.x == 0) | ((ray.x < 0) != is_upper);
    return 2 * is_upper + is_second;
}

static double lean_of(int quadrant, Vec2 ray)
{
    const double x = fabs(quadrant % 2 == 0 ? ray.x : ray.y);
    const double y = fabs(quadrant % 2 == 0 ? ray.y : ray.x);
    return x < y * LEAN_LEVEL ? x / y : LEAN_LEVEL;
}

/// Nearly always the origin is well inside an open cell, and every ray gets away.
static bool is_in_the_open(const EdgeSet *edges, Vec2 origin)
{
    const Cell cell = {(int)origin.x, (int)origin.y};
    return origin.x != cell.x && origin.y != cell.y && !edges_cover(edges, cell);
}

/// Keeps those of a quadrant's rays that do not start into something opaque. The origin may be on a
/// border, on a corner, or where two shapes pinch, but all of one quadrant starts into one cell.
static Leans open_leans(const EdgeSet *edges, int quadrant, Vec2 origin, Leans leans)
{
    const Leans none = {leans.low, leans.low};
    const Vec2 inward = quadrant_to_map(quadrant, vec2(0x1p-10, 0x1p-10));
    const Cell cell = cell_at(vec2_add(origin, inward));
    const SlopeStep slope = *edges_slope_in(edges, cell);
    if (slope.side == 0) {
        return edges_cover(edges, cell) ? none : leans;
    }
    const Vec2 along = half_point_position(SIDES[slope.side].step);
    const Vec2 start = half_point_position(slope_step_start(slope, cell));
    const double depth_behind = vec2_cross(along, vec2_sub(origin, start));
    if (depth_behind != 0) {
        return depth_behind > 0 ? none : leans;
    }
    // On the slope itself, the ray that runs along it parts the light from the dark. A slope that
    // runs down has its open side toward the higher leans.
    const Vec2 step = quadrant_from_map(quadrant, along);
    const double parallel = real_clamp(step.x / step.y, leans.low, leans.high);
    return step.y > 0 ? (Leans){parallel, leans.high} : (Leans){leans.low, parallel};
}

static void walk_open_part(Slicer *slicer, const Terrain *terrain, const Beam *beam, int quadrant,
                           Leans all)
{
    const Leans open = open_leans(&terrain->light_edges, quadrant, beam->origin, all);
    if (open.high < all.high) {
        slicer_leave_gap(slicer);
    }
    walk_quadrant(slicer, terrain, beam, quadrant, open);
    if (open.low > all.low) {
        slicer_leave_gap(slicer);
    }
}

void cone_clip(Slicer *slicer, const Terrain *terrain, const Beam *beam)
{
    const bool is_direct = beam->bounces == 0;
    const Cone cone = is_direct ? direct_cone(&slicer->fan->query)
                                : (Cone){beam->start.from, beam->start.to, false};
    const int first = quadrant_of(cone.from);
    // Turned upside down, a ray on an axis falls to the quadrant that ends there.
    const int last = QUADRANT_COUNT - 1 - quadrant_of(vec2(cone.to.x, -cone.to.y));
    int axes_crossed = (last + QUADRANT_COUNT - first) % QUADRANT_COUNT;
    if (axes_crossed == 0 && cone.is_reflex) {
        axes_crossed = QUADRANT_COUNT; // It comes round to the quadrant where it began.
    } else if (axes_crossed == QUADRANT_COUNT - 1 && !cone.is_reflex) {
        return; // It is so narrow that rounding has swapped its sides.
    }

    const Leans sides = {lean_of(last, cone.to), lean_of(first, cone.from)};
    const bool may_be_blocked =
        terrain != NULL && is_direct && !is_in_the_open(&terrain->light_edges, beam->origin);
    for (int i = 0; i <= axes_crossed; i++) {
        const int quadrant = (first + i) % QUADRANT_COUNT;
        const Leans leans = {i == axes_crossed ? sides.low : 0, i == 0 ? sides.high : LEAN_LEVEL};
        assert(leans.low >= 0 && leans.high <= LEAN_LEVEL);
        if (terrain == NULL) {
            walk_add_arc(slicer, quadrant, leans);
        } else if (may_be_blocked) {
            walk_open_part(slicer, terrain, beam, quadrant, leans);
        } else {
            walk_quadrant(slicer, terrain, beam, quadrant, leans);
        }
    }
}

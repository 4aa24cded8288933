#include "fan/fan.h"

#include <stdlib.h>

#include "base/trig.h"
#include "fan/slicer.h"
#include "fan/walk.h"
#include "terrain/edges.h"

enum {
    RESERVED_SLICES = 1024,
    RESERVED_CONES = 1024,
};

/// Longer than any line of sight on the largest map.
#define LONGEST_RANGE (2.0 * TERRAIN_MAX_SIDE)

void fan_reserve(Fan *fan)
{
    ARRAY_RESERVE(fan->slices, RESERVED_SLICES);
    ARRAY_RESERVE(fan->cones, RESERVED_CONES);
}

void fan_destroy(Fan *fan)
{
    free(fan->slices.items);
    free(fan->cones.items);
    *fan = (Fan){0};
}

/// Returns −x / y, which grows with the angle in either half of the plane; or `level` if y is 0.
static double turn_at(double degrees, double level)
{
    const Vec2 direction = trig_direction(degrees);
    return direction.y != 0 ? real_clamp(-direction.x / direction.y, -LEAN_LEVEL, LEAN_LEVEL)
                            : level;
}

static double rounded_to_grain(double position)
{
    return (int)(position * FAN_GRAIN + 0.5) * (1.0 / FAN_GRAIN);
}

void fan_clip(Fan *fan, const Terrain *terrain, FanQuery query)
{
    fan->query = query;
    fan->slices.count = 0;
    const bool is_on_map = query.origin.x >= 0 && query.origin.x <= terrain->width &&
                           query.origin.y >= 0 && query.origin.y <= terrain->height;
    if (!(is_on_map && query.spread > 0 && query.range > 0)) {
        return;
    }
    fan->query.origin = vec2(rounded_to_grain(query.origin.x), rounded_to_grain(query.origin.y));
    fan->query.spread = real_min(query.spread, 360);
    fan->query.range = real_min(query.range, LONGEST_RANGE);

    const double start = trig_wrap(query.aim - fan->query.spread / 2);
    const double end = start + fan->query.spread;
    const double last = turn_at(query.spread >= 360 ? start : end, LEAN_LEVEL);
    double from = turn_at(start, -LEAN_LEVEL);
    Fate before = CONE_BLOCKED;
    for (int half = start >= 180; 180.0 * half < end; half++) {
        const int way = half % 2 == 0 ? 1 : -1;
        const double to = 180.0 * (half + 1) <= end ? LEAN_LEVEL : last;
        if (from < to) {
            walk_cone(fan, terrain, way > 0 ? -to : from, way > 0 ? -from : to, way);
            before = slicer_add(fan, way, before);
        }
        from = -LEAN_LEVEL;
    }
}

double fan_area(const Fan *fan)
{
    double doubled = 0;
    for (int i = 0; i < fan->slices.count; i++) {
        const Slice *slice = &fan->slices.items[i];
        const double cross = vec2_cross(slice->from, slice->to);
        doubled += slice->end == SLICE_ARC ? fan->query.range * fan->query.range *
                                                 atan2(cross, vec2_dot(slice->from, slice->to))
                                           : cross;
    }
    return doubled / 2;
}

typedef struct NearestEdge {
    Vec2 point;
    double distance;
    Edge edge;
} NearestEdge;

static void keep_nearest(void *context, Edge edge)
{
    NearestEdge *nearest = context;
    const double distance = segment_distance(edge_segment(edge), nearest->point);
    if (distance < nearest->distance) {
        nearest->distance = distance;
        nearest->edge = edge;
    }
}

Edge fan_slice_edge(const Fan *fan, const Terrain *terrain, const Slice *slice)
{
    const Vec2 middle = vec2_add(fan->query.origin, vec2_lerp(slice->from, slice->to, 0.5));
    NearestEdge nearest = {.point = middle, .distance = INFINITY};
    const CellRange cells = terrain_cells_under(terrain, box_around(middle, vec2(0.25, 0.25)));
    edges_visit(terrain, cells, 1U << slice->side, keep_nearest, &nearest);
    return nearest.edge;
}

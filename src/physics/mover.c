#include "physics/mover.h"

#include <assert.h>

static bool find_sloped_side(const Mover *mover, Segment *slope)
{
    for (int i = 0; mover->tile != NULL && i < mover->tile->corner_count; i++) {
        *slope = mover_side(mover, i);
        if (slope->from.x != slope->to.x && slope->from.y != slope->to.y) {
            return true;
        }
    }
    return false;
}

Vec2 mover_slope_normal(const Mover *mover)
{
    Segment slope;
    return find_sloped_side(mover, &slope) ? segment_normal(slope) : vec2(0, 0);
}

// Only one corner of a box can meet a slope. So the two sides of the mover's bounds that the slope
// cuts off are drawn in, to where the slope is level with that corner and plumb with it:
//
//                     /|
//     +---------+   /  |
//     |   box   | /    |
//     |         /......|  <- the extent's top: lift the corner c to here, and the box is clear
//     +-------/-c      |
//           / :        |
//         /___:________|
//             ^ the extent's left: or move c back to here
Box mover_extent(const Mover *mover, Box box)
{
    assert(mover_side_count(mover) >= 3);
    Segment slope;
    if (!find_sloped_side(mover, &slope)) {
        return mover->box;
    }
    Box bounds = segment_box(slope);
    for (int i = 0; i < mover_side_count(mover); i++) {
        bounds = box_union(bounds, segment_box(mover_side(mover, i)));
    }
    const Vec2 normal = segment_normal(slope);
    const Vec2 corner = box_corner_facing(box, normal);
    const double depth = vec2_dot(normal, vec2_sub(slope.from, corner));
    const double x = real_clamp(corner.x + depth / normal.x, bounds.min.x, bounds.max.x);
    const double y = real_clamp(corner.y + depth / normal.y, bounds.min.y, bounds.max.y);
    return (Box){{normal.x < 0 ? x : bounds.min.x, normal.y < 0 ? y : bounds.min.y},
                 {normal.x > 0 ? x : bounds.max.x, normal.y > 0 ? y : bounds.max.y}};
}

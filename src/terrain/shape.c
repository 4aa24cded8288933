#include "terrain/shape.h"

/// A convex outline that runs clockwise holds the points that are left of none of its sides.
static bool holds(const TileDef *def, HalfPoint point)
{
    for (int i = 0; i < def->corner_count; i++) {
        const Segment side = tile_def_side(def, i, vec2(0, 0));
        const Vec2 offset = vec2_sub(half_point_position(point), side.from);
        if (vec2_cross(vec2_sub(side.to, side.from), offset) < 0) {
            return false;
        }
    }
    return def->corner_count > 0;
}

/// Which halves of the tile's side from `start` are covered. Being convex, an outline covers a
/// half if it holds both its ends.
static uint8_t halves_covered(const TileDef *def, HalfPoint start, HalfPoint step)
{
    const HalfPoint middle = half_point_moved(start, step, 1);
    const HalfPoint end = half_point_moved(start, step, 2);
    return (uint8_t)(holds(def, middle) ? holds(def, start) | holds(def, end) << 1 : 0);
}

static void find_slope(const TileDef *def, Shape *shape)
{
    for (int i = 0; i < def->corner_count; i++) {
        const HalfPoint from = def->corners[i];
        const HalfPoint to = def->corners[(i + 1) % def->corner_count];
        for (Side side = SIDE_FIRST_SLOPE; side < SIDE_COUNT; side++) {
            if (half_point_equals(half_point_moved(from, SIDES[side].step, 1), to)) {
                assert(!shape->is_sloped && "an outline has at most one slope");
                shape->is_sloped = true;
                shape->slope = side;
                shape->slope_from = from;
            }
        }
    }
}

Shape shape_of(const TileDef *def)
{
    Shape shape = {0};
    for (int16_t y = 0; y <= 2; y++) {
        for (int16_t x = 0; x <= 2; x++) {
            shape.points |= (uint64_t)holds(def, (HalfPoint){x, y}) << (8 * y + x);
        }
    }
    const HalfPoint right = {1, 0};
    const HalfPoint down = {0, 1};
    shape.covers[SIDE_UP] = halves_covered(def, (HalfPoint){0, 0}, right);
    shape.covers[SIDE_DOWN] = halves_covered(def, (HalfPoint){0, 2}, right);
    shape.covers[SIDE_LEFT] = halves_covered(def, (HalfPoint){0, 0}, down);
    shape.covers[SIDE_RIGHT] = halves_covered(def, (HalfPoint){2, 0}, down);
    find_slope(def, &shape);
    shape.is_square = def->corner_count > 0 && !shape.is_sloped;
    return shape;
}

#include "terrain/shape.h"

/// Whether the shape or its outline holds a point given in quarter tiles.
static bool holds(const TileDef *tile, int x, int y)
{
    for (int i = 0; i < tile->corner_count; i++) {
        const HalfPoint a = tile->corners[i];
        const HalfPoint b = tile->corners[i + 1 < tile->corner_count ? i + 1 : 0];
        if ((b.x - a.x) * (y - 2 * a.y) < (b.y - a.y) * (x - 2 * a.x)) {
            return false;
        }
    }
    return tile->corner_count > 0;
}

static ShapeSpan span_at(const TileDef *tile, int y)
{
    ShapeSpan span = {0, 4};
    while (span.left <= 4 && !holds(tile, span.left, y)) {
        span.left++;
    }
    while (span.right >= span.left && !holds(tile, span.right, y)) {
        span.right--;
    }
    return span;
}

/// A convex shape covers a half of a side if it holds both its ends.
static uint8_t halves_covered(uint64_t points, int first, int stride)
{
    const uint64_t pairs = (points >> first) & (points >> (first + stride));
    return (uint8_t)((pairs & 1) | ((pairs >> stride) & 1) << 1);
}

static void find_slope(const TileDef *tile, Shape *shape)
{
    for (int i = 0; i < tile->corner_count; i++) {
        const HalfPoint from = tile->corners[i];
        const HalfPoint to = tile->corners[(i + 1) % tile->corner_count];
        shape->bends_mid_row |= from.y == 1;
        for (Side side = SIDE_FIRST_SLOPE; side < SIDE_COUNT; side++) {
            if (to.x - from.x == SIDES[side].step.x && to.y - from.y == SIDES[side].step.y) {
                shape->is_sloped = true;
                shape->slope = side;
                shape->slope_from = from;
            }
        }
    }
}

Shape shape_of(const TileDef *tile)
{
    Shape shape = {0};
    for (int y = 0; y < COUNT_OF(shape.spans); y++) {
        shape.spans[y] = span_at(tile, 2 * y);
        for (int x = (shape.spans[y].left + 1) / 2; 2 * x <= shape.spans[y].right; x++) {
            shape.points |= UINT64_C(1) << (8 * y + x);
        }
    }
    shape.covers[SIDE_UP] = halves_covered(shape.points, 0, 1);
    shape.covers[SIDE_DOWN] = halves_covered(shape.points, 16, 1);
    shape.covers[SIDE_LEFT] = halves_covered(shape.points, 0, 8);
    shape.covers[SIDE_RIGHT] = halves_covered(shape.points, 2, 8);
    find_slope(tile, &shape);
    shape.is_square = tile->corner_count > 0 && !shape.is_sloped;
    return shape;
}

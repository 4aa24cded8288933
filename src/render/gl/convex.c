#include "render/gl/convex.h"

#include <assert.h>

Convex convex_of_tile(Tile tile, Vec2 place)
{
    const TileDef *def = &TILES[tile].def;
    Convex outline = {.count = def->corner_count};
    for (int i = 0; i < outline.count; i++) {
        outline.corners[i] = vec2_add(place, half_point_position(def->corners[i]));
    }
    return outline;
}

/// One step of Sutherland-Hodgman clipping.
Convex convex_cut(Convex whole, Vec2 point, Vec2 normal)
{
    assert(whole.count < CONVEX_MAX_CORNERS); // A cut adds one corner at most.
    Convex part = {0};
    for (int i = 0; i < whole.count; i++) {
        const Vec2 from = whole.corners[i];
        const Vec2 to = whole.corners[(i + 1) % whole.count];
        const double from_height = vec2_dot(vec2_sub(from, point), normal);
        const double to_height = vec2_dot(vec2_sub(to, point), normal);
        if (from_height >= 0) {
            part.corners[part.count++] = from;
        }
        if (from_height * to_height < 0) {
            part.corners[part.count++] =
                vec2_lerp(from, to, from_height / (from_height - to_height));
        }
    }
    return part;
}

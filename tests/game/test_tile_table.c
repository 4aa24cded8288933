// What the rest of the game takes for granted about each row of game/tiles/table.inc.
#include <stdlib.h>

#include "game/tile.h"
#include "support/test.h"

#define assert_of(tile, condition, what)                                                           \
    if (!(condition)) {                                                                            \
        fail_msg("the tile \"%s\" %s", (tile)->name, what);                                        \
    }

static bool runs_along_the_frame(HalfPoint from, HalfPoint to)
{
    return (from.x == to.x && from.x != 1) || (from.y == to.y && from.y != 1);
}

TEST(each_glyph_means_one_tile)
{
    for (int kind = 0; kind < TILE_KIND_COUNT; kind++) {
        Tile found = TILE_OPEN;
        assert_of(&TILES[kind], tile_from_glyph(TILES[kind].glyph, &found) && found == kind,
                  "has another's glyph: letter case does not count");
    }
}

TEST(each_blocking_shape_is_whole_or_has_one_slope)
{
    for (const TileInfo *tile = TILES; tile < TILES + TILE_KIND_COUNT; tile++) {
        int inner_sides = 0;
        double turning = 0;
        for (int i = 0; i < tile->def.corner_count; i++) {
            const HalfPoint from = tile->def.corners[i];
            const HalfPoint to = tile->def.corners[(i + 1) % tile->def.corner_count];
            inner_sides += !runs_along_the_frame(from, to);
            turning += vec2_cross(half_point_position(from), half_point_position(to));
        }
        const Shape shape = shape_of(&tile->def);
        assert_of(tile, tile->def.corner_count == 0 || turning > 0, "must run clockwise");
        assert_of(tile, inner_sides == shape.is_sloped, "must be whole, or have just one slope");
        assert_of(tile, tile->strength == STRENGTH_UNBREAKABLE || shape.is_square,
                  "must be whole to break");
    }
}

TEST(every_slope_across_a_tile_has_a_side_beside_its_opposite)
{
    for (int x = -2; x <= 2; x++) {
        for (int y = -2; y <= 2; y++) {
            int count = 0;
            for (Side side = SIDE_FIRST_SLOPE; side < SIDE_COUNT; side++) {
                count += SIDES[side].step.x == x && SIDES[side].step.y == y;
            }
            assert_int_equal(count, abs(x * y) >= 2);
        }
    }
    for (Side side = SIDE_UP; side < SIDE_COUNT; side++) {
        const Vec2 normal = segment_normal((Segment){.to = half_point_position(SIDES[side].step)});
        assert_near(vec2_length(vec2_sub(SIDES[side].normal, normal)), 0, 1e-15);
        assert_near(vec2_length(vec2_add(SIDES[side].normal, SIDES[side ^ 1].normal)), 0, 0);
    }
}

int main(void)
{
    return RUN_TESTS(cmocka_unit_test(each_glyph_means_one_tile),
                     cmocka_unit_test(each_blocking_shape_is_whole_or_has_one_slope),
                     cmocka_unit_test(every_slope_across_a_tile_has_a_side_beside_its_opposite));
}

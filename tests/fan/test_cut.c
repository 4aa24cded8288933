// A box that is off the grid must cast the very shadow that tiles in its place would.
#include "fan/hit.h"
#include "support/random_map.h"
#include "support/test.h"

enum {
    SIDE = 16,
    BOXES = 6,
};

static void fill(Terrain *terrain, Box box)
{
    for (int y = (int)box.min.y; y < box.max.y && y < SIDE; y++) {
        for (int x = (int)box.min.x; x < box.max.x && x < SIDE; x++) {
            terrain_set(terrain, (Cell){x, y}, TILE_ROCK);
        }
    }
}

TEST(boxes_cut_like_tiles)
{
    Random random = {.seed = 12};
    Fan cut = {0};
    Fan wanted = {0};
    for (int round = 0; round < 3000; round++) {
        Level level = random_level(&random, SIDE, SIDE, GLYPHS_ALL_SHAPES, 0.08);
        Terrain terrain = tile_terrain(level.tiles, SIDE, SIDE);
        const Cell point = random_cell(&random, 2 * SIDE, 2 * SIDE);
        FanQuery query = {.origin = {0.5 * point.x + 0.25, 0.5 * point.y + 0.25}};
        query.aim = 15 * random_below(&random, 24);
        query.spread = 30 * random_below(&random, 13);
        query.range = random_between(&random, 1, 14);
        fan_clip(&cut, &terrain, query);
        for (int i = 0; i < BOXES; i++) {
            const Vec2 corner = cell_box(random_cell(&random, SIDE, SIDE)).min;
            const Cell size = random_cell(&random, 3, 3);
            const Box box = {corner, {corner.x + size.x + 1, corner.y + size.y + 1}};
            fan_cut(&cut, box);
            fill(&terrain, box);
        }
        fan_clip(&wanted, &terrain, query);
        assert_near(fan_area(&cut), fan_area(&wanted), 1e-8);
        for (int i = 0; i < 30; i++) {
            const double x = random_between(&random, 0, SIDE);
            const Vec2 probe = {x, random_between(&random, 0, SIDE)};
            assert_int_equal(fan_contains(&cut, probe), fan_contains(&wanted, probe));
        }
        terrain_destroy(&terrain);
        level_destroy(&level);
    }
    fan_destroy(&cut);
    fan_destroy(&wanted);
}

TEST(a_box_between_tiles_casts_its_true_shadow)
{
    Level level = level_create(8, 8);
    Terrain terrain = tile_terrain(level.tiles, 8, 8);
    Fan fan = {0};
    fan_clip(&fan, &terrain, (FanQuery){{4, 4}, 0, 90, INFINITY});
    fan_cut(&fan, (Box){{5.3, 3.9}, {5.7, 4.2}});
    const double near = 1.3 * 0.3 / 2;
    assert_near(fan_area(&fan), 16 - near * (4 / 1.3) * (4 / 1.3) + near, 1e-9);
    fan_destroy(&fan);
    terrain_destroy(&terrain);
    level_destroy(&level);
}

int main(void)
{
    return RUN_TESTS(cmocka_unit_test(boxes_cut_like_tiles),
                     cmocka_unit_test(a_box_between_tiles_casts_its_true_shadow));
}

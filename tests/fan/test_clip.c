#include "base/trig.h"
#include "fan/hit.h"
#include "support/scene.h"
#include "support/test.h"

static double area_of(const char *const *rows, FanQuery query)
{
    Terrain terrain = scene_terrain(rows);
    Fan fan = {0};
    fan_clip(&fan, &terrain, query);
    const double area = fan_area(&fan);
    fan_destroy(&fan);
    terrain_destroy(&terrain);
    return area;
}

TEST(open_space_gives_a_sector)
{
    const char *const *rows = ROWS("....", "....", "....", "....");
    for (int spread = 0; spread <= 360; spread += 30) {
        assert_near(area_of(rows, (FanQuery){{2, 2}, 350, spread, 2}), TRIG_PI * spread / 90, 1e-7);
    }
}

TEST(an_unlimited_fan_fills_a_convex_room)
{
    const char *const *rows = ROWS("F..7", "....", "cdab");
    assert_near(area_of(rows, (FanQuery){{1.25, 1.5}, 10, 360, INFINITY}), 9, 1e-9);
}

TEST(a_wall_cuts_a_chord_off_the_arc)
{
    const double segment = 4 * (TRIG_PI / 3 - sqrt(3) / 4);
    assert_near(area_of(ROWS(".....", ".....", ".....", "#####"), (FanQuery){{2.5, 2}, 0, 360, 2}),
                4 * TRIG_PI - segment, 1e-9);
}

TEST(a_border_lights_only_its_open_side)
{
    const char *const *rows = ROWS("....", ".#..", "..#.", "....");
    assert_near(area_of(rows, (FanQuery){{1.5, 1.5}, 0, 360, 1}), 0, 0);
    assert_near(area_of(rows, (FanQuery){{1.5, 1}, 0, 360, 0.5}), TRIG_PI / 8, 1e-9);
    assert_near(area_of(rows, (FanQuery){{2, 2}, 0, 360, 1}), TRIG_PI / 2, 1e-9);
}

/// The wall and the ceiling are each one merged edge, and they cross at the corner (1, 1).
TEST(edges_that_cross_make_a_true_corner)
{
    assert_near(area_of(ROWS("#a.", "J..", "#.."), (FanQuery){{1.75, 1.25}, 225, 90, 9}), 0.1875,
                1e-12);
}

static void mark_column(void *context, Cell cell)
{
    *(unsigned *)context |= 1U << cell.x;
}

TEST(a_gap_passes_light_and_names_the_merged_edges)
{
    Terrain terrain = scene_terrain(ROWS(".......", "###.###", ".......", ".......", "......."));
    Fan fan = {0};
    fan_clip(&fan, &terrain, (FanQuery){{3.5, 0.5}, 90, 143, 4});
    assert_true(fan_contains(&fan, vec2(3.5, 4.4)));
    assert_false(fan_contains(&fan, vec2(3.5, 4.6)));
    assert_false(fan_contains(&fan, vec2(1.5, 2.5)));
    assert_false(fan_touches_circle(&fan, vec2(1.5, 2.5), 0.9));
    assert_true(fan_touches_circle(&fan, vec2(1.5, 2.5), 1.3));

    assert_int_equal(fan.slices.count, 5);
    const Edge first = fan_slice_edge(&fan, &terrain, &fan.slices.items[0]);
    assert_near(edge_segment(first).from.x, 4, 0);
    assert_near(edge_segment(first).to.x, 7, 0);

    unsigned columns = 0;
    fan_visit_lit_cells(&fan, mark_column, &columns);
    assert_int_equal(columns, 1 << 2 | 1 << 4);
    fan_destroy(&fan);
    terrain_destroy(&terrain);
}

int main(void)
{
    return RUN_TESTS(cmocka_unit_test(open_space_gives_a_sector),
                     cmocka_unit_test(an_unlimited_fan_fills_a_convex_room),
                     cmocka_unit_test(a_wall_cuts_a_chord_off_the_arc),
                     cmocka_unit_test(a_border_lights_only_its_open_side),
                     cmocka_unit_test(edges_that_cross_make_a_true_corner),
                     cmocka_unit_test(a_gap_passes_light_and_names_the_merged_edges));
}

#include "base/trig.h"
#include "fan/hit.h"
#include "support/random_map.h"
#include "support/scene.h"
#include "support/test.h"

static double area_of(const char *const *rows, FanQuery query)
{
    Terrain terrain = scene_terrain(rows);
    Fan fan = {0};
    fan_clip(&fan, &(Occluders){.terrain = &terrain}, query);
    const double area = fan_area(&fan);
    fan_destroy(&fan);
    terrain_destroy(&terrain);
    return area;
}

TEST(open_space_gives_a_sector)
{
    const char *const *rows = ROWS("....", "....", "....", "....");
    for (int spread = 0; spread <= 360; spread += 30) {
        assert_near(area_of(rows, (FanQuery){{2, 2}, 350, spread, 2, 0}), TRIG_PI * spread / 90,
                    1e-7);
    }
}

TEST(an_unlimited_fan_fills_a_convex_room)
{
    const char *const *rows = ROWS("F..7", "....", "cdab");
    assert_near(area_of(rows, (FanQuery){{1.25, 1.5}, 10, 360, INFINITY, 0}), 9, 1e-9);
}

TEST(a_wall_cuts_a_chord_off_the_arc)
{
    const double segment = 4 * (TRIG_PI / 3 - sqrt(3) / 4);
    assert_near(
        area_of(ROWS(".....", ".....", ".....", "#####"), (FanQuery){{2.5, 2}, 0, 360, 2, 0}),
        4 * TRIG_PI - segment, 1e-9);
}

TEST(a_border_lights_only_its_open_side)
{
    const char *const *rows = ROWS("....", ".#..", "..#.", "....");
    assert_near(area_of(rows, (FanQuery){{1.5, 1.5}, 0, 360, 1, 0}), 0, 0);
    assert_near(area_of(rows, (FanQuery){{1.5, 1}, 0, 360, 0.5, 0}), TRIG_PI / 8, 1e-9);
    assert_near(area_of(rows, (FanQuery){{2, 2}, 0, 360, 1, 0}), TRIG_PI / 2, 1e-9);
}

/// The wall and the ceiling are each one merged edge, and they cross at the corner (1, 1).
TEST(edges_that_cross_make_a_true_corner)
{
    assert_near(area_of(ROWS("#a.", "J..", "#.."), (FanQuery){{1.75, 1.25}, 225, 90, 9, 0}), 0.1875,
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
    fan_clip(&fan, &(Occluders){.terrain = &terrain}, (FanQuery){{3.5, 0.5}, 90, 143, 4, 0});
    assert_true(fan_contains(&fan, vec2(3.5, 4.4)));
    assert_false(fan_contains(&fan, vec2(3.5, 4.6)));
    assert_false(fan_contains(&fan, vec2(1.5, 2.5)));
    assert_false(fan_touches_circle(&fan, vec2(1.5, 2.5), 0.9));
    assert_true(fan_touches_circle(&fan, vec2(1.5, 2.5), 1.3));

    assert_int_equal(fan.slices.count, 5);
    const Edge first = fan.slices.items[0].edge;
    assert_near(edge_segment(first).from.x, 4, 0);
    assert_near(edge_segment(first).to.x, 7, 0);

    unsigned columns = 0;
    fan_visit_lit_cells(&fan, mark_column, &columns);
    assert_int_equal(columns, 1 << 2 | 1 << 4);
    fan_destroy(&fan);
    terrain_destroy(&terrain);
}

TEST(a_wall_is_one_slice_across_rows_and_quadrants_unless_its_material_changes)
{
    Terrain terrain = scene_terrain(ROWS("...#", "...%", "...&", "...#", "...m", "...m"));
    Fan fan = {0};
    fan_clip(&fan, &(Occluders){.terrain = &terrain}, (FanQuery){{0.5, 2.5}, 5, 90, 9, 0});
    assert_int_equal(fan.slices.count, 2);
    const Edge wanted[] = {{{6, 8}, {6, 0}, SIDE_LEFT, MATERIAL_MATTE},
                           {{6, 12}, {6, 8}, SIDE_LEFT, MATERIAL_MIRROR}};
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        assert_memory_equal(&fan.slices.items[i].edge, &wanted[i], sizeof(Edge));
        assert_int_equal(fan.slices.items[i].area, terrain_area(&terrain, (Cell){3, 0}));
    }
    fan_destroy(&fan);
    terrain_destroy(&terrain);
}

/// The tiles are gone, and the size and the labels are left only so that slices can name areas.
TEST(the_merged_edges_are_all_that_it_knows_of_the_terrain)
{
    Random random = {.seed = 7};
    Level level = random_level(&random, 30, 30, GLYPHS_OPTICS, 0.15);
    Terrain terrain = tile_terrain(level.tiles, 30, 30);
    const Terrain bare = {.width = 30,
                          .height = 30,
                          .labels = terrain.labels,
                          .light_edges = terrain.light_edges,
                          .light_index = terrain.light_index};
    Fan fan = {0};
    for (int i = 0; i < 200; i++) {
        const Cell point = random_cell(&random, 120, 120);
        const FanQuery query = {{point.x / 4.0, point.y / 4.0}, 0, 360, 12, 8};
        fan_clip(&fan, &(Occluders){.terrain = &terrain}, query);
        const double area = fan_area(&fan);
        fan_clip(&fan, &(Occluders){.terrain = &bare}, query);
        assert_near(fan_area(&fan), area, 0);
    }
    fan_destroy(&fan);
    terrain_destroy(&terrain);
    level_destroy(&level);
}

TEST(mirrors_lose_no_light_until_the_bounces_are_used_up)
{
    const char *const *box = ROWS("mmmmmm", "m4..3m", "m..=.m", "m2..1m", "mmmmmm");
    assert_near(area_of(box, (FanQuery){{2.25, 2.5}, 0, 360, 7, 8}), 49 * TRIG_PI, 1e-9);
    for (int bounces = 0; bounces <= 8; bounces += 4) {
        const double reach = bounces + 0.5;
        assert_near(area_of(ROWS("m.m"), (FanQuery){{1.5, 0.5}, 0, 2, INFINITY, bounces}),
                    reach * reach * tan(TRIG_PI / 180), 1e-12);
    }
}

TEST(a_beam_starts_at_its_mirror_and_shows_the_image)
{
    Terrain terrain = scene_terrain(ROWS("###.###", "###.###", "...1...", "......."));
    Fan fan = {0};
    fan_clip(&fan, &(Occluders){.terrain = &terrain}, (FanQuery){{0.5, 2.5}, 0, 4, 9, 8});
    const Beam *beam = fan_beam_touching(&fan, vec2(3.5, 0.5), 0);
    assert_int_equal(beam->bounces, 1);
    assert_near(vec2_length(vec2_sub(fan_image(&fan, beam, vec2(3.5, 0.5)), vec2(5.5, 2.5))), 0, 0);
    // On the way from the image of the origin, but before the mirror.
    assert_false(fan_touches_circle(&fan, vec2(3.5, 3.5), 0.6));
    assert_true(fan_touches_circle(&fan, vec2(3.5, 3.5), 1));
    fan_destroy(&fan);
    terrain_destroy(&terrain);
}

TEST(a_field_of_mirrors_meets_the_limit_with_its_first_bounces_whole)
{
    Random random = {.seed = 8};
    Level level = random_level(&random, 400, 400, "m1234", 0.01);
    Terrain terrain = tile_terrain(level.tiles, 400, 400);
    Fan fan = {0};
    FanQuery query = {{200.5, 200.5}, 0, 360, INFINITY, 1};
    fan_clip(&fan, &(Occluders){.terrain = &terrain}, query);
    assert_false(fan.is_truncated);
    const int early_beams = fan.beams.count;
    query.max_bounces = 1000;
    fan_clip(&fan, &(Occluders){.terrain = &terrain}, query);
    assert_true(fan.is_truncated);
    assert_int_equal(fan.beams.count, FAN_MAX_BEAMS);
    assert_int_equal(fan.beams.items[early_beams - 1].bounces, 1);
    assert_int_equal(fan.beams.items[early_beams].bounces, 2);
    fan_destroy(&fan);
    terrain_destroy(&terrain);
    level_destroy(&level);
}

/// Smoke hides and can be walked through, and there is a gentle ceiling that the game lacks.
TEST(the_kinds_of_tile_are_the_callers)
{
    const TileDef defs[] = {
        {4, {{0, 0}, {2, 0}, {2, 2}, {0, 2}}, .is_solid = true, .is_opaque = true},
        {0},
        {4, {{0, 0}, {2, 0}, {2, 2}, {0, 2}}, .is_opaque = true},
        {3, {{0, 0}, {2, 0}, {0, 1}}, .is_solid = true, .is_opaque = true},
    };
    const Tile tiles[] = {3, 1, 2, 1};
    Terrain terrain;
    terrain_create(&terrain, NULL, (TileSet){defs, COUNT_OF(defs), 0}, tiles, COUNT_OF(tiles), 1);
    assert_int_equal(terrain_area_count(&terrain), 1);
    assert_int_equal(terrain.solid_edges.edge_count, 5);
    Fan fan = {0};
    fan_clip(&fan, &(Occluders){.terrain = &terrain}, (FanQuery){{1.5, 0.5}, 0, 360, 9, 0});
    assert_near(fan_area(&fan), 1.75, 1e-12);
    fan_destroy(&fan);
    terrain_destroy(&terrain);
}

int main(void)
{
    return RUN_TESTS(
        cmocka_unit_test(open_space_gives_a_sector),
        cmocka_unit_test(an_unlimited_fan_fills_a_convex_room),
        cmocka_unit_test(a_wall_cuts_a_chord_off_the_arc),
        cmocka_unit_test(a_border_lights_only_its_open_side),
        cmocka_unit_test(edges_that_cross_make_a_true_corner),
        cmocka_unit_test(a_gap_passes_light_and_names_the_merged_edges),
        cmocka_unit_test(a_wall_is_one_slice_across_rows_and_quadrants_unless_its_material_changes),
        cmocka_unit_test(the_merged_edges_are_all_that_it_knows_of_the_terrain),
        cmocka_unit_test(mirrors_lose_no_light_until_the_bounces_are_used_up),
        cmocka_unit_test(a_beam_starts_at_its_mirror_and_shows_the_image),
        cmocka_unit_test(a_field_of_mirrors_meets_the_limit_with_its_first_bounces_whole),
        cmocka_unit_test(the_kinds_of_tile_are_the_callers));
}

#include "support/scene.h"
#include "support/test.h"
#include "terrain/edges.h"

typedef struct EdgeSearch {
    Segment wanted;
    int found;
} EdgeSearch;

static void count_if_wanted(void *context, Edge edge)
{
    EdgeSearch *search = context;
    const Segment segment = edge_segment(edge);
    search->found += vec2_length(vec2_sub(segment.from, search->wanted.from)) == 0 &&
                     vec2_length(vec2_sub(segment.to, search->wanted.to)) == 0;
}

static bool has_edge(const EdgeSet *set, Segment wanted)
{
    EdgeSearch search = {wanted, 0};
    const CellRange all = {{0, 0}, {set->width - 1, set->height - 1}};
    edges_visit(set, all, SIDES_ALL, count_if_wanted, &search);
    return search.found == 1;
}

TEST(letters_are_areas_with_one_edge_a_stroke)
{
    // clang-format off
    Terrain terrain = scene_terrain(ROWS(
        "..................",
        ".#..###..#....#.#.",
        ".#..#....#....###.",
        ".#..###..###..#.#.",
        ".................."));
    // clang-format on
    assert_int_equal(terrain_area_count(&terrain), 4);
    assert_int_equal(terrain.solid_edges.edge_count, 4 + 8 + 6 + 12 + 4);
    assert_int_equal(terrain.solid_edges.border_count, 8 + 16 + 12 + 16 + 2 * (18 + 5));
    assert_int_equal(terrain.areas.items[terrain_area(&terrain, (Cell){15, 2})].tile_count, 7);
    terrain_destroy(&terrain);
}

TEST(slopes_merge_and_half_sides_show)
{
    // clang-format off
    Terrain terrain = scene_terrain(ROWS(
        "....J#.....",
        "...J##..ab.",
        "..J###ab##a"));
    // clang-format on
    assert_true(has_edge(&terrain.solid_edges, (Segment){{2, 3}, {5, 0}}));
    assert_true(has_edge(&terrain.solid_edges, (Segment){{6, 3}, {10, 1}}));
    assert_true(has_edge(&terrain.solid_edges, (Segment){{11, 2.5}, {11, 0}}));
    terrain_destroy(&terrain);
}

TEST(a_shared_point_joins_areas_and_the_frame_does_not)
{
    Terrain terrain = scene_terrain(ROWS("#..Ja#..Fd", ".#.......#"));
    assert_int_equal(terrain_area(&terrain, (Cell){0, 0}), terrain_area(&terrain, (Cell){1, 1}));
    assert_int_equal(terrain_area(&terrain, (Cell){3, 0}), terrain_area(&terrain, (Cell){5, 0}));
    assert_int_not_equal(terrain_area(&terrain, (Cell){8, 0}),
                         terrain_area(&terrain, (Cell){9, 0}));
    assert_int_equal(terrain_area_count(&terrain), 4);
    terrain_destroy(&terrain);
}

TEST(each_side_of_the_frame_anchors_what_touches_it)
{
    Terrain terrain = scene_terrain(ROWS("..%..", ".....", "%.%.%", ".....", "..%.."));
    const Cell cells[] = {{2, 2}, {2, 0}, {0, 2}, {4, 2}, {2, 4}};
    for (int i = 0; i < COUNT_OF(cells); i++) {
        assert_int_equal(terrain.areas.items[terrain_area(&terrain, cells[i])].anchor_count, i > 0);
    }
    terrain_destroy(&terrain);
}

TEST(one_tile_splits_and_joins_areas_and_edges)
{
    Terrain terrain = scene_terrain(ROWS(".......", ".#%%%%.", "......."));
    terrain_set(&terrain, (Cell){3, 1}, TILE_OPEN);
    assert_int_equal(terrain_area_count(&terrain), 2);
    assert_true(has_edge(&terrain.solid_edges, (Segment){{1, 1}, {3, 1}}));
    assert_int_equal(terrain.areas.items[terrain_area(&terrain, (Cell){2, 1})].anchor_count, 1);
    assert_int_equal(terrain.areas.items[terrain_area(&terrain, (Cell){4, 1})].anchor_count, 0);

    terrain_set(&terrain, (Cell){3, 1}, TILE_HARD);
    assert_int_equal(terrain_area_count(&terrain), 1);
    assert_true(has_edge(&terrain.solid_edges, (Segment){{1, 1}, {6, 1}}));
    terrain_destroy(&terrain);
}

TEST(bodies_meet_one_edge_where_light_meets_several_or_none)
{
    Terrain terrain = scene_terrain(ROWS("..........1", ".........1#", ".%%mm==#J##"));
    assert_true(has_edge(&terrain.solid_edges, (Segment){{1, 2}, {8, 2}}));
    assert_true(has_edge(&terrain.solid_edges, (Segment){{8, 3}, {11, 0}}));
    const Segment lit[] = {{{1, 2}, {3, 2}}, {{3, 2}, {5, 2}}, {{5, 2}, {5, 3}}, {{5, 3}, {7, 3}},
                           {{7, 3}, {7, 2}}, {{8, 3}, {9, 2}}, {{9, 2}, {11, 0}}};
    for (int i = 0; i < COUNT_OF(lit); i++) {
        assert_true(has_edge(&terrain.light_edges, lit[i]));
    }
    terrain_destroy(&terrain);
}

int main(void)
{
    return RUN_TESTS(cmocka_unit_test(letters_are_areas_with_one_edge_a_stroke),
                     cmocka_unit_test(slopes_merge_and_half_sides_show),
                     cmocka_unit_test(a_shared_point_joins_areas_and_the_frame_does_not),
                     cmocka_unit_test(each_side_of_the_frame_anchors_what_touches_it),
                     cmocka_unit_test(one_tile_splits_and_joins_areas_and_edges),
                     cmocka_unit_test(bodies_meet_one_edge_where_light_meets_several_or_none));
}

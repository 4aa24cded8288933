// The plain method and the walk are two ways to one answer. What they share, fan.exact checks.
#include <stdlib.h>

#include "base/trig.h"
#include "fan/hit.h"
#include "support/random_map.h"
#include "support/test.h"

enum {
    SIDE = 16,
    MAX_BOUNCES = 8,
};

typedef struct Walls {
    ARRAY(Wall) list;
    ARRAY(Edge) edges; ///< Of the first walls, which come from a terrain.
} Walls;

static void add_edge(void *context, Edge edge)
{
    Walls *walls = context;
    ARRAY_PUSH(walls->list, (Wall){edge_segment(edge), edge.material});
    ARRAY_PUSH(walls->edges, edge);
}

static Walls walls_of(const Terrain *terrain)
{
    Walls walls = {0};
    edges_visit(&terrain->light_edges, (CellRange){{0, 0}, {SIDE - 1, SIDE - 1}}, SIDES_ALL,
                add_edge, &walls);
    return walls;
}

static void walls_destroy(Walls *walls)
{
    free(walls->list.items);
    free(walls->edges.items);
}

static void add_outline(Walls *walls, Tile tile, Vec2 place)
{
    const TileDef *def = &TILES[tile].def;
    for (int i = 0; i < def->corner_count && def->is_opaque; i++) {
        ARRAY_PUSH(walls->list, (Wall){tile_def_side(def, i, place),
                                       def->reflects ? MATERIAL_MIRROR : MATERIAL_MATTE});
    }
}

/// From inside the start tile, since walls do not know their inside. Half are in line with corners.
static FanQuery random_query(Random *random)
{
    const int grain = random_below(random, 2) == 0 ? 4 : 256;
    const Cell point = random_cell(random, grain - 1, grain - 1);
    FanQuery query = {
        .origin = {SIDE / 2.0 + (point.x + 1.0) / grain, SIDE / 2.0 + (point.y + 1.0) / grain},
        .max_bounces = MAX_BOUNCES};
    query.aim = 15 * random_below(random, 24);
    query.spread = 30 * random_below(random, 13);
    query.range = random_below(random, 8) == 0 ? 40 : random_between(random, 1, 14);
    return query;
}

static void assert_same_point(Vec2 a, Vec2 b)
{
    assert_near(vec2_length(vec2_sub(a, b)), 0, 1e-8);
}

static void assert_same_slice(const Slice *plain, const Slice *walked, const Walls *walls)
{
    assert_same_point(plain->from, walked->from);
    assert_same_point(plain->to, walked->to);
    assert_int_equal(plain->end == SLICE_ARC, walked->end == SLICE_ARC);
    if (plain->end != SLICE_ARC) {
        assert_memory_equal(&walls->edges.items[plain->wall], &walked->edge, sizeof(Edge));
    }
}

/// Where an arc of half a turn or more is divided is each method's own choice.
static bool has_divided_arc(const Fan *fan)
{
    const int count = fan->beams.count > 0 ? fan->beams.items[0].slice_count : 0;
    for (int i = 1; i < count; i++) {
        if (fan->slices.items[i - 1].end == SLICE_ARC && fan->slices.items[i].end == SLICE_ARC) {
            return true;
        }
    }
    return false;
}

static void assert_same_light(Random *random, const Fan *found, const Fan *wanted)
{
    assert_near(fan_area(found), fan_area(wanted), 1e-7);
    for (int i = 0; i < 30; i++) {
        const double x = random_between(random, 0, SIDE);
        const Vec2 probe = {x, random_between(random, 0, SIDE)};
        assert_int_equal(fan_contains(found, probe), fan_contains(wanted, probe));
    }
}

TEST(given_all_merged_edges_it_finds_the_walks_fan)
{
    Random random = {.seed = 11};
    Fan plain = {0};
    Fan walked = {0};
    int compared = 0;
    for (int round = 0; round < 2000; round++) {
        Level level =
            random_level(&random, SIDE, SIDE, round % 2 == 0 ? GLYPHS_ALL_SHAPES : GLYPHS_OPTICS,
                         0.05 * (1 + round % 7));
        Terrain terrain = tile_terrain(level.tiles, SIDE, SIDE);
        Walls walls = walls_of(&terrain);
        const FanQuery query = random_query(&random);
        fan_clip(&plain, &(Occluders){NULL, walls.list.items, walls.list.count}, query);
        fan_clip(&walked, &(Occluders){.terrain = &terrain}, query);
        assert_same_light(&random, &plain, &walked);
        if (!has_divided_arc(&plain) && !has_divided_arc(&walked)) {
            assert_int_equal(plain.beams.count, walked.beams.count);
            assert_int_equal(plain.slices.count, walked.slices.count);
            for (int i = 0; i < plain.slices.count; i++, compared++) {
                assert_same_slice(&plain.slices.items[i], &walked.slices.items[i], &walls);
            }
        }
        walls_destroy(&walls);
        terrain_destroy(&terrain);
        level_destroy(&level);
    }
    assert_true(compared > 20000);
    fan_destroy(&plain);
    fan_destroy(&walked);
}

TEST(loose_tiles_cut_and_reflect_like_fixed_ones)
{
    Random random = {.seed = 12};
    Fan loose = {0};
    Fan fixed = {0};
    for (int round = 0; round < 1500; round++) {
        Level level = random_level(&random, SIDE, SIDE, GLYPHS_OPTICS, 0.1 * (1 + round % 4));
        Terrain terrain = tile_terrain(level.tiles, SIDE, SIDE);
        const FanQuery query = random_query(&random);
        fan_clip(&fixed, &(Occluders){.terrain = &terrain}, query);
        Walls walls = {0};
        for (int i = 0; i < SIDE * SIDE; i++) {
            if (random_below(&random, 2) == 0) {
                const Cell cell = {i % SIDE, i / SIDE};
                add_outline(&walls, level.tiles[i], cell_box(cell).min);
                terrain_set(&terrain, cell, TILE_OPEN);
            }
        }
        fan_clip(&loose, &(Occluders){&terrain, walls.list.items, walls.list.count}, query);
        assert_same_light(&random, &loose, &fixed);
        walls_destroy(&walls);
        terrain_destroy(&terrain);
        level_destroy(&level);
    }
    fan_destroy(&loose);
    fan_destroy(&fixed);
}

/// Falling mirrors, and two-sided ones at any angle, which may cross the terrain and each other.
static void add_free_mirrors(Random *random, Walls *walls)
{
    for (int i = 0; i < 4; i++) {
        Vec2 place = cell_box(random_cell(random, SIDE, SIDE - 1)).min;
        place.y += random_below(random, 256) / 256.0;
        add_outline(walls, random_tile(random, "m1234"), place);
        const Vec2 along = vec2_scale(trig_direction(random_between(random, 0, 360)), 3);
        place.x += random_between(random, 0, 1);
        ARRAY_PUSH(walls->list, (Wall){{place, vec2_add(place, along)}, MATERIAL_MIRROR});
        ARRAY_PUSH(walls->list, (Wall){{vec2_add(place, along), place}, MATERIAL_MIRROR});
    }
}

TEST(the_walk_can_start_on_a_mirror_that_is_off_the_grid)
{
    Random random = {.seed = 13};
    Fan plain = {0};
    Fan walked = {0};
    for (int round = 0; round < 1500; round++) {
        Level level = random_level(&random, SIDE, SIDE, GLYPHS_OPTICS, 0.05 * (1 + round % 5));
        Terrain terrain = tile_terrain(level.tiles, SIDE, SIDE);
        Walls walls = walls_of(&terrain);
        add_free_mirrors(&random, &walls);
        const FanQuery query = random_query(&random);
        const int first = walls.edges.count;
        fan_clip(&plain, &(Occluders){NULL, walls.list.items, walls.list.count}, query);
        fan_clip(&walked,
                 &(Occluders){&terrain, walls.list.items + first, walls.list.count - first}, query);
        assert_same_light(&random, &walked, &plain);
        walls_destroy(&walls);
        terrain_destroy(&terrain);
        level_destroy(&level);
    }
    fan_destroy(&plain);
    fan_destroy(&walked);
}

static double area_behind(Segment segment, FanQuery query)
{
    Fan fan = {0};
    fan_clip(&fan, &(Occluders){.walls = &(Wall){segment, MATERIAL_MATTE}, .wall_count = 1}, query);
    const double area = fan_area(&fan);
    fan_destroy(&fan);
    return area;
}

TEST(a_wall_may_cross_a_side_or_only_the_arc_and_has_a_back)
{
    const FanQuery query = {.aim = 90, .spread = 180, .range = 2};
    const double half_disc = 2 * TRIG_PI;
    const double cap = 4 * (TRIG_PI / 3 - sqrt(3) / 4); // Of the circle, past a chord 1 away.
    assert_near(area_behind((Segment){{-9, 1}, {9, 1}}, query), half_disc - cap, 1e-12);
    assert_near(area_behind((Segment){{1, 9}, {1, -9}}, query), half_disc - cap / 2, 1e-12);
    assert_near(area_behind((Segment){{-1, 1}, {1, 1}}, query), half_disc / 2 + 1, 1e-12);
    assert_near(area_behind((Segment){{1, 1}, {-1, 1}}, query), half_disc, 1e-12);
    assert_near(area_behind((Segment){{0, 1}, {0, 2}}, query), half_disc, 1e-12);
    assert_near(area_behind((Segment){{0, 1}, {0, 1}}, query), half_disc, 1e-12);
}

TEST(mirrors_in_one_line_share_a_beam)
{
    const Wall walls[] = {{{{-1, 1}, {0, 1}}, MATERIAL_MIRROR},
                          {{{0, 1}, {1, 1}}, MATERIAL_MIRROR}};
    Fan fan = {0};
    fan_clip(&fan, &(Occluders){NULL, walls, COUNT_OF(walls)}, (FanQuery){{0, 0}, 90, 90, 3, 1});
    assert_int_equal(fan.beams.count, 2);
    assert_near(fan_area(&fan), 9 * TRIG_PI / 4, 1e-12);
    fan_destroy(&fan);
}

int main(void)
{
    return RUN_TESTS(cmocka_unit_test(given_all_merged_edges_it_finds_the_walks_fan),
                     cmocka_unit_test(loose_tiles_cut_and_reflect_like_fixed_ones),
                     cmocka_unit_test(the_walk_can_start_on_a_mirror_that_is_off_the_grid),
                     cmocka_unit_test(a_wall_may_cross_a_side_or_only_the_arc_and_has_a_back),
                     cmocka_unit_test(mirrors_in_one_line_share_a_beam));
}

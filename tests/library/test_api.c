// The library through its header alone: what it answers, what it refuses, and how it fails.
#include <fanlight.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/test.h"

#define ROCK (FL_SOLID | FL_OPAQUE)

static const char GLYPHS[] = ".#=~mJ-A";
static const fl_TileKind KINDS[] = {
    {0},
    {.flags = ROCK},
    {.flags = FL_SOLID},
    {.flags = FL_OPAQUE},
    {.flags = ROCK | FL_MIRROR},
    {.flags = ROCK, .slope = {{0, 1}, {1, 0}}},
    {.flags = FL_ONE_WAY},
    {.flags = ROCK | FL_ANCHOR},
};

static fl_Result create(fl_Terrain **terrain, int width, const char *glyphs,
                        const fl_Allocator *allocator)
{
    uint8_t tiles[256];
    const int count = (int)strlen(glyphs);
    for (int i = 0; i < count; i++) {
        tiles[i] = (uint8_t)(strchr(GLYPHS, glyphs[i]) - GLYPHS);
    }
    const fl_TerrainDef def = {width, count / width, tiles, KINDS, sizeof KINDS / sizeof *KINDS};
    return fl_terrain_create(terrain, &def, allocator);
}

static fl_Terrain *terrain_of(int width, const char *glyphs)
{
    fl_Terrain *terrain = NULL;
    assert_int_equal(create(&terrain, width, glyphs, NULL), FL_OK);
    return terrain;
}

static fl_Fan *fan_of(const fl_Terrain *terrain, fl_FanDef def)
{
    fl_Fan *fan = NULL;
    assert_int_equal(fl_fan_create(&fan, NULL), FL_OK);
    assert_int_equal(fl_fan_clip(fan, terrain, &def), FL_OK);
    return fan;
}

static bool sees(fl_Terrain *terrain, double x, double y, double to_x, double to_y)
{
    bool is_clear = false;
    assert_int_equal(
        fl_line_of_sight(terrain, (fl_Segment){{x, y}, {to_x, to_y}}, NULL, 0, &is_clear), FL_OK);
    return is_clear;
}

TEST(a_changed_tile_splits_an_area_and_its_edges)
{
    fl_Terrain *terrain = terrain_of(7, "......."
                                        ".A###=."
                                        ".......");
    const fl_Area *areas = NULL;
    const fl_Edge *edges = NULL;
    assert_int_equal(fl_terrain_areas(terrain, &areas), 1);
    assert_true(areas[0].tile_count == 5 && areas[0].is_anchored);
    assert_int_equal(fl_terrain_edges(terrain, FL_SOLID, &edges), 4 + 4);
    assert_near(edges[0].segment.to.x - edges[0].segment.from.x, 5, 0);
    assert_int_equal(edges[0].area, areas[0].id);
    assert_int_equal(fl_terrain_edges(terrain, FL_OPAQUE, &edges), 4 + 4);
    assert_near(edges[0].segment.to.x - edges[0].segment.from.x, 4, 0);

    assert_int_equal(fl_terrain_set(terrain, (fl_Cell){2, 1}, 0), FL_OK);
    assert_int_equal(fl_terrain_get(terrain, (fl_Cell){2, 1}), 0);
    assert_int_equal(fl_terrain_areas(terrain, &areas), 2);
    assert_int_equal(fl_terrain_edges(terrain, FL_SOLID, &edges), 4 + 4 + 4);
    const fl_Area loose = fl_terrain_area_at(terrain, (fl_Cell){5, 1});
    assert_true(loose.tile_count == 3 && !loose.is_anchored);
    assert_int_equal(fl_terrain_area_at(terrain, (fl_Cell){2, 1}).id, 0);
    fl_terrain_destroy(terrain);
}

TEST(sight_passes_glass_and_grazes_a_corner_but_not_smoke_or_a_pinch)
{
    fl_Terrain *terrain = terrain_of(5, ".=..."
                                        "...~."
                                        ".#..."
                                        "..#..");
    assert_true(sees(terrain, 0.5, 0.5, 4.5, 0.5));
    assert_false(sees(terrain, 0.5, 1.5, 4.5, 1.5));
    assert_true(sees(terrain, 0.5, 2.5, 1.5, 1.5) && sees(terrain, 1.5, 1.5, 0.5, 2.5));
    assert_false(sees(terrain, 1.5, 3.5, 2.5, 2.5) || sees(terrain, 2.5, 2.5, 1.5, 3.5));
    assert_true(sees(terrain, 0.5, 2.5, 1, 2.5) && sees(terrain, 1, 2.5, 1, 2.5));
    assert_false(sees(terrain, 1.5, 2.5, 1.5, 2.5) || sees(terrain, -1, 0.5, 0.5, 0.5));
    fl_terrain_destroy(terrain);
}

TEST(a_free_mirror_reflects_on_both_sides)
{
    fl_Terrain *terrain = terrain_of(6, "......"
                                        "......");
    const fl_Wall walls[] = {{{{9, 9}, {9, 8}}, false}, {{{3, 0}, {3, 2}}, true}};
    for (int x = 2; x <= 4; x += 2) {
        fl_Fan *fan = fan_of(terrain, (fl_FanDef){{x, 1}, 90 * (x - 2), 30, 2.5, 1, walls, 2});
        const fl_Slice *slices = NULL;
        assert_int_equal(fl_fan_slices(fan, &slices), 2);
        assert_true(slices[0].ends_on == FL_END_WALL && slices[0].wall == 1);
        assert_true(slices[1].ends_on == FL_END_ARC && slices[1].bounces == 1);
        assert_near(slices[1].origin.x, 6 - x, 0);
        assert_near(slices[1].start.from.x, 3, 1e-12);
        assert_near(fl_fan_area(fan), 2.5 * 2.5 * M_PI / 12, 1e-12);
        fl_fan_destroy(fan);
    }
    fl_terrain_destroy(terrain);
}

TEST(a_wall_through_the_origin_stops_nothing)
{
    fl_Terrain *terrain = terrain_of(3, ".........");
    for (int degrees = 0; degrees < 360; degrees++) {
        const fl_Vec2 way = {cos(degrees * M_PI / 180), sin(degrees * M_PI / 180)};
        const fl_Wall wall = {{{1.5 - way.x, 1.5 - way.y}, {1.5 + 2 * way.x, 1.5 + 2 * way.y}},
                              true};
        fl_Fan *fan = fan_of(terrain, (fl_FanDef){{1.5, 1.5}, 0, 360, 1, 1, &wall, 1});
        assert_near(fl_fan_area(fan), M_PI, 1e-9);
        fl_fan_destroy(fan);
    }
    fl_terrain_destroy(terrain);
}

TEST(a_wall_hides_a_corner_that_just_touches_the_arc)
{
    fl_Terrain *terrain = terrain_of(6, "....J."
                                        "......");
    const fl_Wall wall = {{{0.2, 2.6}, {2.6, 0}}, false};
    fl_Fan *fan = fan_of(terrain, (fl_FanDef){{0, 1}, 0, 0.01, 4, 0, &wall, 1});
    assert_false(fl_fan_touches(fan, (fl_Vec2){3, 1}, 0));
    fl_fan_destroy(fan);
    fl_terrain_destroy(terrain);
}

TEST(a_reflection_is_whole_when_its_origin_is_a_hair_from_a_grid_line)
{
    fl_Terrain *terrain = terrain_of(2, "..............");
    // This mirror puts the image of the origin at (0, 2.5), but for rounding.
    const fl_Wall wall = {{{2, 6}, {0, 0}}, true};
    const fl_Wall nudged = {{{2, 6}, {1e-6, 0}}, true};
    fl_Fan *fan = fan_of(terrain, (fl_FanDef){{1.5, 2}, 0, 360, 2, 1, &wall, 1});
    fl_Fan *other = fan_of(terrain, (fl_FanDef){{1.5, 2}, 0, 360, 2, 1, &nudged, 1});
    assert_near(fl_fan_area(fan), fl_fan_area(other), 1e-4);
    fl_fan_destroy(fan);
    fl_fan_destroy(other);
    fl_terrain_destroy(terrain);
}

TEST(the_painted_atlas_shows_a_fan_of_any_range)
{
    static uint8_t atlas[64][64][4];
    assert_int_equal(fl_atlas_paint(atlas[0][0], 64), FL_OK);
    fl_Terrain *terrain = terrain_of(2, "....");
    fl_Fan *fan = fan_of(terrain, (fl_FanDef){{1, 1}, .spread = 200, .range = INFINITY});
    const fl_Vertex *mesh = NULL;
    const int count = fl_fan_mesh(fan, &mesh);
    assert_true(count > 0);
    for (int i = 0; i < count; i++) {
        assert_in_range(atlas[(int)(64 * mesh[i].v)][(int)(64 * mesh[i].u)][3], 40, 70);
    }
    fl_fan_destroy(fan);
    fl_terrain_destroy(terrain);
}

TEST(a_fan_with_too_many_reflections_says_so)
{
    fl_Terrain *terrain = terrain_of(3, "mmm"
                                        "m.m"
                                        "mmm");
    fl_Fan *fan = fan_of(terrain, (fl_FanDef){.range = 0});
    const fl_FanDef def = {{1.3, 1.4}, .spread = 360, .range = INFINITY, .max_bounces = 1000};
    assert_int_equal(fl_fan_clip(fan, terrain, &def), FL_TOO_MANY_BEAMS);
    assert_true(fl_fan_touches(fan, (fl_Vec2){1.9, 1.9}, 0));
    fl_fan_destroy(fan);
    fl_terrain_destroy(terrain);
}

TEST(a_box_that_is_flush_with_the_floor_stands_on_it_and_fits_a_gap_of_its_size)
{
    fl_Terrain *terrain = terrain_of(6, "...###"
                                        "......"
                                        "#-####"
                                        "......");
    fl_Body body = {.position = {0.5, 1.5}, .half_size = {0.5, 0.5}};
    for (int tick = 0; tick < 120; tick++) {
        body.velocity.x = 4;
        assert_int_equal(fl_body_step(&body, terrain, 30, 1.0 / 60), FL_OK);
        assert_true(body.is_grounded);
    }
    assert_near(body.position.x, 5.5, 1e-9);
    assert_near(body.position.y, 1.5, 1e-9);

    fl_Hit hit;
    body.position.x = 1.5;
    assert_int_equal(fl_body_cast(&body, terrain, (fl_Vec2){0, 4}, &hit), FL_OK);
    assert_true(hit.fraction < 1e-9 && hit.normal.y == -1);
    body.drops_through = true;
    assert_int_equal(fl_body_cast(&body, terrain, (fl_Vec2){0, 4}, &hit), FL_OK);
    assert_near(hit.fraction, 0.5, 1e-9);

    body.position = (fl_Vec2){3.5, 1.6};
    assert_int_equal(fl_body_slide(&body, terrain, 1), FL_STUCK);
    fl_terrain_destroy(terrain);
}

TEST(without_gravity_a_box_slides_along_a_slope)
{
    fl_Terrain *terrain = terrain_of(4, "...."
                                        "...J"
                                        "..J#");
    fl_Body body = {.position = {1.75, 2.75}, .half_size = {0.25, 0.25}, .velocity = {2, 0}};
    assert_int_equal(fl_body_slide(&body, terrain, 1), FL_OK);
    assert_near(body.position.x, 2.75, 1e-9);
    assert_near(body.position.y, 1.75, 1e-9);
    assert_near(body.velocity.y, -1, 1e-9);
    fl_terrain_destroy(terrain);
}

#define assert_refused(result) assert_int_equal(result, FL_BAD_ARGUMENT)

TEST(bad_terrains_are_refused)
{
    const fl_TileKind bad_kinds[] = {
        {.flags = FL_MIRROR},
        {.flags = FL_ANCHOR},
        {.flags = FL_SOLID | FL_ONE_WAY},
        {.flags = 32},
        {FL_ONE_WAY, {{0, 1}, {1, 0}}},
        {ROCK, {{0, 0.5}, {1, 0.5}}},
        {ROCK, {{0, 0.5}, {0.5, 0}}},
        {ROCK, {{0, 1}, {1, 0.25}}},
        {ROCK, {{0, 1}, {NAN, 0}}},
        {ROCK | FL_MIRROR, {{0, 1}, {1, 0.5}}},
    };
    const uint8_t tiles[] = {0, 1};
    fl_Terrain *terrain = NULL;
    for (size_t i = 0; i < sizeof bad_kinds / sizeof *bad_kinds; i++) {
        assert_refused(
            fl_terrain_create(&terrain, &(fl_TerrainDef){1, 1, tiles, &bad_kinds[i], 1}, NULL));
    }
    const fl_TerrainDef bad_defs[] = {
        {0, 1, tiles, KINDS, 2}, {1, FL_MAX_SIDE + 1, tiles, KINDS, 2},
        {1, 1, NULL, KINDS, 2},  {1, 1, tiles, NULL, 2},
        {2, 1, tiles, KINDS, 1}, {1, 1, tiles, KINDS, FL_MAX_KINDS + 1},
    };
    for (size_t i = 0; i < sizeof bad_defs / sizeof *bad_defs; i++) {
        assert_refused(fl_terrain_create(&terrain, &bad_defs[i], NULL));
    }
    assert_refused(fl_terrain_create(&terrain, NULL, NULL));
    assert_refused(create(NULL, 1, ".", NULL));
    assert_refused(create(&terrain, 1, ".", &(fl_Allocator){0}));
    assert_null(terrain);
}

TEST(bad_questions_are_refused_and_change_nothing)
{
    fl_Terrain *terrain = terrain_of(2, "....");
    fl_Fan *fan = fan_of(terrain, (fl_FanDef){{1, 1}, .spread = 360, .range = 9});
    const fl_Wall far_wall = {{{0, 0}, {1e9, 0}}, false};
    const fl_FanDef bad_fans[] = {
        {.origin.x = NAN}, {.aim = INFINITY},   {.spread = 361},   {.spread = -1},
        {.range = NAN},    {.max_bounces = -1}, {.wall_count = 1}, {.walls = &far_wall, 1},
    };
    for (size_t i = 0; i < sizeof bad_fans / sizeof *bad_fans; i++) {
        assert_refused(fl_fan_clip(fan, terrain, &bad_fans[i]));
    }
    assert_refused(fl_fan_clip(fan, NULL, &(fl_FanDef){.range = 1}));
    assert_near(fl_fan_area(fan), 4, 1e-12);
    assert_false(fl_fan_touches(fan, (fl_Vec2){1, 1}, -1) || fl_fan_touches(NULL, (fl_Vec2){0}, 1));

    const fl_Cell *cells = NULL;
    const fl_Edge *edges = NULL;
    assert_refused(fl_fan_lit_cells(fan, 0, &cells));
    assert_refused(fl_fan_slices(fan, NULL));
    assert_refused(fl_fan_mesh(fan, NULL));
    assert_refused(fl_terrain_areas(terrain, NULL));
    assert_refused(fl_terrain_edges(terrain, ROCK, &edges));
    assert_refused(fl_terrain_get(terrain, (fl_Cell){2, 0}));
    assert_refused(fl_terrain_set(terrain, (fl_Cell){0, -1}, 0));
    assert_refused(fl_terrain_set(terrain, (fl_Cell){0, 0}, sizeof KINDS / sizeof *KINDS));
    assert_refused(fl_line_of_sight(terrain, (fl_Segment){.to.y = NAN}, NULL, 0, &(bool){false}));
    assert_refused(fl_atlas_paint((uint8_t[4]){0}, 1));

    fl_Body body = {.position = {1, 1}, .half_size = {0.3, 0.3}, .velocity = {1, 0}};
    assert_refused(fl_body_slide(&body, terrain, NAN));
    assert_refused(fl_body_slide(&body, terrain, 1e9));
    assert_refused(fl_body_step(&body, terrain, NAN, 0.1));
    assert_refused(fl_body_step(&body, terrain, 10, -0.1));
    assert_refused(fl_body_step(&(fl_Body){.position = {1, 1}}, terrain, 10, 0.1));
    assert_refused(fl_body_cast(&body, terrain, (fl_Vec2){1, 0}, NULL));
    assert_near(body.position.x, 1, 0);
    fl_fan_destroy(fan);
    fl_terrain_destroy(terrain);
}

/// An allocator that refuses just one call, and gives memory that is not zeroed.
typedef struct TestHeap {
    int calls, refused_call, blocks;
} TestHeap;

static void *test_heap_allocate(size_t size, void *context)
{
    TestHeap *heap = context;
    if (heap->calls++ == heap->refused_call) {
        return NULL;
    }
    heap->blocks++;
    void *block = malloc(size);
    return block != NULL ? memset(block, 0xa5, size) : NULL;
}

static void test_heap_release(void *block, void *context)
{
    ((TestHeap *)context)->blocks--;
    free(block);
}

/// Makes the call again if memory ran out, and counts that in `failures`.
#define RETRIED(call) ((result = (call)) == FL_OUT_OF_MEMORY ? failures++, (call) : result)

/// Uses every function that allocates, and returns a sum of their answers.
static double use_everything(TestHeap *heap)
{
    enum {
        SIDE = 24,
    };
    const fl_Allocator allocator = {test_heap_allocate, test_heap_release, heap};
    const uint8_t tiles[SIDE * SIDE] = {0};
    const fl_TerrainDef map = {SIDE, SIDE, tiles, KINDS, 5};
    const fl_Wall wall = {{{11.2, 11.1}, {11.9, 11.4}}, true};
    const fl_FanDef light = {{11.4, 11.7}, 0, 360, 20, 3, &wall, 1};
    fl_Terrain *terrain = NULL;
    fl_Fan *fan = NULL;
    int result = 0;
    int failures = 0;
    double sum = RETRIED(fl_terrain_create(&terrain, &map, &allocator));
    sum += RETRIED(fl_fan_create(&fan, &allocator));
    for (int i = 0; i < SIDE * SIDE / 4; i++) {
        const fl_Cell cell = {i * 2 % SIDE, i * 2 / SIDE * 2};
        sum += RETRIED(fl_terrain_set(terrain, cell, 4));
    }
    bool is_clear = false;
    sum +=
        RETRIED(fl_line_of_sight(terrain, (fl_Segment){{1.5, 1.5}, {9, 1.5}}, &wall, 1, &is_clear));
    sum += RETRIED(fl_terrain_areas(terrain, &(const fl_Area *){NULL}));
    sum += RETRIED(fl_terrain_edges(terrain, FL_SOLID, &(const fl_Edge *){NULL}));
    sum += RETRIED(fl_fan_clip(fan, terrain, &light));
    sum += RETRIED(fl_fan_slices(fan, &(const fl_Slice *){NULL}));
    sum += RETRIED(fl_fan_lit_cells(fan, FL_LIT_FLOOR, &(const fl_Cell *){NULL}));
    sum += RETRIED(fl_fan_mesh(fan, &(const fl_Vertex *){NULL}));
    sum += is_clear + fl_fan_area(fan);
    assert_int_equal(failures, heap->refused_call >= 0);

    const int calls = heap->calls;
    assert_int_equal(fl_fan_clip(fan, terrain, &light), FL_OK);
    assert_true(fl_fan_mesh(fan, &(const fl_Vertex *){NULL}) > 0);
    assert_int_equal(heap->calls, calls);
    fl_fan_destroy(fan);
    fl_terrain_destroy(terrain);
    assert_int_equal(heap->blocks, 0);
    return sum;
}

TEST(each_allocation_may_fail_with_no_leak_and_no_harm)
{
    TestHeap counter = {.refused_call = -1};
    const double wanted = use_everything(&counter);
    assert_true(counter.calls > 50);
    for (int call = 0; call < counter.calls; call++) {
        assert_near(use_everything(&(TestHeap){.refused_call = call}), wanted, 0);
    }
}

int main(void)
{
    return RUN_TESTS(
        cmocka_unit_test(a_changed_tile_splits_an_area_and_its_edges),
        cmocka_unit_test(sight_passes_glass_and_grazes_a_corner_but_not_smoke_or_a_pinch),
        cmocka_unit_test(a_free_mirror_reflects_on_both_sides),
        cmocka_unit_test(a_wall_through_the_origin_stops_nothing),
        cmocka_unit_test(a_wall_hides_a_corner_that_just_touches_the_arc),
        cmocka_unit_test(a_reflection_is_whole_when_its_origin_is_a_hair_from_a_grid_line),
        cmocka_unit_test(the_painted_atlas_shows_a_fan_of_any_range),
        cmocka_unit_test(a_fan_with_too_many_reflections_says_so),
        cmocka_unit_test(
            a_box_that_is_flush_with_the_floor_stands_on_it_and_fits_a_gap_of_its_size),
        cmocka_unit_test(without_gravity_a_box_slides_along_a_slope),
        cmocka_unit_test(bad_terrains_are_refused),
        cmocka_unit_test(bad_questions_are_refused_and_change_nothing),
        cmocka_unit_test(each_allocation_may_fail_with_no_leak_and_no_harm));
}

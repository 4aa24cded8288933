// Holds the slices, the hit test and the mesh against the brute-force oracle. Between two of the
// oracle's turning points nothing changes, so one ray into each gap checks the whole fan.
#include <stdlib.h>

#include "fan/hit.h"
#include "fan/mesh.h"
#include "support/oracle.h"
#include "support/random_map.h"
#include "support/scene.h"
#include "support/test.h"

#define RADIANS (3.141592653589793238463L / 180)
#define THINNEST_GAP 1e-7 // The fan's two sides are rounded to a billionth of a radian.

enum {
    WIDTH = 70, // Wider than a word of bits.
    HEIGHT = 16,
};

typedef bool CellFlags[HEIGHT + 2][WIDTH + 2];

typedef struct Trial {
    const Level *level;
    Terrain terrain;
    Fan fan;
    FanMesh mesh;
} Trial;

static void mark_lit(void *context, Cell cell)
{
    (*(CellFlags *)context)[cell.y + 1][cell.x + 1] = true;
}

static const Slice *slice_along(const Fan *fan, Vec2 ray)
{
    const Slice *found = NULL;
    for (const Slice *slice = fan->slices.items; slice < fan->slices.items + fan->slices.count;
         slice++) {
        if (vec2_cross(slice->from, ray) > 0 && vec2_cross(ray, slice->to) > 0) {
            assert_null(found);
            found = slice;
        }
    }
    return found;
}

static bool mesh_covers(const FanMesh *mesh, Vec2 offset)
{
    for (int i = 0; i < mesh->vertices.count; i += 3) {
        int sides_inside = 0;
        for (int k = 0; k < 3; k++) {
            const FanVertex *from = &mesh->vertices.items[i + k];
            const FanVertex *to = &mesh->vertices.items[i + (k + 1) % 3];
            const Vec2 start = {from->x, from->y};
            sides_inside +=
                vec2_cross(vec2_sub(vec2(to->x, to->y), start), vec2_sub(offset, start)) >= 0;
        }
        if (sides_inside == 3) {
            return true;
        }
    }
    return false;
}

/// Checks one ray, along which the light should reach `reach`.
static void check_ray(const Trial *trial, Vec2 ray, double reach, bool with_mesh)
{
    const Fan *fan = &trial->fan;
    const Slice *slice = slice_along(fan, ray);
    assert_int_equal(slice != NULL, reach > 0);
    assert_false(fan_contains(fan, vec2_add(fan->query.origin, vec2_scale(ray, reach + 1e-5))));
    if (slice == NULL) {
        return;
    }
    assert_true(fan_contains(fan, vec2_add(fan->query.origin, vec2_scale(ray, reach - 1e-5))));
    assert_int_equal(slice->end, reach < fan->query.range ? SLICE_EDGE : SLICE_ARC);
    if (slice->end == SLICE_EDGE) {
        const Segment edge = edge_segment(fan_slice_edge(fan, &trial->terrain, slice));
        assert_near(segment_distance(edge, vec2_add(fan->query.origin, vec2_scale(ray, reach))), 0,
                    1e-9);
        assert_near(segment_distance(edge, vec2_add(fan->query.origin, slice->from)), 0, 1e-9);
        assert_near(segment_distance(edge, vec2_add(fan->query.origin, slice->to)), 0, 1e-9);
    }
    if (with_mesh) {
        assert_true(mesh_covers(
            &trial->mesh, vec2_scale(ray, reach * 0.99 - fmin(reach / 2, FAN_MESH_CHORD_ERROR))));
        assert_false(mesh_covers(&trial->mesh, vec2_scale(ray, reach * 1.01)));
    }
}

static void check_order(const Fan *fan)
{
    const long double start = (fan->query.aim - fan->query.spread / 2) * RADIANS;
    long double reached = 0;
    for (int i = 0; i < fan->slices.count; i++) {
        const Slice *slice = &fan->slices.items[i];
        const double width =
            atan2(vec2_cross(slice->from, slice->to), vec2_dot(slice->from, slice->to));
        const long double gap = atan2(slice->from.y, slice->from.x) - start - reached + 1e-8;
        assert_true(width > -1e-12 && width < 180 * RADIANS);
        reached += gap - 360 * RADIANS * floorl(gap / (360 * RADIANS)) - 1e-8 + width;
    }
    assert_true(reached < fan->query.spread * RADIANS + 1e-8);
}

static void check_fan(Trial *trial, FanQuery query)
{
    fan_clip(&trial->fan, &trial->terrain, query);
    fan_mesh_build(&trial->mesh, &trial->fan);
    check_order(&trial->fan);

    const double x = query.origin.x;
    const double y = query.origin.y;
    const long double start = (query.aim - query.spread / 2) * RADIANS;
    const Oracle oracle = oracle_create(trial->level, x, y, query.range);
    int count = 0;
    long double *turns =
        oracle_turning_points(&oracle, x, y, query.range, start, query.spread * RADIANS, &count);
    long double area = 0;
    CellFlags lit = {0};
    CellFlags visited = {0};
    for (int i = 1; i < count; i++) {
        const long double width = turns[i] - turns[i - 1];
        // Off the middle, where the mesh may have a side.
        const long double angle = start + turns[i - 1] + 0.4321L * width;
        if (width < THINNEST_GAP) {
            continue;
        }
        const OracleHit hit = oracle_cast(&oracle, x, y, angle);
        check_ray(trial, vec2(cos((double)angle), sin((double)angle)),
                  fmin((double)hit.distance, query.range), width > 0.02);
        if (hit.distance >= query.range) {
            area += query.range * query.range * width / 2;
        } else if (hit.distance > 0) {
            area += oracle_distance_to_side(hit, x, y, start + turns[i - 1]) *
                    oracle_distance_to_side(hit, x, y, start + turns[i]) * sinl(width) / 2;
            mark_lit(&lit, (Cell){hit.polygon->x, hit.polygon->y});
        }
    }
    assert_near(fan_area(&trial->fan), (double)area, 1e-6 * (1 + (double)area));

    fan_visit_lit_cells(&trial->fan, mark_lit, &visited);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const Cell cell = {i % WIDTH, i / WIDTH};
        if (TILES[*level_tile(trial->level, cell)].strength != STRENGTH_UNBREAKABLE) {
            assert_int_equal(visited[cell.y + 1][cell.x + 1], lit[cell.y + 1][cell.x + 1]);
        }
    }
    free(turns);
    free(oracle.polygons);
}

typedef FanQuery QueryMaker(Random *random);

static void check_random_fans(uint64_t seed, QueryMaker *make_query, int fans_per_map)
{
    const ShortText all = random_blocking_glyphs();
    const char *const glyphs[] = {"%", GLYPHS_ALL_SHAPES, all.chars, "JL7F", "abcd%", "wxyz%"};
    const double fills[] = {0.02, 0.1, 0.3, 0.6};
    Random random = {.seed = seed};
    for (int map = 0; map < COUNT_OF(glyphs) * COUNT_OF(fills); map++) {
        Level level = random_level(&random, WIDTH, HEIGHT, glyphs[map % COUNT_OF(glyphs)],
                                   fills[map / COUNT_OF(glyphs)]);
        Trial trial = {.level = &level, .terrain = tile_terrain(level.tiles, WIDTH, HEIGHT)};
        for (int i = 0; i < fans_per_map; i++) {
            check_fan(&trial, make_query(&random));
        }
        fan_mesh_destroy(&trial.mesh);
        fan_destroy(&trial.fan);
        terrain_destroy(&trial.terrain);
        level_destroy(&level);
    }
}

/// Anywhere on a lattice of `grain` points a tile, the map's frame included.
static Vec2 lattice_point(Random *random, int grain)
{
    const Cell point = random_cell(random, WIDTH * grain + 1, HEIGHT * grain + 1);
    return vec2((double)point.x / grain, (double)point.y / grain);
}

static FanQuery any_fan(Random *random)
{
    FanQuery query = {.origin = lattice_point(random, 256)};
    query.aim = random_between(random, -360, 720);
    query.spread = fmin(random_between(random, 0, 400), 360);
    query.range = random_between(random, 0.1, 12);
    return query;
}

/// Origins on borders, corners and pinches, in line with walls; sides along the axes and
/// diagonals, and so on the wrap at 0°; arcs that only touch a wall or pass through a corner.
static FanQuery degenerate_fan(Random *random)
{
    FanQuery query = {.origin = lattice_point(random, 1 << random_below(random, 3))};
    query.aim = 45 * random_below(random, 8);
    query.spread = 90 * random_below(random, 5);
    query.range = 0.5 * random_below(random, 14);
    return query;
}

static FanQuery unlimited_fan(Random *random)
{
    FanQuery query = random_below(random, 2) == 0 ? any_fan(random) : degenerate_fan(random);
    query.range = INFINITY;
    return query;
}

TEST(any_fan_is_exact)
{
    check_random_fans(1, any_fan, 150);
}

TEST(degenerate_fans_are_exact)
{
    check_random_fans(2, degenerate_fan, 500);
}

TEST(unlimited_fans_are_exact)
{
    check_random_fans(3, unlimited_fan, 15);
}

int main(void)
{
    return RUN_TESTS(cmocka_unit_test(any_fan_is_exact),
                     cmocka_unit_test(degenerate_fans_are_exact),
                     cmocka_unit_test(unlimited_fans_are_exact));
}

// The library on seeded maps of every kind of tile that it accepts, most of which the game lacks.
// Its answers are held against rays that are tried on every tile, and against each other.
#include <fanlight.h>
#include <stdlib.h>

#include "base/random.h"
#include "support/test.h"

enum {
    SIDE = 12,
    MAP_COUNT = 60,
    WALL_COUNT = 3,
};

typedef struct World {
    fl_TileKind kinds[FL_MAX_KINDS];
    int kind_count;
    uint8_t tiles[SIDE][SIDE];
    fl_Wall walls[WALL_COUNT];
    fl_Terrain *terrain;
    fl_Fan *fan;
    Random random;
} World;

static Vec2 as_vec2(fl_Vec2 v)
{
    return vec2(v.x, v.y);
}

static fl_Vec2 random_point(World *world)
{
    const double x = random_below(&world->random, SIDE * 256) / 256.0;
    return (fl_Vec2){x, random_below(&world->random, SIDE * 256) / 256.0};
}

/// Offers the library every line between two points of a tile's lattice, with every use.
static void find_kinds(World *world)
{
    const unsigned uses[] = {FL_SOLID | FL_OPAQUE, FL_SOLID, FL_OPAQUE, FL_OPAQUE | FL_MIRROR};
    world->kind_count = 1;
    for (int i = 0; i < 81 * COUNT_OF(uses); i++) {
        const int halves[] = {i % 3, i / 3 % 3, i / 9 % 3, i / 27 % 3};
        const fl_TileKind kind = {
            uses[i / 81], {{halves[0] * 0.5, halves[1] * 0.5}, {halves[2] * 0.5, halves[3] * 0.5}}};
        fl_Terrain *terrain = NULL;
        if (fl_terrain_create(&terrain, &(fl_TerrainDef){1, 1, &(uint8_t){0}, &kind, 1}, NULL) ==
            FL_OK) {
            world->kinds[world->kind_count++] = kind;
        }
        fl_terrain_destroy(terrain);
    }
    // The whole tile and 20 slopes, of which 4 can be mirrors.
    assert_int_equal(world->kind_count, 1 + 3 * 21 + 5);
}

/// Calls `check` on each of the maps, which come from each other by single changes.
static void on_each_map(void (*check)(World *world))
{
    World world = {.random.seed = 17};
    find_kinds(&world);
    const fl_TerrainDef def = {SIDE, SIDE, world.tiles[0], world.kinds, world.kind_count};
    assert_int_equal(fl_terrain_create(&world.terrain, &def, NULL), FL_OK);
    assert_int_equal(fl_fan_create(&world.fan, NULL), FL_OK);
    for (int map = 0; map < MAP_COUNT; map++) {
        for (int i = 0; i < SIDE * SIDE; i++) {
            const bool is_open = random_below(&world.random, 10) > map % 4;
            const int kind = is_open ? 0 : random_below(&world.random, world.kind_count);
            world.tiles[i / SIDE][i % SIDE] = (uint8_t)kind;
            assert_int_equal(fl_terrain_set(world.terrain, (fl_Cell){i % SIDE, i / SIDE}, kind),
                             FL_OK);
        }
        for (int i = 0; i < WALL_COUNT; i++) {
            world.walls[i].segment.from = random_point(&world);
            world.walls[i].segment.to = random_point(&world);
            world.walls[i].is_mirror = i == 0;
        }
        check(&world);
    }
    fl_fan_destroy(world.fan);
    fl_terrain_destroy(world.terrain);
}

/// Whether a line runs through the inside of any tile that has `flag`.
static bool crosses_tile(const World *world, Segment line, unsigned flag)
{
    for (int i = 0; i < SIDE * SIDE; i++) {
        const fl_TileKind *kind = &world->kinds[world->tiles[i / SIDE][i % SIDE]];
        const int row = i / SIDE;
        const Vec2 place = vec2(i % SIDE, row);
        Segment part = {vec2_sub(line.from, place), vec2_sub(line.to, place)};
        bool crosses = kind->flags & flag;
        for (int side = 0; crosses && side < 4; side++) {
            crosses = segment_keep_behind(&part, box_side((Box){{0, 0}, {1, 1}}, side), 0);
        }
        const Segment slope = {as_vec2(kind->slope.from), as_vec2(kind->slope.to)};
        if (crosses && (slope.from.x == slope.to.x || segment_keep_behind(&part, slope, 0))) {
            return true;
        }
    }
    return false;
}

static bool crosses_wall(const World *world, Segment line)
{
    for (int i = 0; i < WALL_COUNT; i++) {
        const Vec2 from = vec2_sub(as_vec2(world->walls[i].segment.from), line.from);
        const Vec2 to = vec2_sub(as_vec2(world->walls[i].segment.to), line.from);
        const Vec2 along = vec2_sub(line.to, line.from);
        if (vec2_cross(along, from) * vec2_cross(along, to) < 0 &&
            vec2_cross(from, to) * vec2_cross(vec2_sub(from, along), vec2_sub(to, along)) < 0) {
            return true;
        }
    }
    return false;
}

static void check_sight(World *world)
{
    for (int fan = 0; fan < 10; fan++) {
        const fl_FanDef def = {random_point(world), 0, 360, INFINITY, 0, world->walls, WALL_COUNT};
        assert_int_equal(fl_fan_clip(world->fan, world->terrain, &def), FL_OK);
        for (int i = 0; i < 40; i++) {
            const double x = random_between(&world->random, 0, SIDE);
            const fl_Vec2 to = {x, random_between(&world->random, 0, SIDE)};
            const Segment line = {as_vec2(def.origin), as_vec2(to)};
            const bool wanted = !crosses_tile(world, line, FL_OPAQUE) && !crosses_wall(world, line);
            bool is_clear = !wanted;
            fl_line_of_sight(world->terrain, (fl_Segment){def.origin, to}, world->walls, WALL_COUNT,
                             &is_clear);
            assert_int_equal(is_clear, wanted);
            assert_int_equal(fl_fan_touches(world->fan, to, 0), wanted);
        }
    }
}

TEST(fans_and_lines_of_sight_agree_with_plain_rays)
{
    on_each_map(check_sight);
}

static void clip_at_random(World *world)
{
    fl_FanDef def = {random_point(world), .max_bounces = 3, world->walls, WALL_COUNT};
    def.aim = random_between(&world->random, -720, 720);
    def.spread = real_min(random_between(&world->random, 1, 400), 360);
    def.range = random_between(&world->random, 0.2, 14);
    assert_int_equal(fl_fan_clip(world->fan, world->terrain, &def), FL_OK);
}

/// Whether the light comes within about `grain` of the square, by halving it again and again.
static bool lights_square(const fl_Fan *fan, Vec2 centre, double half, double grain)
{
    if (!fl_fan_touches(fan, (fl_Vec2){centre.x, centre.y}, half * sqrt(2))) {
        return false;
    }
    for (int i = 0; half > grain && i < 4; i++) {
        const Vec2 step = {i % 2 != 0 ? half / 2 : -half / 2, i >= 2 ? half / 2 : -half / 2};
        if (lights_square(fan, vec2_add(centre, step), half / 2, grain)) {
            return true;
        }
    }
    return half <= grain;
}

static void check_floor(World *world)
{
    for (int fan = 0; fan < 3; fan++) {
        clip_at_random(world);
        const fl_Cell *cells = NULL;
        int left = fl_fan_lit_cells(world->fan, FL_LIT_FLOOR, &cells);
        for (int i = 0; i < SIDE * SIDE; i++) {
            const fl_Cell cell = {i % SIDE, i / SIDE};
            const Vec2 centre = {cell.x + 0.5, cell.y + 0.5};
            if (left > 0 && cells->x == cell.x && cells->y == cell.y) {
                const fl_TileKind *kind = &world->kinds[world->tiles[cell.y][cell.x]];
                assert_false(kind->flags & FL_OPAQUE && kind->slope.from.x == kind->slope.to.x);
                assert_true(lights_square(world->fan, centre, 0.5, 1e-6));
                cells++;
                left--;
            } else {
                assert_false(lights_square(world->fan, centre, 0.49, 0.005));
            }
        }
        assert_int_equal(left, 0);
    }
}

TEST(the_lit_floor_is_the_cells_that_light_enters)
{
    on_each_map(check_floor);
}

static void check_mesh(World *world)
{
    for (int fan = 0; fan < 5; fan++) {
        clip_at_random(world);
        const fl_Vertex *mesh = NULL;
        const int count = fl_fan_mesh(world->fan, &mesh);
        assert_true(count >= 0 && count % 3 == 0);
        double area = 0;
        for (int i = 0; i < count; i++) {
            const fl_Vertex *next = &mesh[i % 3 < 2 ? i + 1 : i - 2];
            area += vec2_cross(vec2(mesh[i].x, mesh[i].y), vec2(next->x, next->y)) / 2;
            // It is on the arch or on the Ls, as the header draws them.
            const Vec2 texel = {64 * mesh[i].u - 32, 64 * mesh[i].v};
            assert_true(texel.y < 32 ? vec2_length(vec2(texel.x, texel.y - 31)) < 30.001
                                     : fabs(texel.x) < 13.001 && fabs(texel.y - 48) < 15.001);
        }
        assert_near(area, fl_fan_area(world->fan), 1e-4 + 0.01 * area);
    }
}

TEST(the_mesh_covers_the_fan_and_keeps_to_the_atlas)
{
    on_each_map(check_mesh);
}

static void check_bodies(World *world)
{
    for (int trial = 0; trial < 10; trial++) {
        fl_Body body = {.position = random_point(world), .half_size = {0.3, 0.01 + 0.1 * trial}};
        fl_Result result = fl_body_slide(&body, world->terrain, 0);
        for (int tick = 0; result != FL_STUCK && tick < 100; tick++) {
            body.velocity.x = random_between(&world->random, -40, 40);
            body.velocity.y = random_between(&world->random, -20, 40);
            result = trial % 2 == 0 ? fl_body_slide(&body, world->terrain, 0.03)
                                    : fl_body_step(&body, world->terrain, 50, 0.03);
            assert_int_equal(result, FL_OK);
            const Box box = box_around(as_vec2(body.position), as_vec2(body.half_size));
            for (int side = 0; side < 4; side++) {
                assert_false(crosses_tile(world, box_side(box_grown(box, -2e-6), side), FL_SOLID));
            }
        }
    }
}

TEST(no_move_takes_a_box_into_a_tile)
{
    on_each_map(check_bodies);
}

int main(void)
{
    return RUN_TESTS(cmocka_unit_test(fans_and_lines_of_sight_agree_with_plain_rays),
                     cmocka_unit_test(the_lit_floor_is_the_cells_that_light_enters),
                     cmocka_unit_test(the_mesh_covers_the_fan_and_keeps_to_the_atlas),
                     cmocka_unit_test(no_move_takes_a_box_into_a_tile));
}

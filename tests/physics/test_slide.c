// The plain slide, on seeded maps of every shape.
#include <stdlib.h>

#include "physics/slide.h"
#include "support/oracle.h"
#include "support/random_map.h"
#include "support/scene.h"
#include "support/test.h"

enum {
    SIDE = 12,
    MAPS = 150,
    MOVES = 200,
};

static const Vec2 HALF_SIZE = {0.3, 0.3};

/// Half are along the eight ways of a keyboard, which meet corners and creases exactly.
static Vec2 random_move(Random *random)
{
    const double reach = random_below(random, 8) == 0 ? 6 : 0.75;
    const double x = random_between(random, -reach, reach);
    const double y = random_between(random, -reach, reach);
    if (random_below(random, 2) == 0) {
        return vec2(x, y);
    }
    const int way = random_below(random, 9);
    const Cell keys = {way % 3 - 1, way / 3 - 1};
    return vec2_scale(vec2(keys.x, keys.y), reach);
}

static Level random_scene(Random *random, int map)
{
    return random_level(random, SIDE, SIDE, random_blocking_glyphs().chars, 0.1 + 0.1 * (map % 3));
}

static Box start_box(void)
{
    return box_around(cell_centre((Cell){SIDE / 2, SIDE / 2}), HALF_SIZE);
}

static double skin_depth(const Oracle *oracle, Box box)
{
    const Box outer = box_grown(box, PHYSICS_SKIN);
    return oracle_depth(oracle, outer.min.x, outer.min.y, outer.max.x, outer.max.y);
}

/// A box may stop only where no small step along a face would gain anything, or head-on at a
/// corner.
static void assert_no_way_on(const Oracle *oracle, Box box, Vec2 move)
{
    for (Side side = SIDE_UP; side < SIDE_COUNT && fabs(move.x) != fabs(move.y); side++) {
        const Vec2 step = vec2_scale(SIDES[side].normal, 1e-4);
        if (vec2_dot(SIDES[side].normal, move) > 0.01) {
            assert_true(skin_depth(oracle, box_moved(box, step)) > 1e-6);
        }
    }
}

TEST(stays_out_of_walls_never_sticks_and_never_overshoots)
{
    Random random = {.seed = 20};
    int stops = 0;
    for (int map = 0; map < MAPS; map++) {
        Level level = random_scene(&random, map);
        Terrain terrain = tile_terrain(level.tiles, SIDE, SIDE);
        const Space space = {.terrain = &terrain};
        const Oracle oracle = oracle_create(&level, 0, 0, INFINITY);
        Box box = start_box();
        for (int i = 0; i < MOVES; i++) {
            const Vec2 move = random_move(&random);
            const Slide slide = physics_slide(&space, box, move);
            box = box_moved(box, slide.move);
            assert_true(skin_depth(&oracle, box) < 1e-5);
            assert_true(vec2_dot(slide.move, move) >= -1e-12);
            assert_true(vec2_length(slide.move) <= vec2_length(move) + 1e-12);
            if (slide.has_hit && vec2_length(slide_clip(&slide, move)) < 1e-9) {
                stops++;
                assert_no_way_on(&oracle, box, move);
                assert_near(vec2_length(physics_slide(&space, box, move).move), 0, 1e-5);
            }
        }
        free(oracle.polygons);
        terrain_destroy(&terrain);
        level_destroy(&level);
    }
    assert_true(stops > MAPS * MOVES / 20);
}

/// One of the seven other ways to lay a square of this `size` on itself, a bit for each flip.
static Vec2 flipped(Vec2 point, int flips, double size)
{
    const double x = flips & 1 ? size - point.x : point.x;
    const double y = flips & 2 ? size - point.y : point.y;
    return flips & 4 ? vec2(y, x) : vec2(x, y);
}

/// Flips the outlines too, since the game lacks some of the tiles that this makes.
static Terrain flipped_terrain(const Level *level, int flips)
{
    const bool is_mirrored = (flips ^ flips >> 1 ^ flips >> 2) & 1;
    TileDef defs[TILE_KIND_COUNT];
    for (int kind = 0; kind < TILE_KIND_COUNT; kind++) {
        const TileDef *def = &TILES[kind].def;
        defs[kind] = *def;
        for (int i = 0; i < def->corner_count; i++) {
            const Vec2 corner = flipped(vec2(def->corners[i].x, def->corners[i].y), flips, 2);
            defs[kind].corners[is_mirrored ? def->corner_count - 1 - i : i] =
                (HalfPoint){(int16_t)corner.x, (int16_t)corner.y};
        }
    }
    Tile tiles[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        const Cell cell = cell_at(flipped(cell_centre((Cell){i % SIDE, i / SIDE}), flips, SIDE));
        tiles[cell.y * SIDE + cell.x] = level->tiles[i];
    }
    Terrain terrain;
    terrain_create(&terrain, NULL, (TileSet){defs, TILE_KIND_COUNT, TILE_ROCK}, tiles, SIDE, SIDE);
    return terrain;
}

TEST(is_alike_in_every_direction)
{
    Random random = {.seed = 21};
    for (int map = 0; map < 7 * MAPS; map++) {
        const int flips = 1 + map % 7;
        Level level = random_scene(&random, map);
        Terrain terrain = tile_terrain(level.tiles, SIDE, SIDE);
        Terrain other = flipped_terrain(&level, flips);
        Box box = start_box();
        for (int i = 0; i < MOVES; i++) {
            const Vec2 move = random_move(&random);
            const Slide slide = physics_slide(&(Space){.terrain = &terrain}, box, move);
            const Slide twin =
                physics_slide(&(Space){.terrain = &other},
                              box_around(flipped(box_centre(box), flips, SIDE), HALF_SIZE),
                              flipped(move, flips, 0));
            assert_near(vec2_length(vec2_sub(twin.move, flipped(slide.move, flips, 0))), 0, 1e-4);
            box = box_moved(box, slide.move);
        }
        terrain_destroy(&terrain);
        terrain_destroy(&other);
        level_destroy(&level);
    }
}

TEST(keeps_the_part_along_a_wall_and_does_not_tunnel)
{
    Terrain terrain = scene_terrain(ROWS("..#..", "..#..", "..#.."));
    const Vec2 move = {1000, 1.5};
    const Slide slide =
        physics_slide(&(Space){.terrain = &terrain}, box_around(vec2(0.5, 0.5), HALF_SIZE), move);
    assert_near(slide.move.x, 1.2 - PHYSICS_SKIN, 1e-9);
    assert_near(slide.move.y, 1.5, 1e-9);
    assert_near(slide_clip(&slide, move).x, 0, 0);
    assert_near(slide_clip(&slide, move).y, 1.5, 0);
    terrain_destroy(&terrain);
}

int main(void)
{
    return RUN_TESTS(cmocka_unit_test(stays_out_of_walls_never_sticks_and_never_overshoots),
                     cmocka_unit_test(is_alike_in_every_direction),
                     cmocka_unit_test(keeps_the_part_along_a_wall_and_does_not_tunnel));
}

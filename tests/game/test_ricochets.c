// Bullets among mirrors and glass.
#include <stdlib.h>

#include "base/trig.h"
#include "game/interpolation.h"
#include "support/oracle.h"
#include "support/random_map.h"
#include "support/scene.h"
#include "support/test.h"

enum {
    SIDE = 14,
};

static double distance_between(Vec2 a, Vec2 b)
{
    return vec2_length(vec2_sub(a, b));
}

static BulletPath path_in(const char *const *rows, Vec2 from, Vec2 toward, double distance)
{
    Terrain terrain = scene_terrain(rows);
    const BulletPath path =
        bullet_path(&(Space){.terrain = &terrain}, from, vec2_sub(toward, from), distance);
    terrain_destroy(&terrain);
    return path;
}

/// Holds one leg against the oracle's ray from the same start, and returns whether that ends on a
/// mirror where the leg does.
static bool assert_leg_follows_light(const Level *level, const Oracle *oracle,
                                     const BulletPath *path, int leg)
{
    const Vec2 from = path->points[leg];
    const Vec2 velocity = path->velocities[leg];
    const OracleHit hit = oracle_cast(oracle, from.x, from.y, atan2l(velocity.y, velocity.x));
    const long double *a = hit.polygon->corners[hit.side];
    const long double *b = hit.polygon->corners[(hit.side + 1) % hit.polygon->count];
    const Segment side = {{(double)a[0], (double)a[1]}, {(double)b[0], (double)b[1]}};
    const Cell cell = {hit.polygon->x, hit.polygon->y};
    assert_true(distance_between(from, path->points[leg + 1]) < hit.distance);
    if (leg + 1 < path->leg_count) {
        const Vec2 along = vec2_sub(side.to, side.from);
        assert_near(vec2_dot(path->velocities[leg + 1], along), vec2_dot(velocity, along), 1e-9);
        assert_near(vec2_cross(path->velocities[leg + 1], along), -vec2_cross(velocity, along),
                    1e-9);
    }
    return cell.x >= 0 && cell.y >= 0 && cell.x < SIDE && cell.y < SIDE &&
           TILES[*level_tile(level, cell)].def.reflects &&
           segment_distance(side, path->points[leg + 1]) < 2 * PHYSICS_RAY_SKIN;
}

/// Whether the bullet's box at `end` touches something that is no mirror.
static bool touches_a_wall(const Level *level, Vec2 end)
{
    Level walls = level_create(SIDE, SIDE);
    for (int i = 0; i < SIDE * SIDE; i++) {
        walls.tiles[i] = TILES[level->tiles[i]].def.reflects ? TILE_OPEN : level->tiles[i];
    }
    const Oracle oracle = oracle_create(&walls, end.x, end.y, 1);
    const double reach = BULLET_RADIUS + PHYSICS_SKIN;
    const double depth =
        oracle_depth(&oracle, end.x - reach, end.y - reach, end.x + reach, end.y + reach);
    free(oracle.polygons);
    level_destroy(&walls);
    return depth > -1e-6;
}

TEST(the_centre_follows_light_until_the_box_meets_a_wall)
{
    Random random = {.seed = 30};
    int bounces = 0;
    for (int map = 0; map < 200; map++) {
        Level level = random_level(&random, SIDE, SIDE, map % 2 ? "m1234" : "mmm1234#=JFa", 0.3);
        Terrain terrain = tile_terrain(level.tiles, SIDE, SIDE);
        const Oracle oracle = oracle_create(&level, 0, 0, INFINITY);
        for (int shot = 0; shot < 20; shot++) {
            const BulletPath path =
                bullet_path(&(Space){.terrain = &terrain}, cell_centre((Cell){SIDE / 2, SIDE / 2}),
                            trig_direction(random_between(&random, 0, 360)), 200);
            const int last = path.leg_count - 1;
            for (int leg = 0; leg < last; leg++) {
                assert_true(assert_leg_follows_light(&level, &oracle, &path, leg));
            }
            const bool ends_on_mirror = assert_leg_follows_light(&level, &oracle, &path, last);
            assert_true(path.is_stopped);
            assert_true((ends_on_mirror && last == LIGHT_MAX_BOUNCES) ||
                        touches_a_wall(&level, path.points[path.leg_count]));
            bounces += last;
        }
        free(oracle.polygons);
        terrain_destroy(&terrain);
        level_destroy(&level);
    }
    assert_true(bounces > 10000);
}

TEST(a_bullet_flies_the_path_that_was_foretold_at_any_speed)
{
    Random random = {.seed = 31};
    for (int map = 0; map < 600; map++) {
        Game *game = scene_begin_level(random_level(&random, SIDE, SIDE, "mmmm11223344#=J", 0.3));
        const Vec2 from = game->player.body.position;
        game->player.body.position = vec2(-9, -9);
        const double speed = random_between(&random, 2, 40);
        const Vec2 velocity = vec2_scale(trig_direction(random_between(&random, 0, 360)), speed);
        const Space space = game_space(game);
        const BulletPath path = bullet_path(&space, from, velocity, 200);
        bullets_fire(game, from, velocity);
        int ricochets = 0;
        while (game->bullets.count > 0) {
            game->events.count = 0;
            bullets_step(game);
            ricochets += game->events.count - (game->bullets.count == 0);
        }
        const Vec2 end = game->events.items[game->events.count - 1].position;
        assert_int_equal(ricochets, path.leg_count - 1);
        assert_near(distance_between(end, path.points[path.leg_count]), 0, 1e-3);
        scene_end(game);
    }
}

TEST(rock_that_is_flush_with_a_mirror_does_not_catch_a_grazing_bullet)
{
    const char *const *rows = ROWS("...........", "#####m#####");
    const BulletPath path = path_in(rows, vec2(0.5, 0.8), vec2(5.05, 1), 9);
    assert_int_equal(path.leg_count, 2);
    assert_false(path.is_stopped);
    assert_near(path.points[1].x, 5.05, 1e-3);

    assert_true(path_in(rows, vec2(0.5, 0.8), vec2(4.95, 1), 9).is_stopped);
    assert_true(path_in(rows, vec2(0.5, 0.8), vec2(6.05, 1), 9).is_stopped);
}

TEST(the_box_passes_the_corner_of_a_mirror_but_not_of_glass)
{
    const Vec2 from = {0.5, 0.95};
    const BulletPath past = path_in(ROWS(".....", "..m.."), from, vec2(1, from.y), 4);
    assert_int_equal(past.leg_count, 1);
    assert_false(past.is_stopped);

    const BulletPath into = path_in(ROWS(".....", "..=.."), from, vec2(1, from.y), 4);
    assert_near(into.points[1].x, 2 - BULLET_RADIUS - PHYSICS_SKIN, 1e-9);
    assert_true(into.is_stopped);
}

TEST(a_shot_right_into_a_corner_of_mirrors_comes_straight_back)
{
    const Vec2 from = {0.5, 0.5};
    const BulletPath path = path_in(ROWS("...", "..m", ".m."), from, vec2(2, 2), 3 * sqrt(2));
    assert_int_equal(path.leg_count, 3);
    assert_near(distance_between(path.points[3], from), 0, 1e-4);
}

TEST(a_bullet_can_hit_the_player_on_the_way_back)
{
    Game *game = scene_begin(ROWS("@....m"));
    bullets_fire(game, vec2(3, 0.5), vec2(16, 0));
    assert_true(scene_hold_until(game, 0, EVENT_RICOCHET) > 0);
    const Hash hash = game_hash(game);
    game->bullets.items[0].bounces++;
    assert_int_not_equal(game_hash(game), hash);
    assert_true(scene_hold_until(game, 0, EVENT_DEATH) > 0);
    scene_end(game);
}

TEST(between_two_ticks_a_bullet_is_shown_on_its_folded_path)
{
    Game *game = scene_begin(ROWS("@....m"));
    Interpolation interpolation;
    interpolation_create(&interpolation);
    bullets_fire(game, vec2(4.75, 0.5), vec2(30, 0));
    scene_hold(game, 0, 1);
    for (int tenths = 1; tenths < 10; tenths++) {
        const Game *shown = interpolation_show(&interpolation, game, tenths / 10.0);
        assert_near(shown->bullets.items[0].position.x, 5 - 0.05 * abs(tenths - 5), 1e-4);
    }
    interpolation_destroy(&interpolation);
    scene_end(game);
}

/// Cuts the pair of tiles loose, and fires up at the left one from `from`.
static Game *fire_up_at(const char *top_row, Vec2 from)
{
    Game *game = scene_begin(
        ROWS("......", top_row, "#.....", "......", "......", "......", "......", "......"));
    scene_shoot(game, 0);
    assert_int_equal(game->slabs.count, 2);
    scene_hold(game, 0, ROCKFALL_TREMBLE_TICKS);
    bullets_fire(game, from, vec2(0, -16));
    return game;
}

static void assert_flies_on(Game *game)
{
    scene_hold(game, 0, 3);
    assert_int_equal(game->bullets.count, 1);
    assert_int_equal(game->bullets.items[0].bounces, 1);
}

/// At some heights the bullet flies into the mirror, and at others the mirror moves onto it.
TEST(a_falling_mirror_reflects_a_bullet_that_flies_at_it)
{
    for (int i = 0; i < 40; i++) {
        const double y = 5 + 0.025 * i;
        Game *game = fire_up_at("@.%m&.", vec2(3.95, y));
        assert_true(scene_hold_until(game, 0, EVENT_RICOCHET) > 0);
        assert_int_equal(game->bullets.count, 1);
        assert_near(game->bullets.items[0].velocity.y, 16, 1e-9);
        assert_flies_on(game);
        scene_end(game);

        game = fire_up_at("@.%3=.", vec2(3.5, y));
        assert_true(scene_hold_until(game, 0, EVENT_RICOCHET) > 0);
        assert_near(game->bullets.items[0].velocity.x, -16, 1e-9);
        assert_flies_on(game);
        scene_end(game);

        game = fire_up_at("@.%==.", vec2(3.5, y));
        assert_int_equal(scene_hold_until(game, 0, EVENT_RICOCHET), 0);
        scene_end(game);
    }
}

TEST(a_falling_mirror_buries_a_bullet_only_when_its_outline_overtakes_it)
{
    Game *game = fire_up_at("@.%3=.", vec2(3.2, 4));
    game->bullets.items[0].velocity = vec2(0, 2);
    assert_true(scene_hold_until(game, 0, EVENT_BULLET_HIT) > 0);
    const double depth = game->bullets.items[0].position.y - slab_box(game->slabs.items).min.y;
    assert_true(depth < 0.2 && depth > -0.2);
    scene_end(game);
}

TEST(rock_that_follows_a_falling_mirror_spares_what_has_bounced_off_it)
{
    int bounced = 0;
    for (int i = 0; i < 200; i++) {
        Game *game = scene_begin(ROWS(".......", "@..%&..", "#...m..", ".......", ".......",
                                      ".......", ".......", ".......", ".......", "......."));
        scene_shoot(game, 0);
        scene_hold(game, 0, ROCKFALL_TREMBLE_TICKS + 10);
        bullets_fire(game, vec2(3 + 0.01 * (i % 13), 3.5 + 0.008 * i), vec2(8, 0));
        if (scene_hold_until(game, 0, EVENT_RICOCHET) > 0) {
            assert_flies_on(game);
            bounced++;
        }
        scene_end(game);
    }
    assert_true(bounced > 50);
}

int main(void)
{
    return RUN_TESTS(
        cmocka_unit_test(the_centre_follows_light_until_the_box_meets_a_wall),
        cmocka_unit_test(a_bullet_flies_the_path_that_was_foretold_at_any_speed),
        cmocka_unit_test(rock_that_is_flush_with_a_mirror_does_not_catch_a_grazing_bullet),
        cmocka_unit_test(the_box_passes_the_corner_of_a_mirror_but_not_of_glass),
        cmocka_unit_test(a_shot_right_into_a_corner_of_mirrors_comes_straight_back),
        cmocka_unit_test(a_bullet_can_hit_the_player_on_the_way_back),
        cmocka_unit_test(between_two_ticks_a_bullet_is_shown_on_its_folded_path),
        cmocka_unit_test(a_falling_mirror_reflects_a_bullet_that_flies_at_it),
        cmocka_unit_test(a_falling_mirror_buries_a_bullet_only_when_its_outline_overtakes_it),
        cmocka_unit_test(rock_that_follows_a_falling_mirror_spares_what_has_bounced_off_it));
}

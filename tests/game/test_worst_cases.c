// The most that the limits allow. Each case is played and drawn.
#include "fan/hit.h"
#include "game/entity.h"
#include "support/easel.h"
#include "support/scene.h"
#include "support/test.h"

enum {
    SIDE = 1024, ///< Of the large maps. The largest would take too long under the sanitizers.
};

static void fill(Level *level, Cell corner, int width, int height, Tile tile)
{
    for (int i = 0; i < width * height; i++) {
        *level_tile(level, (Cell){corner.x + i % width, corner.y + i / width}) = tile;
    }
}

/// The player starts in the middle of the floor, at (40, 63).
static Level hall(Tile tile)
{
    Level level = level_create(80, 64);
    fill(&level, (Cell){0, 0}, 80, 64, tile);
    *level_tile(&level, (Cell){40, 63}) = TILE_START;
    return level;
}

static void add_sentry(Level *level, int x, int y)
{
    double *settings = scene_add(level, &ENTITY_SENTRY, x, y);
    settings[SENTRY_SPREAD] = 360;
    settings[SENTRY_RANGE] = 32;
}

static void add_platform(Level *level, int x, int y, int width)
{
    double *settings = scene_add(level, &ENTITY_PLATFORM, x, y);
    settings[PLATFORM_WIDTH] = width;
    settings[PLATFORM_DX] = 3;
    settings[PLATFORM_OFFSET] = x % 7 / 7.0;
}

static void draw(void **fixture, Game *game)
{
    Easel *easel = easel_begin(fixture, game);
    easel_draw(easel, false);
    const Vec2 player = game->player.body.position;
    assert_true(easel_brightness(easel, player.x, player.y) > 0);
}

static void shoot_all_round(void **fixture, Tile other)
{
    Level level = level_create(SIDE, SIDE);
    for (int i = 0; i < SIDE * SIDE; i++) {
        level.tiles[i] = (i + i / SIDE) % 2 == 0 ? TILE_BRITTLE : other;
    }
    fill(&level, (Cell){SIDE / 2 - 2, SIDE / 2 - 4}, 5, 5, TILE_OPEN);
    *level_tile(&level, (Cell){SIDE / 2, SIDE / 2}) = TILE_START;
    Game *game = scene_begin_level(level);
    for (int aim = 0; aim < 360; aim += 45) {
        scene_shoot(game, aim);
        scene_hold(game, 0, 30);
    }
    assert_true(game->broken >= 8);
    draw(fixture, game);
    scene_end(game);
}

TEST(a_large_checkerboard_takes_shots)
{
    shoot_all_round(fixture, TILE_OPEN);
}

TEST(a_large_map_of_brittle_tiles_takes_shots)
{
    shoot_all_round(fixture, TILE_BRITTLE);
}

TEST(a_thousand_sentries_fire_no_more_than_the_limit)
{
    Level level = hall(TILE_OPEN);
    for (int i = 0; i < LEVEL_MAX_ENTITIES; i++) {
        add_sentry(&level, 20 + i % 40, 38 + i / 40 - (i % 40 == 20));
    }
    Game *game = scene_begin_level(level);
    assert_true(scene_hold_until(game, 0, EVENT_ALERT) > 0);
    scene_hold(game, 0, 30);
    assert_int_equal(game->bullets.count, BULLETS_MAX);
    draw(fixture, game);
    scene_end(game);
}

TEST(a_thousand_wide_platforms_move)
{
    Level level = hall(TILE_OPEN);
    for (int i = 0; i < LEVEL_MAX_ENTITIES; i++) {
        add_platform(&level, i % 40, 36 + i / 40, 32);
    }
    Game *game = scene_begin_level(level);
    scene_shoot(game, 270);
    scene_hold(game, BUTTON_RIGHT, 60);
    assert_int_equal(game->movers.count, LEVEL_MAX_ENTITIES);
    assert_true(game->player.body.position.x > 45);
    draw(fixture, game);
    scene_end(game);
}

TEST(sentries_among_platforms_see_just_what_their_whole_fans_show)
{
    Level level = hall(TILE_OPEN);
    for (int i = 0; i < 200; i++) {
        add_platform(&level, 20 + i * 7 % 40, 40 + i % 19, 1);
        add_sentry(&level, 20 + i * 11 % 40, 40 + i % 21);
    }
    Game *game = scene_begin_level(level);
    scene_hold(game, 0, 1);
    int seeing = 0;
    for (int i = 1; i < level.entities.count; i += 2) {
        const Sentry *sentry = &game->entities.items[i].sentry;
        light_clip(game, &game->sight,
                   sentry_query(&level.entities.items[i], sentry->body.position, sentry->aim));
        const bool sees = fan_touches_circle(&game->sight, game->player.body.position, 0.25);
        assert_int_equal(sentry->phase == SENTRY_WARNING, sees);
        seeing += sees;
    }
    assert_in_range(seeing, 10, 190);
    draw(fixture, game);
    scene_end(game);
}

/// A block of the most tiles that may fall, and `extra` more, on one brittle post.
static Game *shoot_the_post(int extra)
{
    Level level = hall(TILE_OPEN);
    fill(&level, (Cell){7, 31}, 32, ROCKFALL_MAX_TILES / 32, TILE_HARD);
    fill(&level, (Cell){7, 30}, extra, 1, TILE_HARD);
    *level_tile(&level, (Cell){38, 63}) = TILE_BRITTLE;
    for (int i = 0; i < LEVEL_MAX_ENTITIES; i++) {
        add_sentry(&level, 42 + i % 25, 23 + i / 25);
        level.entities.items[i].settings[SENTRY_WARN] = 5;
    }
    Game *game = scene_begin_level(level);
    scene_shoot(game, 180);
    assert_int_equal(game->broken, 1);
    return game;
}

TEST(the_most_tiles_fall_among_a_thousand_sentries_and_one_more_stays)
{
    Game *game = shoot_the_post(1);
    assert_int_equal(game->slabs.count, 0);
    scene_end(game);

    game = shoot_the_post(0);
    assert_int_equal(game->slabs.count, ROCKFALL_MAX_TILES);
    draw(fixture, game);
    assert_true(scene_hold_until(game, 0, EVENT_ROCK_LAND) > 0);
    assert_int_equal(terrain_tile(&game->terrain, (Cell){7, 63}), TILE_HARD);
    scene_end(game);
}

TEST(a_screen_full_of_crystals_keeps_giving_dashes)
{
    Game *game = scene_begin_level(hall(TILE_CRYSTAL));
    for (int i = 0; i < 2 * CRYSTALS_MAX_SPENT; i++) {
        scene_hold(game, BUTTON_UP | BUTTON_DASH, 1);
        scene_hold(game, BUTTON_UP, 22);
    }
    assert_true(scene_feet(game) < 50);
    draw(fixture, game);
    scene_end(game);
}

TEST(the_most_mirrors_fall_in_the_sight_of_sentries)
{
    Level level = hall(TILE_OPEN);
    for (int i = 0; i < ROCKFALL_MAX_TILES; i++) {
        const Tile mirror = (Tile)(TILE_MIRROR + i / 7 % 5);
        *level_tile(&level, (Cell){7 + i % 32, 31 + i / 32}) = i % 7 == 0 ? mirror : TILE_GLASS;
    }
    *level_tile(&level, (Cell){38, 63}) = TILE_BRITTLE;
    add_sentry(&level, 5, 50);
    Game *game = scene_begin_level(level);
    scene_shoot(game, 180);
    assert_int_equal(game->slabs.count, ROCKFALL_MAX_TILES);
    light_clip(game, &game->sight, sentry_query(level.entities.items, vec2(5.5, 50.5), 0));
    assert_true(game->sight.beams.count > 100);
    draw(fixture, game);
    assert_true(scene_hold_until(game, 0, EVENT_ROCK_LAND) > 0);
    scene_end(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_large_checkerboard_takes_shots),
        cmocka_unit_test(a_large_map_of_brittle_tiles_takes_shots),
        cmocka_unit_test(a_thousand_sentries_fire_no_more_than_the_limit),
        cmocka_unit_test(a_thousand_wide_platforms_move),
        cmocka_unit_test(sentries_among_platforms_see_just_what_their_whole_fans_show),
        cmocka_unit_test(the_most_tiles_fall_among_a_thousand_sentries_and_one_more_stays),
        cmocka_unit_test(a_screen_full_of_crystals_keeps_giving_dashes),
        cmocka_unit_test(the_most_mirrors_fall_in_the_sight_of_sentries),
    };
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}

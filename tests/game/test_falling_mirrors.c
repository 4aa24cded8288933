// Glass and mirrors that come loose, and the bodies on and under them.
#include <stdlib.h>

#include "game/changes.h"
#include "game/entity.h"
#include "game/game.h"
#include "support/oracle.h"
#include "support/random_map.h"
#include "support/scene.h"
#include "support/test.h"

enum {
    FALL_TICKS = 90, ///< Enough for any piece here to land.
};

/// Breaks a tile as a shot does, wherever the player is.
static void break_tile(Game *game, Cell cell)
{
    changes_make(game, cell, TILE_OPEN, CHANGE_BROKEN);
    rockfall_loosen_around(game, cell);
    game_list_movers(game);
}

static void put_player(Game *game, Vec2 position)
{
    game->player.body.position = position;
    game->player.body.grounded = false;
}

/// How far the one piece has fallen, which is `landed` once it is terrain again.
static double drop_of(const Game *game, double landed)
{
    return game->slabs.count > 0 ? (double)game->slabs.items[0].drop / ROCKFALL_GRAIN : landed;
}

/// A room deep enough for the piece in its second and third rows to reach top speed.
static Level shaft(const char *upper, const char *lower)
{
    const char *open = "........";
    return scene_level(
        ROWS(open, upper, lower, open, open, open, open, open, open, open, open, "@......."));
}

// clang-format off
TEST(only_what_touched_the_broken_tile_falls_and_only_what_touches_that)
{
    Game *game = scene_begin(ROWS(
        "........",
        ".4......",
        "..%=4...",
        ".....m..",
        "........",
        "@..2...."));
    break_tile(game, (Cell){2, 2});
    scene_hold(game, 0, FALL_TICKS);
    scene_assert_tiles(game, ROWS(
        "........",
        ".4......",
        "........",
        ".....m..",
        "...=4...",
        "@..2...."));
    scene_end(game);
}
// clang-format on

TEST(a_player_rides_a_slope_down_as_if_it_stood_still)
{
    const Buttons walks[] = {0, BUTTON_LEFT, BUTTON_RIGHT};
    for (int run = 0; run < 60; run++) {
        Game *games[2];
        for (int i = 0; i < 2; i++) {
            Level level = shaft("...12...", "..1==2%.");
            level.tuning.run_speed = 1;
            games[i] = scene_begin_level(level);
            put_player(games[i], vec2(3 + run / 30.0, 0.5));
            scene_hold(games[i], 0, 30);
        }
        break_tile(games[0], (Cell){6, 2});
        changes_make(games[1], (Cell){6, 2}, TILE_OPEN, CHANGE_BROKEN);
        for (int tick = 0; tick < FALL_TICKS; tick++) {
            const Buttons buttons = tick > 10 && tick < 65 ? walks[run % 3] : 0;
            scene_hold(games[0], buttons, 1);
            scene_hold(games[1], buttons, 1);
            const Body *rider = &games[0]->player.body;
            const Body *twin = &games[1]->player.body;
            assert_true(rider->grounded);
            assert_near(rider->position.x, twin->position.x, 1e-5);
            assert_near(rider->position.y, twin->position.y + drop_of(games[0], 9), 1e-5);
        }
        assert_int_equal(games[0]->slabs.count, 0);
        scene_end(games[0]);
        scene_end(games[1]);
    }
}

/// Waits for the piece to land. Nothing may move the player faster than it falls.
static void wait_below(Game *game)
{
    for (int tick = 0; tick < FALL_TICKS && game->deaths == 0; tick++) {
        const Vec2 before = game->player.body.position;
        scene_hold(game, 0, 1);
        assert_near(game->player.body.position.x, before.x, 0.39);
    }
}

TEST(a_slope_that_lands_on_a_player_wedges_them_out)
{
    for (int run = 0; run < 40; run++) {
        // Each piece is a stair of two ceilings, with its tip on the floor at x = 4.
        const int way = run % 2 == 0 ? 1 : -1;
        Game *game = scene_begin_level(way > 0 ? shaft("...%=4..", "....4...")
                                               : shaft("..3=%...", "...3...."));
        put_player(game, vec2(4 + way * (0.32 + 0.04 * run), 11.5));
        break_tile(game, (Cell){way > 0 ? 3 : 4, 1});
        wait_below(game);
        assert_int_equal(game->deaths, 0);
        const double clear = PLAYER_HEIGHT + PLAYER_WIDTH / 2;
        assert_true(way * (game->player.body.position.x - 4) > clear);
        scene_hold(game, way > 0 ? BUTTON_RIGHT : BUTTON_LEFT, 40);
        assert_true(way * (game->player.body.position.x - 4) > 3);
        scene_end(game);
    }
}

TEST(a_slope_crushes_a_player_who_has_no_way_out)
{
    Level level = shaft("........", "...%4...");
    *level_tile(&level, (Cell){5, 11}) = TILE_ROCK;
    Game *game = scene_begin_level(level);
    put_player(game, vec2(4.6, 11.5));
    break_tile(game, (Cell){3, 2});
    wait_below(game);
    assert_int_equal(game->deaths, 1);
    scene_end(game);
}

/// A cage of glass and mirrors round the start, held at (1, 1) by a brittle tile above a long drop.
static Level random_cage(Random *random)
{
    const Level level = level_create(11, 40);
    for (int i = 0; i < 7 * 7; i++) {
        const Cell cell = {2 + i % 7, 2 + i / 7};
        const bool is_bar = cell.x == 2 || cell.y == 2 || cell.x == 8 || cell.y == 8;
        *level_tile(&level, cell) = random_tile(random, is_bar ? "=m" : "1234=.......");
    }
    // What touches no bar would be left hanging, and the cage would land on it.
    Terrain terrain = tile_terrain(level.tiles, level.width, level.height);
    terrain_set(&terrain, (Cell){5, 5}, TILE_OPEN);
    for (int i = 0; i < 7 * 7; i++) {
        const Cell cell = {2 + i % 7, 2 + i / 7};
        if (terrain_area(&terrain, cell) != terrain_area(&terrain, (Cell){2, 2})) {
            *level_tile(&level, cell) = TILE_OPEN;
        }
    }
    terrain_destroy(&terrain);
    *level_tile(&level, (Cell){1, 1}) = TILE_BRITTLE;
    *level_tile(&level, (Cell){5, 5}) = TILE_START;
    return level;
}

/// All of a piece moves alike, so there is always as much room in it as there was.
TEST(under_any_input_a_piece_neither_crushes_nor_swallows_a_player_inside_it)
{
    const Buttons moves = BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_JUMP | BUTTON_DASH;
    Random random = {.seed = 40};
    for (int map = 0; map < 400; map++) {
        Game *game = scene_begin_level(random_cage(&random));
        const Oracle oracle = oracle_create(game->level, 5, 5, 3);
        break_tile(game, (Cell){1, 1});
        Buttons buttons = 0;
        for (int tick = 0; tick < 2 * FALL_TICKS; tick++) {
            buttons = tick % 8 == 0 ? (Buttons)random_bits(&random) & moves : buttons;
            scene_hold(game, buttons, 1);
            assert_int_equal(game->deaths, 0);
            const Box box = box_moved(body_box(&game->player.body), vec2(0, -drop_of(game, 31)));
            assert_true(oracle_depth(&oracle, box.min.x, box.min.y, box.max.x, box.max.y) < 0);
        }
        free(oracle.polygons);
        scene_end(game);
    }
}

TEST(a_sentry_is_crushed_when_the_outline_reaches_it)
{
    int ticks[2];
    for (int i = 0; i < 2; i++) {
        Level level = shaft("........", i == 0 ? "...%m..." : "...%4...");
        scene_add(&level, &ENTITY_SENTRY, 4, 3)[SENTRY_AIM] = 0;
        Game *game = scene_begin_level(level);
        break_tile(game, (Cell){3, 2});
        ticks[i] = scene_hold_until(game, 0, EVENT_CRUSH);
        scene_end(game);
    }
    assert_in_range(ticks[0], ROCKFALL_TREMBLE_TICKS, ticks[1] - 1);
}

TEST(the_open_half_of_a_falling_mirror_is_room_for_a_carried_player)
{
    Game *from = scene_begin_level(shaft("........", "....1%.."));
    Game *game = game_create(from->level, from->edition);
    put_player(from, vec2(4.1, 2));
    break_tile(game, (Cell){5, 2});
    carry_player(game, from);
    assert_near(vec2_length(vec2_sub(game->player.body.position, vec2(4.1, 2))), 0, 0);
    game_destroy(game);
    scene_end(from);
}

int main(void)
{
    return RUN_TESTS(
        cmocka_unit_test(only_what_touched_the_broken_tile_falls_and_only_what_touches_that),
        cmocka_unit_test(a_player_rides_a_slope_down_as_if_it_stood_still),
        cmocka_unit_test(a_slope_that_lands_on_a_player_wedges_them_out),
        cmocka_unit_test(a_slope_crushes_a_player_who_has_no_way_out),
        cmocka_unit_test(under_any_input_a_piece_neither_crushes_nor_swallows_a_player_inside_it),
        cmocka_unit_test(a_sentry_is_crushed_when_the_outline_reaches_it),
        cmocka_unit_test(the_open_half_of_a_falling_mirror_is_room_for_a_carried_player));
}

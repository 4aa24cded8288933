#include "fan/hit.h"
#include "game/entity.h"
#include "support/scene.h"
#include "support/test.h"

// clang-format off
#define BRIDGE_ROOM ROWS("#########", \
                         "....%....", \
                         "...&&&...", \
                         "@........", \
                         "##.....##", \
                         "##^^^^^##")

/// The stem is hidden behind the piece, so this cuts it from close by.
static void cut_stem(Game *game)
{
    const Body body = game->player.body;
    game->player.body.position = vec2(3.4, 1.5);
    game->player.body.grounded = true;
    scene_shoot(game, 0);
    game->player.body = body;
}

TEST(a_loose_piece_falls_whole_and_bridges_spikes)
{
    Game *game = scene_begin(BRIDGE_ROOM);
    cut_stem(game);
    assert_int_equal(game->slabs.count, 3);
    assert_true(scene_hold_until(game, 0, EVENT_ROCK_LAND) > ROCKFALL_TREMBLE_TICKS);
    scene_assert_tiles(game, ROWS(
        "#########",
        ".........",
        ".........",
        "@........",
        "##.....##",
        "##^&&&^##"));
    scene_hold(game, BUTTON_RETRY, 1);
    scene_assert_tiles(game, BRIDGE_ROOM);
    scene_end(game);
}

TEST(a_checkpoint_keeps_rock_that_has_landed_and_puts_back_rock_in_the_air)
{
    for (int has_landed = 0; has_landed <= 1; has_landed++) {
        Level level = scene_level(BRIDGE_ROOM);
        const Cell checkpoint = {8, 3};
        *level_tile(&level, checkpoint) = TILE_CHECKPOINT;
        Game *game = scene_begin_level(level);
        cut_stem(game);
        scene_hold(game, 0, has_landed ? 2 * TICKS_PER_SECOND : 1);
        assert_int_equal(game->slabs.count == 0, has_landed);

        game->player.body.position = cell_centre(checkpoint);
        assert_int_equal(scene_hold_until(game, 0, EVENT_CHECKPOINT), 1);
        scene_hold(game, BUTTON_RETRY, 1);
        assert_int_equal(game->slabs.count, 0);
        assert_int_equal(terrain_tile(&game->terrain, (Cell){4, 2}), has_landed ? TILE_OPEN : TILE_HARD);
        assert_int_equal(terrain_tile(&game->terrain, (Cell){4, 5}), has_landed ? TILE_HARD : TILE_SPIKES);
        scene_end(game);
    }
}

TEST(rock_a_corner_or_the_frame_holds_a_piece_up)
{
    const char *const *rooms[] = {
        ROWS("......", "@.%&#.", "#.....", "......"),
        ROWS("....#.", "@.%&..", "#.....", "......"),
        ROWS("......", "@.%&&&", "#.....", "......"),
        ROWS("......", "@.%&..", "#..-..", "......"),
    };
    for (int i = 0; i < COUNT_OF(rooms); i++) {
        Game *game = scene_begin(rooms[i]);
        scene_shoot(game, 0);
        assert_int_equal(game->broken, 1);
        assert_int_equal(game->slabs.count, 0);
        assert_int_equal(terrain_tile(&game->terrain, (Cell){3, 1}), TILE_HARD);
        scene_end(game);
    }
}

TEST(pieces_land_on_each_other)
{
    Game *game = scene_begin(ROWS(
        ".......",
        "...%&..",
        "@......",
        "#..%&..",
        ".......",
        "......."));
    scene_shoot(game, 0);
    scene_hold(game, 0, 90);
    scene_assert_tiles(game, ROWS(
        ".......",
        ".......",
        "@......",
        "#......",
        "....&..",
        "....&.."));
    scene_end(game);
}

TEST(a_piece_crushes_the_player_and_sentries)
{
    Level level = scene_level(BRIDGE_ROOM);
    scene_add(&level, &ENTITY_SENTRY, 5, 4)[SENTRY_AIM] = 0;
    *level_tile(&level, (Cell){3, 5}) = TILE_ROCK;
    Game *game = scene_begin_level(level);
    cut_stem(game);
    assert_true(scene_hold_until(game, 0, EVENT_CRUSH) > 0);
    scene_hold(game, BUTTON_RETRY, 1);
    assert_false(game->entities.items[0].sentry.is_gone);

    cut_stem(game);
    game->player.body.position = vec2(3.5, 4.5);
    assert_true(scene_hold_until(game, 0, EVENT_DEATH) > ROCKFALL_TREMBLE_TICKS);
    scene_end(game);
}

TEST(a_falling_piece_carries_the_player_and_casts_a_shadow)
{
    Game *game = scene_begin(BRIDGE_ROOM);
    const Body on_piece = body_standing_in(&(Space){.terrain = &game->terrain}, (Cell){5, 1}, game->player.body.half_size);
    cut_stem(game);
    game->player.body = on_piece;
    Fan fan = {0};
    while (game->slabs.count > 0) {
        const Vec2 middle = box_centre(slab_box(&game->slabs.items[0]));
        light_clip(game, &fan, (FanQuery){{2.5, middle.y}, 0, 90, 10, 0});
        assert_true(fan_contains(&fan, vec2(2.9, middle.y)));
        assert_false(fan_contains(&fan, vec2(6.5, middle.y)));
        scene_hold(game, 0, 1);
        assert_true(game->player.body.grounded);
    }
    assert_near(scene_feet(game), 5, 1e-6);
    fan_destroy(&fan);
    scene_end(game);
}
// clang-format on

int main(void)
{
    return RUN_TESTS(
        cmocka_unit_test(a_loose_piece_falls_whole_and_bridges_spikes),
        cmocka_unit_test(a_checkpoint_keeps_rock_that_has_landed_and_puts_back_rock_in_the_air),
        cmocka_unit_test(rock_a_corner_or_the_frame_holds_a_piece_up),
        cmocka_unit_test(pieces_land_on_each_other),
        cmocka_unit_test(a_piece_crushes_the_player_and_sentries),
        cmocka_unit_test(a_falling_piece_carries_the_player_and_casts_a_shadow));
}

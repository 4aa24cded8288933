// Lamps, doors, platforms and embers.
#include "game/entity.h"
#include "support/scene.h"
#include "support/test.h"

/// A lamp on each side of the player, and a door before the goal.
static Game *locked_room(double burn)
{
    Level level = scene_level(ROWS("..@...!.G"));
    scene_add(&level, &ENTITY_LAMP, 0, 0)[LAMP_BURN] = burn;
    scene_add(&level, &ENTITY_LAMP, 4, 0)[LAMP_BURN] = burn;
    scene_add(&level, &ENTITY_DOOR, 5, 0)[DOOR_HEIGHT] = 1;
    scene_add(&level, &ENTITY_EMBER, 7, 0);
    return scene_begin_level(level);
}

TEST(a_door_opens_only_while_all_its_lamps_burn_together)
{
    Game *game = locked_room(0.5);
    scene_shoot(game, 180);
    scene_hold(game, 0, 40);
    scene_shoot(game, 0);
    assert_false(game->entities.items[2].door.is_unlocked);
    scene_shoot(game, 180);
    assert_true(scene_hold_until(game, BUTTON_RIGHT, EVENT_WIN) > 0);
    assert_int_equal(ember_count_taken(game), 1);
    scene_end(game);
}

TEST(lamps_that_do_not_last_need_one_wide_shot)
{
    Game *game = locked_room(0);
    scene_shoot(game, 180);
    scene_shoot(game, 0);
    assert_int_equal(scene_hold_until(game, BUTTON_RIGHT, EVENT_WIN), 0);
    scene_hold(game, BUTTON_RETRY, 1);
    scene_hold(game, BUTTON_WIDEN, 60);
    scene_shoot(game, 0);
    assert_true(scene_hold_until(game, BUTTON_RIGHT, EVENT_WIN) > 0);
    scene_end(game);
}

TEST(a_checkpoint_keeps_what_was_done_before_it_and_no_more)
{
    Game *game = locked_room(1);
    scene_shoot(game, 180);
    scene_shoot(game, 0);
    assert_true(scene_hold_until(game, BUTTON_RIGHT, EVENT_EMBER) > 0);
    scene_hold(game, BUTTON_RETRY, 1);
    assert_int_equal(ember_count_taken(game), 0);
    assert_int_equal(game->movers.count, 0);
    scene_hold(game, BUTTON_RETRY, 60);
    assert_int_equal(game->movers.count, 1);
    scene_end(game);
}

TEST(a_closed_door_stops_a_shot)
{
    Level level = scene_level(ROWS(".@...%"));
    scene_add(&level, &ENTITY_LAMP, 0, 0);
    scene_add(&level, &ENTITY_DOOR, 3, 0)[DOOR_HEIGHT] = 1;
    Game *game = scene_begin_level(level);
    scene_shoot(game, 0);
    assert_int_equal(game->broken, 0);
    scene_shoot(game, 180);
    scene_hold(game, 0, 40);
    scene_shoot(game, 0);
    assert_int_equal(game->broken, 1);
    scene_end(game);
}

static Game *on_platform(int x, int y, double dx, double dy, Cell start)
{
    Level level = level_create(30, 30);
    *level_tile(&level, start) = TILE_START;
    double *settings = scene_add(&level, &ENTITY_PLATFORM, x, y);
    settings[PLATFORM_DX] = dx;
    settings[PLATFORM_DY] = dy;
    settings[PLATFORM_PERIOD] = 2;
    return scene_begin_level(level);
}

TEST(a_platform_carries_the_player_any_way_without_a_hop)
{
    for (int way = 0; way < 9; way++) {
        const Cell heading = {way % 3 - 1, way / 3 - 1};
        Game *game = on_platform(14, 15, 12 * heading.x, 12 * heading.y, (Cell){15, 14});
        for (int tick = 0; tick < 300; tick++) {
            scene_hold(game, 0, 1);
            const Box platform = game->movers.items[0].box;
            assert_int_equal(game->player.state, PLAYER_IDLE);
            assert_near(scene_feet(game), platform.min.y, 1e-6);
            assert_near(game->player.body.position.x, box_centre(platform).x, 1e-6);
        }
        scene_end(game);
    }
}

TEST(a_platform_that_waits_leaves_when_boarded_or_to_fetch_the_player)
{
    Level level = level_create(30, 10);
    *level_tile(&level, (Cell){1, 4}) = TILE_START;
    for (int x = 0; x < 5; x++) {
        *level_tile(&level, (Cell){x, 5}) = TILE_ROCK;
    }
    double *settings = scene_add(&level, &ENTITY_PLATFORM, 5, 5);
    settings[PLATFORM_DX] = 12;
    settings[PLATFORM_PERIOD] = 2;
    settings[PLATFORM_WAIT] = 0.5;
    Game *game = scene_begin_level(level);
    const Vec2 *deck = &game->entities.items[0].platform.position;
    const Vec2 *player = &game->player.body.position;
    scene_hold(game, 0, 45);
    assert_near(deck->x, 6.5, 0);

    while (player->x < 5) {
        scene_hold(game, BUTTON_RIGHT, 1);
    }
    scene_hold(game, 0, 30);
    assert_near(deck->x, 6.5, 0);
    scene_hold(game, 0, 60);
    assert_near(deck->x, 18.5, 0.01);
    assert_true(player->x > 17);

    scene_hold(game, 0, 60);
    scene_hold(game, BUTTON_LEFT, 20);
    scene_hold(game, 0, 45);
    assert_near(deck->x, 6.5, 0);

    game->player.body.position = vec2(22, 9);
    scene_hold(game, 0, 60);
    assert_near(deck->x, 18.5, 1e-9);
    scene_end(game);
}

TEST(a_platform_that_waits_never_leaves_a_player_on_the_bank)
{
    for (int hundredths = 450; hundredths < 550; hundredths += 3) {
        Level level = level_create(30, 10);
        *level_tile(&level, (Cell){4, 4}) = TILE_START;
        *level_tile(&level, (Cell){4, 5}) = TILE_ROCK;
        double *settings = scene_add(&level, &ENTITY_PLATFORM, 5, 5);
        settings[PLATFORM_DX] = 12;
        settings[PLATFORM_WAIT] = 0.2;
        Game *game = scene_begin_level(level);
        const double start = game->player.body.position.x = hundredths / 100.0;
        scene_hold(game, 0, 60);
        const double travelled = game->entities.items[0].platform.position.x - 6.5;
        assert_near(game->player.body.position.x - start, travelled, 1e-6);
        assert_int_equal(travelled > 0, start - game->player.body.half_size.x > 5);
        scene_end(game);
    }
}

TEST(a_platform_that_waits_fetches_whatever_its_offset_and_width)
{
    // The player starts on a ledge beside one end of the rail.
    static const struct {
        int start_x, width;
        double offset;
        bool fetches;
    } CASES[] = {
        {4, 3, 0, false},    {28, 3, 0, true},    {4, 3, 1, false},
        {4, 3, 0.5, true},   {28, 3, 0.5, false}, {4, 3, 0.25, true},
        {28, 3, 0.25, true}, {45, 20, 0, true},   {4, 20, 0, false},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Level level = level_create(50, 10);
        *level_tile(&level, (Cell){CASES[i].start_x, 4}) = TILE_START;
        *level_tile(&level, (Cell){CASES[i].start_x, 5}) = TILE_ROCK;
        double *settings = scene_add(&level, &ENTITY_PLATFORM, 5, 5);
        settings[PLATFORM_DX] = 20;
        settings[PLATFORM_WIDTH] = CASES[i].width;
        settings[PLATFORM_OFFSET] = CASES[i].offset;
        settings[PLATFORM_WAIT] = 0.5;
        Game *game = scene_begin_level(level);
        scene_hold(game, 0, 10);
        assert_int_equal(game->entities.items[0].platform.trip_ticks, CASES[i].fetches ? 10 : 0);
        scene_end(game);
    }
}

TEST(a_platform_pushes_and_crushes_only_where_there_is_no_room)
{
    Game *game = on_platform(5, 29, 10, 0, (Cell){10, 29});
    scene_hold(game, 0, 120);
    assert_near(body_box(&game->player.body).min.x, 18, 0.01);
    assert_int_equal(game->deaths, 0);
    scene_end(game);

    game = on_platform(5, 29, -5, 0, (Cell){3, 29});
    assert_true(scene_hold_until(game, 0, EVENT_DEATH) > 0);
    scene_end(game);

    game = on_platform(5, 10, 0, -10, (Cell){6, 9});
    assert_true(scene_hold_until(game, 0, EVENT_DEATH) > 0);
    scene_end(game);
}

int main(void)
{
    return RUN_TESTS(
        cmocka_unit_test(a_door_opens_only_while_all_its_lamps_burn_together),
        cmocka_unit_test(lamps_that_do_not_last_need_one_wide_shot),
        cmocka_unit_test(a_checkpoint_keeps_what_was_done_before_it_and_no_more),
        cmocka_unit_test(a_closed_door_stops_a_shot),
        cmocka_unit_test(a_platform_carries_the_player_any_way_without_a_hop),
        cmocka_unit_test(a_platform_that_waits_leaves_when_boarded_or_to_fetch_the_player),
        cmocka_unit_test(a_platform_that_waits_never_leaves_a_player_on_the_bank),
        cmocka_unit_test(a_platform_that_waits_fetches_whatever_its_offset_and_width),
        cmocka_unit_test(a_platform_pushes_and_crushes_only_where_there_is_no_room));
}

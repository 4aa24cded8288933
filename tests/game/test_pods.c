// Pods and beacons.
#include "game/forecast.h"
#include "support/scene.h"
#include "support/test.h"

static void add_pod(Level *level, int x, int y, double radius)
{
    scene_add(level, &ENTITY_POD, x, y)[POD_RADIUS] = radius;
}

static void add_beacon(Level *level, int x, int y, double aim)
{
    double *settings = scene_add(level, &ENTITY_BEACON, x, y);
    settings[BEACON_AIM] = aim;
    settings[BEACON_SPREAD] = 6;
}

static PodPhase phase_of(const Game *game, int index)
{
    return game->entities.items[index].pod.phase;
}

TEST(a_pod_is_harmless_to_touch_and_bursts_within_half_a_second_of_a_shot)
{
    Level level = scene_level(ROWS("@......"));
    add_pod(&level, 2, 0, 4);
    Game *game = scene_begin_level(level);
    scene_hold(game, BUTTON_RIGHT, 25);
    assert_true(game->player.body.position.x > 3.5 && phase_of(game, 0) == POD_RESTING);
    scene_shoot(game, 180);
    assert_in_range(scene_hold_until(game, 0, EVENT_DEATH), 20, 30);
    scene_hold(game, 0, 30);
    assert_int_equal(phase_of(game, 0), POD_RESTING);
    scene_end(game);
}

TEST(a_burst_goes_through_glass_and_round_a_mirror_but_not_through_rock)
{
    const char *const *rooms[] = {ROWS("....", "#.#.", "@#.."), ROWS("....", "#.#.", "@=..")};
    for (int i = 0; i < 2; i++) {
        Level level = scene_level(rooms[i]);
        add_pod(&level, 3, 2, 8);
        add_beacon(&level, 3, 0, 90);
        Game *game = scene_begin_level(level);
        scene_hold(game, 0, 40);
        assert_int_equal(game->deaths, i);
        scene_end(game);
    }
    for (int i = 0; i < 2; i++) {
        Level level = scene_level(ROWS(i == 0 ? "F...." : "4....", ".####", ".####", "@####"));
        add_pod(&level, 3, 0, 8);
        add_beacon(&level, 4, 0, 180);
        Game *game = scene_begin_level(level);
        scene_hold(game, 0, 40);
        assert_int_equal(game->deaths, i);
        scene_end(game);
    }
}

TEST(a_chain_runs_alike_in_any_order_of_the_list)
{
    int ticks[2] = {0};
    for (int order = 0; order < 2; order++) {
        Level level = scene_level(ROWS("@................&&."));
        for (int i = 0; i < 4; i++) {
            add_pod(&level, 6 + 3 * (order == 0 ? i : 3 - i), 0, 3);
        }
        Game *game = scene_begin_level(level);
        scene_shoot(game, 0);
        ticks[order] = scene_hold_until(game, 0, EVENT_BREAK);
        assert_true(game->broken == 1 && game->deaths == 0);
        scene_end(game);
    }
    assert_int_equal(ticks[0], 4 * POD_SWELL_TICKS);
    assert_int_equal(ticks[1], ticks[0]);
}

TEST(bursts_of_one_tick_do_not_dig_for_each_other)
{
    Level level = scene_level(ROWS("@#....&&&"));
    add_pod(&level, 4, 0, 5);
    add_pod(&level, 5, 0, 5);
    add_beacon(&level, 2, 0, 0);
    Game *game = scene_begin_level(level);
    scene_hold(game, 0, 90);
    scene_assert_tiles(game, ROWS("@#.....&&"));
    scene_end(game);
}

TEST(falling_rock_sets_off_a_pod_whose_burst_kills_a_sentry)
{
    Level level =
        scene_level(ROWS("@...%.....", "###..&....", "..........", "..........", ".........."));
    add_pod(&level, 5, 4, 3);
    scene_add(&level, &ENTITY_SENTRY, 7, 4)[SENTRY_AIM] = 0;
    Game *game = scene_begin_level(level);
    scene_shoot(game, 0);
    assert_int_equal(phase_of(game, 0), POD_RESTING);
    assert_int_not_equal(scene_hold_until(game, 0, EVENT_BURST), 0);
    assert_true(game->entities.items[1].sentry.is_gone);
    scene_end(game);
}

TEST(what_burst_or_burnt_before_a_checkpoint_stays_gone)
{
    Level level = scene_level(ROWS("@.!....", "#######", "......."));
    add_pod(&level, 2, 2, 1);
    scene_add(&level, &ENTITY_SENTRY, 5, 2);
    add_beacon(&level, 0, 2, 0);
    Game *game = scene_begin_level(level);
    scene_hold(game, 0, 40);
    scene_hold_until(game, BUTTON_RIGHT, EVENT_CHECKPOINT);
    scene_hold(game, BUTTON_RETRY, 1);
    assert_true(phase_of(game, 0) == POD_GONE && game->entities.items[1].sentry.is_gone);
    scene_hold(game, BUTTON_RETRY, GAME_RESTART_HOLD_TICKS - 1);
    assert_true(phase_of(game, 0) == POD_RESTING && !game->entities.items[1].sentry.is_gone);
    scene_end(game);
}

TEST(a_beacon_keeps_a_lamp_burning_for_a_shot_to_join_and_harms_no_player_or_rock)
{
    Level level = scene_level(ROWS("...@...%.."));
    add_beacon(&level, 2, 0, 0);
    scene_add(&level, &ENTITY_LAMP, 6, 0)[LAMP_BURN] = 0;
    scene_add(&level, &ENTITY_LAMP, 0, 0)[LAMP_BURN] = 0;
    scene_add(&level, &ENTITY_DOOR, 9, 0);
    Game *game = scene_begin_level(level);
    scene_hold(game, 0, 1);
    assert_int_equal(game_count_events(game, EVENT_LAMP), 1);
    assert_int_equal(scene_hold_until(game, 0, EVENT_LAMP), 0);
    assert_false(game->entities.items[3].door.is_unlocked);
    scene_shoot(game, 180);
    assert_true(game->entities.items[3].door.is_unlocked);
    assert_true(game->deaths == 0 && game->broken == 0);
    scene_end(game);
}

TEST(a_thousand_pods_go_off_in_one_chain)
{
    Level level = level_create(100, 50);
    *level_tile(&level, (Cell){0, 49}) = TILE_START;
    add_beacon(&level, 10, 0, 90);
    for (int i = 1; i < LEVEL_MAX_ENTITIES; i++) {
        add_pod(&level, 10 + 2 * (i % 40), 1 + i / 40, 16);
    }
    Game *game = scene_begin_level(level);
    scene_hold(game, 0, 8 * POD_SWELL_TICKS);
    assert_int_equal(game->bursts.count, LEVEL_MAX_ENTITIES - 1);
    scene_end(game);
}

TEST(only_the_first_beacon_past_the_limit_is_a_problem)
{
    Level level = scene_level(ROWS("@."));
    for (int i = 0; i < 70; i++) {
        add_beacon(&level, 1, 0, i);
    }
    for (int i = 0; i < 70; i++) {
        assert_int_equal(ENTITY_BEACON.check(&level.entities.items[i], &level) != NULL, i == 64);
    }
    level_destroy(&level);
}

TEST(a_pod_comes_back_if_the_checkpoint_brings_back_what_it_broke)
{
    Level level =
        scene_level(ROWS("@.!....", "#######", "....&..", "....&..", ".......", "......."));
    add_pod(&level, 2, 2, 1.55);
    add_beacon(&level, 0, 2, 0);
    Game *game = scene_begin_level(level);
    assert_int_not_equal(scene_hold_until(game, 0, EVENT_ROCK_LOOSE), 0);
    scene_hold_until(game, BUTTON_RIGHT, EVENT_CHECKPOINT);
    scene_hold(game, BUTTON_RETRY, 1);
    assert_int_equal(terrain_tile(&game->terrain, (Cell){4, 2}), TILE_HARD);
    assert_int_equal(phase_of(game, 0), POD_RESTING);
    scene_end(game);
}

/// Fires straight ahead, and returns how many pods went off, which must be as forecast.
static int count_foreseen_pods(Level level)
{
    Game *game = scene_begin_level(level);
    Forecast forecast = forecast_create(game);
    scene_hold(game, BUTTON_SKILL, 10);
    forecast_shot(&forecast, game);
    scene_hold(game, 0, 300);
    const int count = game->bursts.count;
    assert_int_equal(forecast.pods.count, count);
    forecast_destroy(&forecast);
    scene_end(game);
    return count;
}

TEST(the_forecast_follows_light_through_a_door_that_opens_only_if_the_lamps_last)
{
    for (int lasts = 0; lasts < 2; lasts++) {
        // The shot lights one lamp, and drops a slab out of the light that is meant for the other.
        Level level = scene_level(ROWS("..........", "##########", "@...%.....", "###..&....",
                                       "..........", ".........."));
        scene_add(&level, &ENTITY_LAMP, 2, 2)[LAMP_BURN] = lasts ? 2 : 0.1;
        scene_add(&level, &ENTITY_LAMP, 3, 3);
        add_beacon(&level, 9, 3, 180);
        scene_add(&level, &ENTITY_DOOR, 4, 0)[DOOR_HEIGHT] = 1;
        add_beacon(&level, 0, 0, 0);
        add_pod(&level, 8, 0, 1);
        assert_int_equal(count_foreseen_pods(level), lasts);
    }
}

TEST(a_chain_that_runs_past_a_checkpoint_comes_back_whole)
{
    Level level = scene_level(ROWS("@.!............."));
    for (int x = 6; x < 16; x += 2) {
        add_pod(&level, x, 0, 2);
    }
    Game *game = scene_begin_level(level);
    scene_shoot(game, 0);
    scene_hold(game, 0, 2 * POD_SWELL_TICKS);
    scene_hold_until(game, BUTTON_RIGHT, EVENT_CHECKPOINT);
    assert_true(phase_of(game, 0) == POD_GONE && phase_of(game, 4) == POD_RESTING);
    scene_hold(game, BUTTON_RETRY, 1);
    assert_int_equal(phase_of(game, 0), POD_RESTING);
    scene_end(game);
}

TEST(the_forecast_tells_whether_a_burst_will_reach_the_player)
{
    for (int radius = 3; radius <= 4; radius++) {
        Level level = scene_level(ROWS("@....."));
        add_pod(&level, 4, 0, radius);
        Game *game = scene_begin_level(level);
        Forecast forecast = forecast_create(game);
        forecast_shot(&forecast, game);
        assert_int_equal(forecast.is_fatal, radius == 4);
        forecast_destroy(&forecast);
        scene_end(game);
    }
}

int main(void)
{
    return RUN_TESTS(
        cmocka_unit_test(a_pod_is_harmless_to_touch_and_bursts_within_half_a_second_of_a_shot),
        cmocka_unit_test(a_burst_goes_through_glass_and_round_a_mirror_but_not_through_rock),
        cmocka_unit_test(a_chain_runs_alike_in_any_order_of_the_list),
        cmocka_unit_test(bursts_of_one_tick_do_not_dig_for_each_other),
        cmocka_unit_test(falling_rock_sets_off_a_pod_whose_burst_kills_a_sentry),
        cmocka_unit_test(what_burst_or_burnt_before_a_checkpoint_stays_gone),
        cmocka_unit_test(
            a_beacon_keeps_a_lamp_burning_for_a_shot_to_join_and_harms_no_player_or_rock),
        cmocka_unit_test(a_thousand_pods_go_off_in_one_chain),
        cmocka_unit_test(only_the_first_beacon_past_the_limit_is_a_problem),
        cmocka_unit_test(a_pod_comes_back_if_the_checkpoint_brings_back_what_it_broke),
        cmocka_unit_test(
            the_forecast_follows_light_through_a_door_that_opens_only_if_the_lamps_last),
        cmocka_unit_test(a_chain_that_runs_past_a_checkpoint_comes_back_whole),
        cmocka_unit_test(the_forecast_tells_whether_a_burst_will_reach_the_player));
}

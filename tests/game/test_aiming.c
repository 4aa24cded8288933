// How the keys aim and fire the lantern under the newest rules.
#include "support/scene.h"
#include "support/test.h"

static Level hall(void)
{
    Level level = level_create(40, 30);
    *level_tile(&level, (Cell){20, 29}) = TILE_START;
    return level;
}

static double spread_after(Game *game, Buttons button, int ticks)
{
    scene_hold(game, button, ticks);
    scene_hold(game, 0, 2);
    return game->lantern.spread;
}

TEST(a_tap_steps_the_spread_and_a_hold_sweeps_it)
{
    Game *game = scene_begin_level(hall());
    const double up[] = {150, 360, 360};
    const double down[] = {150, 60, 20, 20};
    for (int i = 0; i < COUNT_OF(up); i++) {
        assert_near(spread_after(game, BUTTON_WIDEN, 1 + 5 * i), up[i], 0);
    }
    for (int i = 0; i < COUNT_OF(down); i++) {
        assert_near(spread_after(game, BUTTON_NARROW, 1 + 3 * i), down[i], 0);
    }
    assert_near(spread_after(game, BUTTON_WIDEN, 20), 43.8, 0.1);
    assert_near(spread_after(game, BUTTON_WIDEN, 2), 60, 0);
    assert_near(spread_after(game, BUTTON_NARROW, 60), LANTERN_MIN_SPREAD, 0);
    assert_near(spread_after(game, BUTTON_NARROW, 2), LANTERN_MIN_SPREAD, 0);
    scene_end(game);
}

TEST(nothing_takes_the_spread_under_a_rooms_least)
{
    Level level = hall();
    level.tuning.min_spread = 100;
    Game *game = scene_begin_level(level);
    assert_near(game->lantern.spread, 100, 0);
    assert_near(spread_after(game, BUTTON_WIDEN, 2), 150, 0);
    assert_near(spread_after(game, BUTTON_NARROW, 2), 100, 0);
    assert_near(spread_after(game, BUTTON_NARROW, 60), 100, 0);
    scene_end(game);
}

/// The real seconds for which a narrow fan is on a lamp, as the keys swing it over the head.
static double window_on_lamp(int rules)
{
    Level level = hall();
    level.rules = rules;
    level.tuning.spread = 20;
    scene_add(&level, &ENTITY_LAMP, 17, 22);
    Game *game = scene_begin_level(level);
    Fan fan = {0};
    double seconds = 0;
    scene_hold(game, BUTTON_SKILL, 10);
    for (int tick = 0; tick < 60; tick++) {
        scene_hold(game, BUTTON_SKILL | BUTTON_LEFT, 1);
        light_clip(game, &fan,
                   lantern_query(&game->tuning, game->player.body.position, game->lantern.aim, 20));
        seconds += entity_is_struck(game, 0, &fan, LIGHT_SHOT) ? game_tick_duration(game) : 0;
    }
    assert_near(game->lantern.aim, 180, 0);
    fan_destroy(&fan);
    scene_end(game);
    return seconds;
}

TEST(the_swing_slows_on_a_target)
{
    assert_near(window_on_lamp(1), 0.075, 0.03);
    assert_near(window_on_lamp(2), 0.25, 0.06);
}

TEST(the_keys_that_aimed_steer_again_when_let_go_or_meant)
{
    Game *game = scene_begin_level(hall());
    const Body *body = &game->player.body;
    for (int way = 0; way < 3; way++) {
        scene_hold(game, 0, 60);
        scene_hold(game, BUTTON_SKILL, 10);
        scene_hold(game, BUTTON_SKILL | BUTTON_RIGHT, 5);
        scene_hold(game, BUTTON_RIGHT, 8);
        assert_near(body->velocity.x, 0, 0);
        const Buttons between[] = {0, BUTTON_RIGHT | BUTTON_JUMP, BUTTON_RIGHT};
        scene_hold(game, between[way], way == 2 ? 10 : 1);
        scene_hold(game, BUTTON_RIGHT, 2);
        assert_true(body->velocity.x > 0);
    }
    scene_end(game);
}

TEST(a_level_shot_in_the_air_checks_the_fall_once_and_saves_the_kick)
{
    Game *game = scene_begin_level(hall());
    const Player *player = &game->player;
    scene_hold(game, BUTTON_JUMP, 30);
    assert_true(player->body.velocity.y > 3);
    scene_shoot(game, 0);
    assert_true(player->body.velocity.y < 1 && player->body.velocity.x == 0 && player->has_recoil);
    scene_hold(game, 0, 5);
    scene_shoot(game, 0);
    assert_true(player->body.velocity.y > 5);
    scene_shoot(game, 90);
    assert_true(player->body.velocity.y < -16);
    scene_end(game);
}

TEST(a_shot_dazzles_a_sentry_which_is_then_wary)
{
    Level level = hall();
    scene_add(&level, &ENTITY_SENTRY, 24, 29);
    Game *game = scene_begin_level(level);
    const Sentry *sentry = &game->entities.items[0].sentry;
    scene_hold(game, 0, 20);
    assert_int_equal(sentry->phase, SENTRY_WARNING);
    scene_shoot(game, 0);
    assert_int_equal(sentry->phase, SENTRY_DAZZLED);
    assert_in_range(scene_hold_until(game, 0, EVENT_ALERT), 29, 31);
    for (int tick = 0; sentry->phase != SENTRY_DAZZLED; tick++) {
        assert_in_range(tick, 0, 2 * TICKS_PER_SECOND + 1);
        game_step(game, (Input){.held = tick % 2 == 0 ? BUTTON_SKILL : 0, .invincible = true});
        assert_true(sentry->phase != SENTRY_DAZZLED || tick >= 2 * TICKS_PER_SECOND - 3);
    }
    scene_end(game);
}

TEST(a_tap_that_is_a_little_long_hardly_stops_a_runner)
{
    Game *game = scene_begin_level(hall());
    scene_hold(game, BUTTON_RIGHT, 30);
    scene_hold(game, BUTTON_RIGHT | BUTTON_SKILL, 10);
    scene_hold(game, BUTTON_RIGHT, 12);
    assert_near(game->player.body.velocity.x, 10, 0);
    scene_end(game);
}

int main(void)
{
    return RUN_TESTS(
        cmocka_unit_test(a_tap_steps_the_spread_and_a_hold_sweeps_it),
        cmocka_unit_test(nothing_takes_the_spread_under_a_rooms_least),
        cmocka_unit_test(the_swing_slows_on_a_target),
        cmocka_unit_test(the_keys_that_aimed_steer_again_when_let_go_or_meant),
        cmocka_unit_test(a_level_shot_in_the_air_checks_the_fall_once_and_saves_the_kick),
        cmocka_unit_test(a_shot_dazzles_a_sentry_which_is_then_wary),
        cmocka_unit_test(a_tap_that_is_a_little_long_hardly_stops_a_runner));
}

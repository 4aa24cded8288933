#include "base/trig.h"
#include "game/entity.h"
#include "support/scene.h"
#include "support/test.h"

/// A sentry in the last tile of the first row, looking left.
static Game *watched(const char *row)
{
    Level level = scene_level(ROWS(row));
    scene_add(&level, &ENTITY_SENTRY, level.width - 1, 0)[SENTRY_RANGE] = 12;
    return scene_begin_level(level);
}

TEST(warns_for_half_a_second_and_then_kills)
{
    Game *game = watched("@........");
    assert_int_equal(scene_hold_until(game, 0, EVENT_ALERT), 1);
    assert_int_equal(scene_hold_until(game, 0, EVENT_FIRE), 30);
    assert_in_range(scene_hold_until(game, 0, EVENT_DEATH), 26, 30);
    assert_in_range(scene_hold_until(game, 0, EVENT_RESPAWN), 1, 29);
    assert_int_equal(game->bullets.count, 0);
    scene_end(game);
}

TEST(sees_nothing_past_its_range_or_a_wall_until_that_is_dug)
{
    Game *game = watched("@...............");
    assert_int_equal(scene_hold_until(game, 0, EVENT_ALERT), 0);
    scene_end(game);

    game = watched("@..%.....");
    assert_int_equal(scene_hold_until(game, 0, EVENT_ALERT), 0);
    scene_shoot(game, 0);
    assert_int_equal(game->entities.items[0].sentry.phase, SENTRY_WARNING);
    scene_end(game);
}

TEST(an_invincible_player_passes_bullets_spikes_and_sentries)
{
    Game *game = watched("@...^....");
    for (int tick = 0; tick < 200; tick++) {
        game_step(game, (Input){.held = tick > 90 ? BUTTON_RIGHT : 0, .invincible = true});
    }
    assert_int_equal(game->deaths, 0);
    assert_int_equal(scene_hold_until(game, 0, EVENT_DEATH), 1);
    scene_end(game);
}

TEST(a_dash_toward_a_sentry_does_not_turn_its_aim_round)
{
    Game *game = watched("@........");
    for (int tick = 0; tick < 9; tick++) {
        scene_hold(game, BUTTON_DASH, 1);
        assert_true(game->entities.items[0].sentry.target.x < 8.5);
    }
    scene_end(game);
}

TEST(cover_stops_a_bullet)
{
    Level level = scene_level(ROWS("..@.........", "#..#########"));
    scene_add(&level, &ENTITY_SENTRY, 9, 0);
    Game *game = scene_begin_level(level);
    assert_true(scene_hold_until(game, 0, EVENT_BULLET_HIT) > 0);
    assert_int_equal(game->deaths, 0);
    assert_int_equal(game->bullets.count, 0);
    scene_end(game);
}

TEST(only_a_wide_shot_wipes_out_a_bullet)
{
    for (int widen = 0; widen <= 12; widen += 12) {
        Game *game = watched("@........");
        scene_hold(game, BUTTON_WIDEN, widen);
        scene_hold_until(game, 0, EVENT_FIRE);
        scene_hold(game, 0, 16);
        scene_shoot(game, 0);
        assert_int_equal(game->bullets.count, widen > 0 ? 0 : 1);
        scene_end(game);
    }
}

TEST(a_sweep_swings_to_both_sides)
{
    Level level = scene_level(ROWS("@#..."));
    scene_add(&level, &ENTITY_SENTRY, 3, 0)[SENTRY_SWEEP] = 30;
    Game *game = scene_begin_level(level);
    scene_hold(game, 0, 60);
    assert_near(game->entities.items[0].sentry.aim, 210, 1e-9);
    scene_hold(game, 0, 120);
    assert_near(game->entities.items[0].sentry.aim, 150, 1e-9);
    scene_end(game);
}

TEST(a_patrol_walks_over_hills_and_turns_at_walls_and_ledges)
{
    // clang-format off
    Level level = scene_level(ROWS(
        "@#............",
        "##..JL..ab#...",
        "###########..."));
    // clang-format on
    scene_add(&level, &ENTITY_SENTRY, 7, 1)[SENTRY_PATROL] = 100;
    Game *game = scene_begin_level(level);
    const Sentry *sentry = &game->entities.items[0].sentry;
    double least = INFINITY;
    double most = 0;
    for (int tick = 0; tick < 900; tick++) {
        scene_hold(game, 0, 1);
        assert_true(sentry->body.grounded);
        assert_true(trig_direction(sentry->aim).x * sentry->body.velocity.x > 0);
        least = fmin(least, sentry->body.position.x);
        most = fmax(most, sentry->body.position.x);
    }
    assert_near(least, 2 + SENTRY_RADIUS, 0.01);
    assert_near(most, 11 - SENTRY_RADIUS, 0.3);
    scene_end(game);
}

int main(void)
{
    return RUN_TESTS(cmocka_unit_test(warns_for_half_a_second_and_then_kills),
                     cmocka_unit_test(sees_nothing_past_its_range_or_a_wall_until_that_is_dug),
                     cmocka_unit_test(an_invincible_player_passes_bullets_spikes_and_sentries),
                     cmocka_unit_test(a_dash_toward_a_sentry_does_not_turn_its_aim_round),
                     cmocka_unit_test(cover_stops_a_bullet),
                     cmocka_unit_test(only_a_wide_shot_wipes_out_a_bullet),
                     cmocka_unit_test(a_sweep_swings_to_both_sides),
                     cmocka_unit_test(a_patrol_walks_over_hills_and_turns_at_walls_and_ledges));
}

#include "app/stage.h"
#include "support/scene.h"
#include "support/test.h"

static const double FRAME = 1.0 / 144;

static Level corridor(void)
{
    return scene_level(ROWS("..........", ".@......G.", "##########"));
}

static void pass_frames(Stage *stage, int frames, double speed, Input input)
{
    for (int i = 0; i < frames; i++) {
        stage_add_time(stage, FRAME, speed);
        while (stage_take_tick(stage)) {
            stage_step(stage, input);
        }
    }
}

TEST(speed_and_freezes_change_how_often_the_step_runs)
{
    Level level = corridor();
    Stage stage = stage_begin((StageSetup){.level = &level});
    pass_frames(&stage, 25, 1, (Input){0});
    assert_int_equal(stage.ticks, 10);
    assert_false(stage.assisted);
    pass_frames(&stage, 48, 0.5, (Input){0});
    assert_int_equal(stage.ticks, 20);
    assert_true(stage.assisted);

    // A dash stops it for 0.035 s. With the tick's own time, that is 7.4 frames.
    while (stage.ticks == 20) {
        pass_frames(&stage, 1, 1, (Input){.held = BUTTON_DASH});
    }
    pass_frames(&stage, 6, 1, (Input){0});
    assert_int_equal(stage.ticks, 21);
    assert_near(stage_tick_fraction(&stage), 1, 0);
    pass_frames(&stage, 2, 1, (Input){0});
    assert_int_equal(stage.ticks, 22);
    pass_frames(&stage, 12, 1, (Input){0});
    assert_int_equal(stage.ticks, 27);
    stage_destroy(&stage);
    level_destroy(&level);
}

TEST(a_restart_clears_the_timer_and_its_mark_but_a_retry_or_a_death_does_not)
{
    Level level = scene_level(ROWS("....", ".@^.", "####"));
    Stage stage = stage_begin((StageSetup){.level = &level});
    stage_step(&stage, (Input){.invincible = true});
    stage.retries = true;
    for (int i = 0; i < 99; i++) {
        stage_step(&stage, (Input){.held = BUTTON_RIGHT});
    }
    assert_int_equal(stage.ticks, 100);
    assert_true(stage.assisted && stage.deaths > 0);
    assert_int_equal(stage.deaths, stage.run.game->deaths);

    for (int i = 0; i < 50; i++) {
        stage_step(&stage, (Input){.held = BUTTON_RETRY});
    }
    assert_int_equal(stage.ticks, 10);
    assert_true(!stage.assisted && stage.deaths == 0);
    stage_destroy(&stage);
    level_destroy(&level);
}

TEST(a_recording_ends_at_the_goal_and_watching_it_gives_the_same_game)
{
    Level level = corridor();
    Replay recording = {0};
    Stage played = stage_begin((StageSetup){.level = &level, .recording = &recording});
    pass_frames(&played, 1000, 1, (Input){.held = BUTTON_RIGHT});
    assert_int_equal(played.run.state, RUN_WON);
    assert_int_equal(recording.tick_count, played.run.game->tick);
    assert_int_equal(played.ticks, played.run.game->tick);

    Stage watched = stage_begin((StageSetup){.level = &level, .watched = &recording});
    pass_frames(&watched, 1000, 1, (Input){.held = BUTTON_LEFT});
    assert_int_equal(watched.run.state, RUN_WON);
    assert_int_equal(game_hash(watched.run.game), game_hash(played.run.game));
    stage_destroy(&watched);

    recording.checks.items[6]++;
    watched = stage_begin((StageSetup){.level = &level, .watched = &recording});
    pass_frames(&watched, 100, 1, (Input){0});
    assert_int_equal(watched.run.state, RUN_DIVERGED);
    assert_int_equal(watched.run.game->tick, 7);
    assert_near(stage_tick_fraction(&watched), 1, 0);

    stage_destroy(&watched);
    stage_destroy(&played);
    replay_destroy(&recording);
    level_destroy(&level);
}

TEST(only_the_tick_of_an_impact_asks_for_a_freeze)
{
    Game *game = scene_begin(ROWS("@..%."));
    scene_shoot(game, 0);
    assert_near(stage_hit_stop(&game->events), 0.06, 0.04);
    scene_shoot(game, 0); // There is nothing left to break.
    assert_near(stage_hit_stop(&game->events), 0, 1e-9);
    scene_end(game);
}

static void hold(Stage *stage, Buttons held, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        stage_step(stage, (Input){.held = held});
    }
}

static void shoot(Stage *stage)
{
    hold(stage, BUTTON_SKILL, 1);
    hold(stage, 0, 39);
}

TEST(a_try_begins_at_the_start_and_a_checkpoint_keeps_its_time_and_the_shots_before)
{
    Level level = scene_level(ROWS("..........", ".@.!......", "##########"));
    Stage stage = stage_begin((StageSetup){.level = &level});
    shoot(&stage);
    hold(&stage, BUTTON_RETRY, 1);
    assert_true(stage.ticks == 41 && stage.last_try.ticks == 0 && stage.last_try.shots == 0);
    shoot(&stage);
    hold(&stage, BUTTON_RIGHT, 30);
    shoot(&stage);
    assert_int_equal(stage.last_try.shots, 2);
    hold(&stage, BUTTON_RETRY, 1);
    assert_true(stage.last_try.ticks == 111 && stage.last_try.shots == 1);
    assert_int_equal(stage.log->flash_count, 3);
    const LoggedFlash *flashes = stage.log->flashes;
    assert_true(flashes[0].is_undone && !flashes[1].is_undone && flashes[2].is_undone);
    hold(&stage, BUTTON_RETRY, GAME_RESTART_HOLD_TICKS - 1);
    assert_true(stage.last_try.ticks == 0 && stage.last_try.shots == 0);
    assert_true(stage.log->flash_count == 0 && stage.log->point_count == 1);
    stage_destroy(&stage);
    level_destroy(&level);
}

TEST(only_a_retry_that_stops_at_a_checkpoint_brings_the_tip_on_restarting)
{
    Level level = scene_level(ROWS("..........", ".@.!......", "##########"));
    Stage stage = stage_begin((StageSetup){.level = &level});
    stage.seconds = 5;
    hold(&stage, BUTTON_RETRY, 1);
    assert_near(stage.retried_at, 0, 0);
    hold(&stage, BUTTON_RIGHT, 60);
    hold(&stage, BUTTON_RETRY, 1);
    assert_near(stage.retried_at, 5, 0);
    hold(&stage, BUTTON_RETRY, GAME_RESTART_HOLD_TICKS - 1);
    assert_near(stage.retried_at, 0, 0);
    stage_destroy(&stage);
    level_destroy(&level);
}

int main(void)
{
    return RUN_TESTS(
        cmocka_unit_test(speed_and_freezes_change_how_often_the_step_runs),
        cmocka_unit_test(a_restart_clears_the_timer_and_its_mark_but_a_retry_or_a_death_does_not),
        cmocka_unit_test(
            a_try_begins_at_the_start_and_a_checkpoint_keeps_its_time_and_the_shots_before),
        cmocka_unit_test(only_a_retry_that_stops_at_a_checkpoint_brings_the_tip_on_restarting),
        cmocka_unit_test(a_recording_ends_at_the_goal_and_watching_it_gives_the_same_game),
        cmocka_unit_test(only_the_tick_of_an_impact_asks_for_a_freeze));
}

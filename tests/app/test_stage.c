#include "app/stage.h"
#include "support/scene.h"
#include "support/test.h"

static const double FRAME = 1.0 / 144;

static Level corridor(void)
{
    return scene_level(ROWS("..........", ".@......G.", "##########"));
}

static void pass_frames(Stage *stage, int frames)
{
    for (int i = 0; i < frames; i++) {
        stage_add_time(stage, FRAME);
        while (stage_step(stage)) {
        }
    }
}

TEST(a_pause_stops_the_game_and_is_the_only_way_to_quit_by_key)
{
    Level level = corridor();
    Run run = run_begin(&level, NULL, NULL);
    Stage stage = {.run = &run};
    stage_shortcut(&stage, SHORTCUT_QUIT);
    assert_int_equal(stage.exit, STAGE_STAY);

    stage_shortcut(&stage, SHORTCUT_PAUSE);
    pass_frames(&stage, 100);
    assert_int_equal(run.game->tick, 0);
    stage_shortcut(&stage, SHORTCUT_PAUSE);
    pass_frames(&stage, 25);
    assert_int_equal(run.game->tick, 10);

    stage_shortcut(&stage, SHORTCUT_PAUSE);
    stage_shortcut(&stage, SHORTCUT_QUIT);
    assert_int_equal(stage.exit, STAGE_QUIT);
    run_destroy(&run);
    level_destroy(&level);
}

TEST(a_recording_ends_at_the_goal_and_watching_it_gives_the_same_game)
{
    Level level = corridor();
    Replay recording = replay_begin(&level);
    Run played = run_begin(&level, NULL, &recording);
    Stage stage = {.run = &played, .sequel = SEQUEL_NEXT_MAP};
    stage_shortcut(&stage, SHORTCUT_CONFIRM);
    assert_int_equal(stage.exit, STAGE_STAY);
    latch_set(&stage.latch, BUTTON_RIGHT);
    pass_frames(&stage, 1000);
    assert_int_equal(played.state, RUN_WON);
    assert_int_equal(recording.tick_count, played.game->tick);
    assert_int_equal(stage.exit, STAGE_STAY);
    stage_shortcut(&stage, SHORTCUT_CONFIRM);
    assert_int_equal(stage.exit, STAGE_ONWARD);

    Run watched = run_begin(&level, &recording, NULL);
    stage = (Stage){.run = &watched};
    latch_set(&stage.latch, BUTTON_LEFT);
    pass_frames(&stage, 1000);
    assert_int_equal(watched.state, RUN_WON);
    assert_int_equal(game_hash(watched.game), game_hash(played.game));
    assert_int_equal(stage.exit, STAGE_QUIT);

    run_destroy(&watched);
    run_destroy(&played);
    replay_destroy(&recording);
    level_destroy(&level);
}

TEST(watching_stops_at_the_first_tick_that_differs)
{
    Level level = corridor();
    Replay recording = replay_begin(&level);
    Run played = run_begin(&level, NULL, &recording);
    for (int i = 0; i < 20; i++) {
        run_step(&played, (Input){.held = BUTTON_RIGHT});
    }
    recording.checks.items[6]++;

    Run watched = run_begin(&level, &recording, NULL);
    Stage stage = {.run = &watched};
    pass_frames(&stage, 100);
    assert_int_equal(watched.state, RUN_DIVERGED);
    assert_int_equal(watched.game->tick, 7);
    assert_near(stage_tick_fraction(&stage), 1, 0);

    run_destroy(&watched);
    run_destroy(&played);
    replay_destroy(&recording);
    level_destroy(&level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pause_stops_the_game_and_is_the_only_way_to_quit_by_key),
        cmocka_unit_test(a_recording_ends_at_the_goal_and_watching_it_gives_the_same_game),
        cmocka_unit_test(watching_stops_at_the_first_tick_that_differs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

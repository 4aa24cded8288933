// A fan that follows the mouse or a stick between ticks, and the recordings that this leaves.
#include "base/trig.h"
#include "render/renderer_state.h"
#include "support/driver.h"
#include "support/random_map.h"
#include "support/random_replay.h"
#include "support/scene.h"
#include "support/scratch.h"
#include "support/test.h"

static const double FRAME_SECONDS = 1.0 / 240;

/// In degrees. The devices round an aim to an eighth, and a fan rounds its origin.
static const double AIM_TOLERANCE = 0.1;

static void expect_replay_to_reach(const Replay *replay, const Game *played)
{
    Game *game = game_create(played->level, replay_edition(replay));
    Playback playback = {.replay = replay};
    for (int tick = 0; tick < replay->tick_count; tick++) {
        assert_int_equal(replay_step(&playback, game), PLAYBACK_STEPPED);
    }
    assert_int_equal(game_hash(game), game_hash(played));
    game_destroy(game);
}

/// Returns the number of amendments.
static int amend_and_replay(const Level *level, const Replay *inputs, Random *random)
{
    int amendments = 0;
    Replay recording = {0};
    Stage stage = stage_begin((StageSetup){.level = level, .recording = &recording});
    for (int i = 0; i < inputs->runs.count; i++) {
        for (int tick = 0; tick < inputs->runs.items[i].ticks; tick++) {
            stage_step(&stage, inputs->runs.items[i].input);
            while (random_below(random, 2) == 0) {
                amendments += run_amend_aim(&stage.run, 90 * random_below(random, 4));
            }
        }
    }
    expect_replay_to_reach(&recording, stage.run.game);
    stage_destroy(&stage);
    replay_destroy(&recording);
    return amendments;
}

TEST(a_run_whose_aims_were_amended_replays_tick_for_tick_under_every_edition)
{
    Random random = {.seed = 1};
    int amendments = 0;
    for (int map = 0; map < 40; map++) {
        Level level = random_level(&random, 32, 18, GLYPHS_ALL_SHAPES "-^*", 0.15);
        level.rules = 1 + map % 2;
        Replay inputs = random_replay(&random, 1200);
        amendments += amend_and_replay(&level, &inputs, &random);
        replay_destroy(&inputs);
        level_destroy(&level);
    }
    assert_true(amendments > 1000);
}

/// These rooms have every kind of entity, none of which may look at an aim before it is fired.
TEST(so_does_one_in_each_room_of_the_campaign)
{
    Random random = {.seed = 1};
    Pack pack;
    assert_true(pack_open(&pack, SOURCE_DIR "/maps/campaign", &(Report){0}));
    int amendments = 0;
    for (int i = 0; i < pack.rooms.count; i++) {
        Level level;
        assert_true(map_load(&level, pack.rooms.items[i].path, &(Report){0}));
        Replay inputs = random_replay(&random, 1200);
        amendments += amend_and_replay(&level, &inputs, &random);
        replay_destroy(&inputs);
        level_destroy(&level);
    }
    pack_destroy(&pack);
    assert_true(amendments > 500);
}

typedef struct Range {
    Level level;
    Replay recording;
    App *app;
} Range;

static void show_frame(App *app)
{
    loop_update(app, FRAME_SECONDS);
    assert_true(loop_draw(app, &(Report){0}));
}

static void open_range(Range *range)
{
    *range = (Range){.level = scene_level(ROWS("...........", "...........", "...........",
                                               ".....@.....", "###########")),
                     .app = driver_open()};
    // Few pixels are quick to draw.
    SDL_SetWindowSize(range->app->display.window.handle, 320, 180);
    play_begin(range->app, (StageSetup){.level = &range->level, .recording = &range->recording});
    show_frame(range->app);
}

static void close_range(Range *range)
{
    expect_replay_to_reach(&range->recording, range->app->stage.run.game);
    driver_close(range->app);
    replay_destroy(&range->recording);
    level_destroy(&range->level);
}

static void wait_for_slow_motion(App *app)
{
    // The left stick takes the aim in the first tick that is slow from its start.
    driver_pass_frames(app, LANTERN_TAP_TICKS + 2 + LANTERN_SLOWDOWN);
    assert_true(app->stage.run.game->lantern.slows_time);
}

static void expect_shown_aim(const App *app, double aim)
{
    const Renderer *renderer = app->display.renderer;
    assert_near(trig_turn(renderer->skill.fan.query.aim, aim), 0, AIM_TOLERANCE);
    assert_near(renderer->forecast.future->shot.query.aim, renderer->skill.fan.query.aim, 0);
}

/// The skill has just been let go.
static void expect_shot_as_last_drawn(App *app)
{
    const double shown = app->display.renderer->skill.fan.query.aim;
    const Game *game = app->stage.run.game;
    const int tick = game->tick;
    while (game->tick == tick) {
        show_frame(app);
        assert_near(app->display.renderer->skill.fan.query.aim, shown, 0);
    }
    assert_int_equal(game_count_events(game, EVENT_SHOT), 1);
    assert_near(game->shot.query.aim, shown, 0);
}

/// Whichever frame of a slow tick the button is let go in, and while the player flies.
TEST(the_fan_and_its_forecast_follow_the_mouse_in_every_frame_and_fire_as_drawn)
{
    for (int frames = 13; frames <= 24; frames += 4) {
        Range range;
        open_range(&range);
        App *app = range.app;
        driver_pass_frames(app, 10);
        driver_push_key(SDL_SCANCODE_SPACE, KMOD_NONE, SDL_PRESSED);
        driver_push_button(app, vec2(20, 20), SDL_BUTTON_LEFT, SDL_PRESSED);
        wait_for_slow_motion(app);
        assert_false(app->stage.run.game->player.body.grounded);
        for (int frame = 0; frame < frames; frame++) {
            const Vec2 pixel = {30 + 8 * frame, 10};
            const View view = renderer_view(app->display.renderer);
            driver_push_button(app, pixel, SDL_BUTTON_MIDDLE, SDL_RELEASED);
            show_frame(app);
            const Vec2 origin = app->display.renderer->skill.fan.query.origin;
            expect_shown_aim(app, trig_angle(vec2_sub(view_from_pixels(&view, pixel), origin)));
        }
        driver_push_button(app, vec2(300, 170), SDL_BUTTON_LEFT, SDL_RELEASED);
        expect_shot_as_last_drawn(app);
        close_range(&range);
    }
}

static void push_stick(Uint8 x_axis, double aim)
{
    const Vec2 push = vec2_scale(trig_direction(aim), SDL_JOYSTICK_AXIS_MAX);
    for (Uint8 i = 0; i < 2; i++) {
        driver_push((SDL_Event){.caxis = {SDL_CONTROLLERAXISMOTION, .axis = (Uint8)(x_axis + i),
                                          .value = (Sint16)(i == 0 ? push.x : push.y)}});
    }
}

TEST(so_do_both_sticks_with_an_aim_that_is_toggled)
{
    const Uint8 axes[] = {SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_RIGHTX};
    for (int i = 0; i < COUNT_OF(axes); i++) {
        Range range;
        open_range(&range);
        App *app = range.app;
        app->storage.settings.aim_toggle = true;
        push_stick(axes[i], 270);
        PRESS(app, SDL_SCANCODE_C);
        wait_for_slow_motion(app);
        for (int frame = 0; frame < 17; frame++) {
            push_stick(axes[i], 270 + 2 * frame);
            show_frame(app);
            expect_shown_aim(app, 270 + 2 * frame);
        }
        push_stick(axes[i], 200);
        PRESS(app, SDL_SCANCODE_C);
        expect_shot_as_last_drawn(app);
        close_range(&range);
    }
}

int main(void)
{
    return RUN_TESTS(
        cmocka_unit_test(a_run_whose_aims_were_amended_replays_tick_for_tick_under_every_edition),
        cmocka_unit_test(so_does_one_in_each_room_of_the_campaign),
        IN_SCRATCH(the_fan_and_its_forecast_follow_the_mouse_in_every_frame_and_fire_as_drawn),
        IN_SCRATCH(so_do_both_sticks_with_an_aim_that_is_toggled));
}

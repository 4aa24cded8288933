// The whole main loop, in an offscreen window, with events put in SDL's own queue and no clock.
#include "base/system.h"
#include "support/allocations.h"
#include "support/driver.h"
#include "support/scene.h"
#include "support/scratch.h"
#include "support/test.h"

#define ENTER SDL_SCANCODE_RETURN
#define ESCAPE SDL_SCANCODE_ESCAPE
#define UP SDL_SCANCODE_UP
#define DOWN SDL_SCANCODE_DOWN

static void run_right_until(App *app, const bool *is_done)
{
    driver_push_key(SDL_SCANCODE_RIGHT, KMOD_NONE, SDL_PRESSED);
    for (int i = 0; i < 600 && !*is_done; i++) {
        driver_pass_frames(app, 1);
    }
    driver_push_key(SDL_SCANCODE_RIGHT, KMOD_NONE, SDL_RELEASED);
    assert_true(*is_done);
}

static Level corridor(void)
{
    return scene_level(ROWS("......", ".@..G.", "######"));
}

/// Every room is a corridor.
static App *open_at_title(void)
{
    App *app = driver_open();
    Report report = {0};
    assert_true(title_open(app, &report));
    for (int i = 0; i < app->campaign.rooms.count; i++) {
        level_destroy(&app->campaign.rooms.items[i].level);
        app->campaign.rooms.items[i].level = corridor();
    }
    return app;
}

/// Where the progress through the title's pack is saved.
static ShortText progress_path(void)
{
    App *app = open_at_title();
    ShortText path;
    snprintf(path.chars, sizeof path.chars, "fanlight/%sprogress.json",
             app->campaign.records->subfolder);
    driver_close(app);
    return path;
}

static void expect_screen(App *app, const Screen *screen)
{
    Report report = {0};
    assert_ptr_equal(app_top(app), screen);
    assert_true(loop_draw(app, &report));
}

static void win_room(App *app)
{
    run_right_until(app, &app->stage.run.game->won);
}

TEST(one_key_plays_and_the_next_launch_continues_after_the_last_goal)
{
    const ShortText progress = progress_path();
    App *app = open_at_title();
    expect_screen(app, &TITLE_SCREEN);
    PRESS(app, ENTER);
    win_room(app);
    const int ticks = app->stage.ticks;
    assert_true(system_file_exists(progress.chars));
    driver_pass_frames(app, 150);
    PRESS(app, ENTER);
    assert_ptr_equal(app->campaign.room, &app->campaign.rooms.items[1]);
    driver_close(app);

    app = open_at_title();
    PRESS(app, ENTER);
    assert_ptr_equal(app->campaign.room, &app->campaign.rooms.items[1]);
    PRESS(app, ESCAPE, DOWN, DOWN, DOWN, DOWN, ENTER);
    expect_screen(app, &ROOMS_SCREEN);
    PRESS(app, SDL_SCANCODE_LEFT, ENTER);
    expect_screen(app, &PLAY_SCREEN);
    assert_int_equal(app->campaign.before.best.ticks, ticks);
    assert_int_equal(app->campaign.best_ghost.poses.count, ticks);
    driver_close(app);
}

TEST(a_win_that_could_not_be_saved_is_saved_on_leaving)
{
    App *app = open_at_title();
    PRESS(app, ENTER);
    assert_int_equal(rename("fanlight", "away"), 0);
    win_room(app);
    assert_contains(app->notice.text, "progress.json was not saved");
    const int ticks = app->stage.ticks;
    assert_int_equal(rename("away", "fanlight"), 0);
    driver_close(app);

    app = open_at_title();
    play_room(app, app->campaign.rooms.items);
    assert_int_equal(app->campaign.before.best.ticks, ticks);
    assert_int_equal(app->campaign.best_ghost.poses.count, ticks);
    driver_close(app);
}

TEST(the_last_room_leads_to_the_ending_and_an_assist_marks_its_time)
{
    App *app = open_at_title();
    PRESS(app, UP, UP, ENTER, UP, UP, ENTER);
    expect_screen(app, &OPTIONS_SCREEN);
    assert_true(app->storage.settings.invincible);
    play_room(app, &app->campaign.rooms.items[app->campaign.rooms.count - 1]);
    win_room(app);
    driver_pass_frames(app, 150);
    PRESS(app, ENTER, ENTER);
    expect_screen(app, &ENDING_SCREEN);
    const Totals totals = campaign_totals(&app->campaign);
    assert_true(totals.rooms_done == 1 && totals.assisted);
    driver_pass_frames(app, 100);
    PRESS(app, ENTER);
    expect_screen(app, &TITLE_SCREEN);
    driver_close(app);
}

TEST(options_and_bindings_last_to_the_next_launch)
{
    App *app = open_at_title();
    PRESS(app, UP, UP, ENTER, SDL_SCANCODE_LEFT, UP, ENTER, ENTER, SDL_SCANCODE_K);
    expect_screen(app, &CONTROLS_SCREEN);
    PRESS(app, ESCAPE, ESCAPE, DOWN, ENTER);
    assert_true(app->quits);
    driver_close(app);

    app = driver_open();
    const Settings *settings = &app->storage.settings;
    assert_int_equal(settings->music_volume, settings_default().music_volume - 10);
    assert_int_equal(settings->bindings.controls[DEVICE_KEYBOARD][0][0], SDL_SCANCODE_K);
    driver_close(app);
}

static void tap_pad(App *app, SDL_Joystick *pad, SDL_GameControllerButton button)
{
    for (int state = 1; state >= 0; state--) {
        assert_int_equal(SDL_JoystickSetVirtualButton(pad, button, (Uint8)state), 0);
        loop_update(app, 0);
    }
}

TEST(a_pad_works_the_menus_and_losing_it_pauses)
{
    App *app = open_at_title();
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    const int index = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    loop_update(app, 0);
    tap_pad(app, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    tap_pad(app, pad, SDL_CONTROLLER_BUTTON_A);
    expect_screen(app, &ROOMS_SCREEN);
    tap_pad(app, pad, SDL_CONTROLLER_BUTTON_B);
    tap_pad(app, pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    tap_pad(app, pad, SDL_CONTROLLER_BUTTON_A);
    assert_ptr_equal(app_top(app), &PLAY_SCREEN);
    SDL_JoystickClose(pad);
    assert_int_equal(SDL_JoystickDetachVirtual(index), 0);
    loop_update(app, 0);
    assert_ptr_equal(app_top(app), &PAUSE_SCREEN);
    driver_close(app);
}

TEST(a_level_with_no_file_pauses_when_the_focus_goes_and_saves_no_progress)
{
    Level level = corridor();
    App *app = driver_open();
    play_begin(app, (StageSetup){.level = &level});
    driver_pass_frames(app, 10);
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    driver_pass_frames(app, 10);
    expect_screen(app, &PAUSE_SCREEN);
    assert_int_equal(app->stage.ticks, 10);
    PRESS(app, SDL_SCANCODE_F1, DOWN, DOWN, ENTER);
    assert_true(app->debug && app->stage.ticks == 0);
    win_room(app);
    driver_pass_frames(app, 60);
    expect_screen(app, &RESULT_SCREEN);
    PRESS(app, ENTER);
    assert_int_equal(app->stage.run.state, RUN_GOING);
    driver_close(app);
    level_destroy(&level);
    assert_false(system_file_exists("fanlight/records"));
}

TEST(a_damaged_file_is_told_of_and_no_screen_allocates_in_a_frame)
{
    App *app = open_at_title();
    PRESS(app, ENTER);
    win_room(app);
    driver_close(app);
    scratch_write(progress_path().chars, "{");
    app = open_at_title();
    PRESS(app, ENTER);
    assert_contains(app->notice.text, "damaged");
    expect_screen(app, &PLAY_SCREEN);
    // The result is left out, as it fits the renderer to a new scale: see test_results.c.
    static const Screen *const SCREENS[] = {&TITLE_SCREEN,   &PACKS_SCREEN,    &ROOMS_SCREEN,
                                            &PLAY_SCREEN,    &PAUSE_SCREEN,    &STILL_SCREEN,
                                            &OPTIONS_SCREEN, &CONTROLS_SCREEN, &ENDING_SCREEN};
    for (int i = 0; i < COUNT_OF(SCREENS); i++) {
        app_push(app, SCREENS[i]);
        const int allocations = allocations_so_far();
        driver_pass_frames(app, 3);
        expect_screen(app, SCREENS[i]);
        assert_int_equal(allocations_so_far(), allocations);
        app_pop(app);
    }
    driver_close(app);
}

TEST(with_no_audio_device_the_title_still_has_its_cave)
{
    App *app = driver_open_with_audio("none");
    assert_null(app->audio);
    assert_true(app->cave.width > 0);
    assert_true(title_open(app, &(Report){0}));
    expect_screen(app, &TITLE_SCREEN);
    driver_close(app);
}

int main(void)
{
    return RUN_TESTS(
        IN_SCRATCH(one_key_plays_and_the_next_launch_continues_after_the_last_goal),
        IN_SCRATCH(a_win_that_could_not_be_saved_is_saved_on_leaving),
        IN_SCRATCH(the_last_room_leads_to_the_ending_and_an_assist_marks_its_time),
        IN_SCRATCH(options_and_bindings_last_to_the_next_launch),
        IN_SCRATCH(a_pad_works_the_menus_and_losing_it_pauses),
        IN_SCRATCH(a_level_with_no_file_pauses_when_the_focus_goes_and_saves_no_progress),
        IN_SCRATCH(with_no_audio_device_the_title_still_has_its_cave),
        IN_SCRATCH(a_damaged_file_is_told_of_and_no_screen_allocates_in_a_frame));
}

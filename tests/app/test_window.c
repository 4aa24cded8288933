// What the desktop does to the window: minimising it, and making it fullscreen.
#include "support/driver.h"
#include "support/scene.h"
#include "support/scratch.h"
#include "support/test.h"

enum {
    FRAMES_TO_SETTLE = 30,
};

static Level corridor(void)
{
    return scene_level(ROWS("......", ".@..G.", "######"));
}

static void tell(App *app, SDL_WindowEventID news)
{
    driver_push((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)news}});
    loop_update(app, 0);
}

static bool frame_is_drawn(App *app)
{
    app->timings.draw_ms = 0;
    assert_true(loop_frame(app, window_seconds(), &(Report){0}));
    return app->timings.draw_ms > 0;
}

TEST(a_window_that_cannot_be_seen_pauses_and_is_not_drawn_but_still_quits)
{
    const SDL_WindowEventID ways[][2] = {{SDL_WINDOWEVENT_MINIMIZED, SDL_WINDOWEVENT_RESTORED},
                                         {SDL_WINDOWEVENT_MINIMIZED, SDL_WINDOWEVENT_MAXIMIZED},
                                         {SDL_WINDOWEVENT_HIDDEN, SDL_WINDOWEVENT_SHOWN}};
    Level level = corridor();
    App *app = driver_open();
    for (int i = 0; i < COUNT_OF(ways); i++) {
        play_begin(app, (StageSetup){.level = &level});
        tell(app, ways[i][0]);
        assert_false(frame_is_drawn(app));
        tell(app, ways[i][1]);
        assert_true(frame_is_drawn(app));
        assert_ptr_equal(app_top(app), &PAUSE_SCREEN);
    }
    tell(app, SDL_WINDOWEVENT_MINIMIZED);
    driver_push((SDL_Event){.type = SDL_QUIT});
    assert_false(loop_frame(app, window_seconds(), &(Report){0}));
    driver_close(app);
    level_destroy(&level);
}

TEST(a_replay_holds_off_the_screen_saver_and_waits_while_it_is_minimised)
{
    Level level = corridor();
    Game *game = game_create(&level, level_edition(&level));
    Replay replay = replay_begin(game);
    for (int i = 0; i < 60; i++) {
        replay_record(&replay, game, (Input){0});
    }
    App *app = driver_open();
    play_begin(app, (StageSetup){.level = &level, .watched = &replay});
    driver_pass_frames(app, 5);
    assert_false(SDL_IsScreenSaverEnabled());
    tell(app, SDL_WINDOWEVENT_MINIMIZED);
    driver_pass_frames(app, 20);
    assert_true(SDL_IsScreenSaverEnabled());
    tell(app, SDL_WINDOWEVENT_RESTORED);
    driver_pass_frames(app, 5);
    assert_int_equal(app->stage.ticks, 10);
    driver_close(app);
    replay_destroy(&replay);
    game_destroy(game);
    level_destroy(&level);
}

TEST(the_screen_saver_may_start_in_menus_and_the_editor)
{
    App *app = driver_open();
    assert_true(title_open(app, &(Report){0}));
    const struct {
        SDL_Scancode key;
        const Screen *screen;
        bool may_start;
    } steps[] = {
        {SDL_SCANCODE_F1, &TITLE_SCREEN, true},     {SDL_SCANCODE_RETURN, &PLAY_SCREEN, false},
        {SDL_SCANCODE_ESCAPE, &PAUSE_SCREEN, true}, {SDL_SCANCODE_ESCAPE, &PLAY_SCREEN, false},
        {SDL_SCANCODE_F2, &EDITOR_SCREEN, true},    {SDL_SCANCODE_F5, &PLAYTEST_SCREEN, false},
    };
    for (int i = 0; i < COUNT_OF(steps); i++) {
        PRESS(app, steps[i].key);
        assert_ptr_equal(app_top(app), steps[i].screen);
        assert_int_equal(SDL_IsScreenSaverEnabled(), steps[i].may_start);
    }
    driver_close(app);
}

/// As on X11, SDL learns of nothing but the new size.
static void resize(App *app, int margin)
{
    SDL_Rect display;
    assert_int_equal(SDL_GetDisplayBounds(0, &display), 0);
    SDL_SetWindowSize(app->display.window.handle, display.w - margin, display.h - margin);
    driver_pass_frames(app, FRAMES_TO_SETTLE);
}

TEST(the_option_follows_the_desktops_fullscreen_and_is_saved)
{
    App *app = driver_open();
    assert_true(title_open(app, &(Report){0}));
    const Settings *settings = &app->storage.settings;
    resize(app, 20);
    assert_false(settings->fullscreen);
    resize(app, 0);
    assert_true(settings->fullscreen);
    resize(app, 20);
    assert_false(settings->fullscreen);

    resize(app, 0);
    app_push(app, &OPTIONS_SCREEN);
    PRESS(app, SDL_SCANCODE_LEFT);
    driver_pass_frames(app, FRAMES_TO_SETTLE);
    assert_true(settings->fullscreen && settings->music_volume < settings_default().music_volume);
    PRESS(app, SDL_SCANCODE_F11);
    driver_pass_frames(app, FRAMES_TO_SETTLE);
    assert_false(settings->fullscreen);
    PRESS(app, SDL_SCANCODE_ESCAPE);

    resize(app, 20);
    resize(app, 0);
    driver_close(app);
    app = driver_open();
    assert_true(app->storage.settings.fullscreen);
    driver_close(app);
}

TEST(the_option_follows_a_desktop_that_tells_sdl_of_the_end_of_fullscreen)
{
    App *app = driver_open();
    assert_true(title_open(app, &(Report){0}));
    PRESS(app, SDL_SCANCODE_F11);
    driver_pass_frames(app, FRAMES_TO_SETTLE);
    assert_true(app->storage.settings.fullscreen);
    assert_int_equal(SDL_SetWindowFullscreen(app->display.window.handle, 0), 0);
    driver_pass_frames(app, FRAMES_TO_SETTLE);
    assert_false(app->storage.settings.fullscreen);
    driver_close(app);
}

int main(void)
{
    return RUN_TESTS(
        IN_SCRATCH(a_window_that_cannot_be_seen_pauses_and_is_not_drawn_but_still_quits),
        IN_SCRATCH(a_replay_holds_off_the_screen_saver_and_waits_while_it_is_minimised),
        IN_SCRATCH(the_screen_saver_may_start_in_menus_and_the_editor),
        IN_SCRATCH(the_option_follows_the_desktops_fullscreen_and_is_saved),
        IN_SCRATCH(the_option_follows_a_desktop_that_tells_sdl_of_the_end_of_fullscreen));
}

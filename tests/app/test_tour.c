// The tour's screen, in the whole game. Its steps are tested in render/test_tour_steps.c.
#include "render/tour/tour.h"
#include "support/driver.h"
#include "support/scratch.h"
#include "support/test.h"

#define DOWN SDL_SCANCODE_DOWN
#define ENTER SDL_SCANCODE_RETURN
#define ESCAPE SDL_SCANCODE_ESCAPE
#define F3 SDL_SCANCODE_F3
#define LEFT SDL_SCANCODE_LEFT
#define RIGHT SDL_SCANCODE_RIGHT
#define UP SDL_SCANCODE_UP

static App *open_title(void)
{
    App *app = driver_open();
    SDL_SetWindowSize(app->display.window.handle, 640, 360);
    assert_true(title_open(app, &(Report){0}));
    return app;
}

static App *open_room(void)
{
    scratch_write("room.json", "{\"tiles\": [\"........\", \"@..#...G\"]}");
    App *app = open_title();
    driver_push_drop("room.json");
    driver_pass_frames(app, 1);
    return app;
}

static void expect_screen(App *app, const Screen *screen)
{
    assert_ptr_equal(app_top(app), screen);
    assert_true(loop_draw(app, &(Report){0}));
}

static void expect_step(App *app, Topic topic, int step)
{
    expect_screen(app, &TOUR_SCREEN);
    assert_int_equal(app->tour->topic, topic);
    assert_int_equal(app->tour->step, step);
}

static void click(App *app, double x, double y)
{
    driver_push_button(app, vec2(x, y), SDL_BUTTON_LEFT, SDL_PRESSED);
    driver_push_button(app, vec2(x, y), SDL_BUTTON_LEFT, SDL_RELEASED);
    driver_pass_frames(app, 1);
}

TEST(the_title_leads_through_the_tour_to_the_playground_and_back)
{
    App *app = open_title();
    PRESS(app, DOWN, DOWN, DOWN, DOWN, ENTER);
    assert_string_equal(app->stage.run.game->level->name, "Playground");
    assert_false(app->tour->is_turned);
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
        for (int step = 0, count = app->tour->step_count; step < count; step++) {
            expect_step(app, topic, step);
            PRESS(app, ENTER);
        }
    }
    expect_screen(app, &PLAY_SCREEN);
    const double x = app->stage.run.game->player.body.position.x;
    driver_push_key(LEFT, 0, SDL_PRESSED);
    driver_pass_frames(app, 10);
    driver_push_key(LEFT, 0, SDL_RELEASED);
    assert_true(app->stage.run.game->player.body.position.x < x);
    PRESS(app, ESCAPE, UP, UP, ENTER);
    expect_screen(app, &TITLE_SCREEN);
    driver_close(app);
}

TEST(keys_and_the_mouse_turn_steps_and_topics)
{
    App *app = open_room();
    PRESS(app, F3, LEFT, RIGHT, RIGHT, LEFT);
    expect_step(app, TOPIC_AREAS, 1);
    PRESS(app, DOWN, DOWN, UP);
    expect_step(app, TOPIC_EDGES, 0);
    PRESS(app, LEFT);
    expect_step(app, TOPIC_AREAS, app->tour->step_count - 1);

    click(app, 480, 10);
    expect_step(app, TOPIC_ATLAS, 0);
    click(app, 320, 150);
    driver_push((SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = -1}});
    driver_pass_frames(app, 1);
    expect_step(app, TOPIC_ATLAS, 2);
    click(app, 10, 320);
    expect_step(app, TOPIC_ATLAS, 1);
    click(app, 605, 283);
    expect_step(app, TOPIC_ATLAS, app->tour->step_count - 1);

    // A held key repeats, and stops at the very end.
    driver_push_key(RIGHT, 0, SDL_PRESSED);
    driver_pass_frames(app, 300);
    expect_step(app, TOPIC_CAST, app->tour->step_count - 1);
    driver_close(app);
}

TEST(play_stands_still_meanwhile_and_goes_on_as_it_was)
{
    App *app = open_room();
    driver_push_key(SDL_SCANCODE_SPACE, 0, SDL_PRESSED);
    driver_pass_frames(app, 5);
    const Hash hash = game_hash(app->stage.run.game);
    const int ticks = app->stage.ticks;
    const double seconds = app->stage.seconds;
    PRESS(app, F3, DOWN, DOWN, RIGHT);
    // Even a new save of the map waits.
    scratch_write("room.json", "{\"tiles\": [\"@.G\"]}");
    driver_pass_frames(app, 120);
    assert_true(game_hash(app->stage.run.game) == hash);
    assert_int_equal(app->stage.ticks, ticks);
    assert_near(app->stage.seconds, seconds, 0);
    PRESS(app, F3);
    expect_screen(app, &PLAY_SCREEN);
    assert_null(app->tour);
    driver_pass_frames(app, 120);
    assert_true(app->stage.ticks > ticks);
    assert_int_equal(app->stage.run.game->terrain.width, 3);
    driver_close(app);
}

TEST(it_opens_from_the_pause_menu_and_a_play_test_but_not_by_a_bound_key)
{
    App *app = open_room();
    PRESS(app, ESCAPE, F3);
    expect_step(app, TOPIC_AREAS, 0);
    PRESS(app, ESCAPE);
    expect_screen(app, &PAUSE_SCREEN);

    PRESS(app, SDL_SCANCODE_F2, SDL_SCANCODE_F5, F3);
    const int ticks = app->stage.ticks;
    driver_pass_frames(app, 10);
    expect_step(app, TOPIC_AREAS, 0);
    assert_int_equal(app->stage.ticks, ticks);
    PRESS(app, ESCAPE);
    assert_true(app_top(app)->is_play);
    PRESS(app, F3, SDL_SCANCODE_F5);
    expect_screen(app, &EDITOR_SCREEN);

    PRESS(app, SDL_SCANCODE_F2);
    assert_true(bindings_assign(&app->storage.settings.bindings, DEVICE_KEYBOARD, 0, 0, F3));
    PRESS(app, F3);
    expect_screen(app, &PLAY_SCREEN);
    driver_close(app);
}

static void press_pad(App *app, SDL_Joystick *pad, SDL_GameControllerButton button)
{
    SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
    driver_pass_frames(app, 1);
    SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED);
    driver_pass_frames(app, 1);
}

TEST(a_pad_opens_it_only_from_the_pause_menu)
{
    App *app = open_room();
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                                   SDL_CONTROLLER_AXIS_MAX, 15, 0));
    assert_non_null(pad);
    driver_pass_frames(app, 1);
    press_pad(app, pad, SDL_CONTROLLER_BUTTON_Y);
    expect_screen(app, &PLAY_SCREEN);
    press_pad(app, pad, SDL_CONTROLLER_BUTTON_START);
    press_pad(app, pad, SDL_CONTROLLER_BUTTON_Y);
    press_pad(app, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    press_pad(app, pad, SDL_CONTROLLER_BUTTON_A);
    expect_step(app, TOPIC_EDGES, 1);
    press_pad(app, pad, SDL_CONTROLLER_BUTTON_B);
    expect_screen(app, &PAUSE_SCREEN);
    SDL_JoystickClose(pad);
    driver_close(app);
}

int main(void)
{
    return RUN_TESTS(
        IN_SCRATCH(the_title_leads_through_the_tour_to_the_playground_and_back),
        IN_SCRATCH(keys_and_the_mouse_turn_steps_and_topics),
        IN_SCRATCH(a_pad_opens_it_only_from_the_pause_menu),
        IN_SCRATCH(play_stands_still_meanwhile_and_goes_on_as_it_was),
        IN_SCRATCH(it_opens_from_the_pause_menu_and_a_play_test_but_not_by_a_bound_key));
}

// The whole main loop, in an offscreen window, with events put in SDL's own queue.
#include <SDL.h>

#include "app/app.h"
#include "support/scene.h"
#include "support/test.h"

static void push_tap(SDL_Scancode key)
{
    SDL_Event down = {.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym.scancode = key}};
    SDL_Event up = {.key = {.type = SDL_KEYUP, .state = SDL_RELEASED, .keysym.scancode = key}};
    assert_int_equal(SDL_PushEvent(&down), 1);
    assert_int_equal(SDL_PushEvent(&up), 1);
}

TEST(keys_skip_a_map_and_quit_the_next_and_the_debug_view_stays_on)
{
    App app = {0};
    Report report = {0};
    assert_true(display_open(&app.display, WINDOW_OFFSCREEN, &report));
    Level level = scene_level(ROWS("....", ".@..", "####"));
    Run run = run_begin(&level, NULL, NULL);

    push_tap(SDL_SCANCODE_F1);
    push_tap(SDL_SCANCODE_ESCAPE);
    push_tap(SDL_SCANCODE_N);
    push_tap(SDL_SCANCODE_ESCAPE);
    push_tap(SDL_SCANCODE_Q);
    assert_int_equal(app_show(&app, &run, SEQUEL_NEXT_MAP, &report), STAGE_ONWARD);
    assert_int_equal(app_show(&app, &run, SEQUEL_AGAIN, &report), STAGE_QUIT);
    assert_true(app.debug);

    assert_int_equal(SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT}), 1);
    assert_int_equal(app_show(&app, &run, SEQUEL_AGAIN, &report), STAGE_QUIT);
    assert_true(report_flush(&report));

    run_destroy(&run);
    level_destroy(&level);
    display_close(&app.display);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_skip_a_map_and_quit_the_next_and_the_debug_view_stays_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

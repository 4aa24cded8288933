#include "support/driver.h"

#include <stdlib.h>

#include "support/test.h"

App *driver_open(void)
{
    return driver_open_with_audio("dummy");
}

App *driver_open_with_audio(const char *audio_driver)
{
    assert_non_null(getenv("FANLIGHT_SAVES"));
    assert_false(SDL_setenv("SDL_AUDIODRIVER", audio_driver, 1));
    App *app = memory_alloc(1, sizeof *app);
    Report report = {0};
    assert_true(app_open(app, WINDOW_OFFSCREEN, &report));
    assert_true(report_flush(&report));
    return app;
}

void driver_close(App *app)
{
    app_close(app);
    free(app);
}

void driver_push(SDL_Event event)
{
    assert_int_equal(SDL_PushEvent(&event), 1);
}

void driver_push_drop(const char *path)
{
    SDL_Event event = {.drop.type = SDL_DROPFILE};
    assert_true(SDL_asprintf(&event.drop.file, "%s", path) > 0); // The main loop releases it.
    driver_push(event);
}

void driver_push_key(SDL_Scancode key, Uint16 mod, Uint8 state)
{
    const SDL_Keysym keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key), .mod = mod};
    const Uint32 type = state == SDL_PRESSED ? SDL_KEYDOWN : SDL_KEYUP;
    driver_push((SDL_Event){.key = {.type = type, .state = state, .keysym = keysym}});
}

void driver_press(App *app, const SDL_Scancode *keys)
{
    for (; *keys != SDL_SCANCODE_UNKNOWN; keys++) {
        driver_push_key(*keys, KMOD_NONE, SDL_PRESSED);
        driver_push_key(*keys, KMOD_NONE, SDL_RELEASED);
    }
    loop_update(app, 0);
}

void driver_push_button(const App *app, Vec2 pixel, Uint8 button, Uint8 state)
{
    const Uint32 id = SDL_GetWindowID(app->display.window.handle);
    const Uint32 type = state == SDL_PRESSED ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
    const int x = (int)pixel.x;
    const int y = (int)pixel.y;
    driver_push(
        (SDL_Event){.motion = {SDL_MOUSEMOTION, .windowID = id, .x = x, .y = y, .xrel = 1}});
    driver_push((SDL_Event){
        .button = {type, .windowID = id, .button = button, .state = state, .x = x, .y = y}});
}

void driver_pass_frames(App *app, int frames)
{
    for (int i = 0; i < frames; i++) {
        loop_update(app, TICK_SECONDS * (1 + 1e-9));
    }
}

#include "support/desk.h"

#include <stdlib.h>

#include "support/scene.h"

int desk_open(void **fixture)
{
    Desk *desk = *fixture = memory_alloc(1, sizeof *desk);
    Report report = {0};
    if (!window_open(&desk->window, WINDOW_OFFSCREEN, &report)) {
        return !report_flush(&report);
    }
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // The window never has the focus.
    SDL_SetWindowSize(desk->window.handle, 640, 360);
    desk->settings = settings_default();
    desk->devices = devices_create(&desk->settings);
    desk->game = scene_begin(ROWS("#.........#", "#.........#", "#....@....#", "###########"));
    desk->view = (View){.scale = 20, .size = {640, 360}};
    return 0;
}

int desk_close(void **fixture)
{
    Desk *desk = *fixture;
    scene_end(desk->game);
    devices_destroy(desk->devices);
    window_close(&desk->window);
    free(desk);
    return 0;
}

Input desk_tick(Desk *desk)
{
    const Input input = devices_take_input(desk->devices, desk->game, desk->view);
    game_step(desk->game, input);
    for (int i = 0; i < desk->game->events.count; i++) {
        desk->shots += desk->game->events.items[i].kind == EVENT_SHOT;
    }
    return input;
}

Input desk_ticks(Desk *desk, int count)
{
    for (int i = 1; i < count; i++) {
        desk_tick(desk);
    }
    return desk_tick(desk);
}

Action desk_key(Desk *desk, SDL_Scancode key, Uint8 state)
{
    const Uint32 type = state == SDL_PRESSED ? SDL_KEYDOWN : SDL_KEYUP;
    return devices_handle(desk->devices,
                          &(SDL_Event){.key = {type, .state = state, .keysym.scancode = key}});
}

Action desk_tap(Desk *desk, SDL_Scancode key)
{
    const Action action = desk_key(desk, key, SDL_PRESSED);
    desk_key(desk, key, SDL_RELEASED);
    return action;
}

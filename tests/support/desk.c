#include "support/desk.h"

#include <stdlib.h>

#include "support/scene.h"

int desk_open(void **fixture)
{
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // The window never has the focus.
    if (SDL_VideoInit("offscreen") != 0) {
        return -1;
    }
    Desk *desk = *fixture = memory_alloc(1, sizeof *desk);
    desk->settings = settings_default();
    desk->window = SDL_CreateWindow("", 0, 0, 640, 360, SDL_WINDOW_HIDDEN);
    desk->devices = devices_create(&desk->settings);
    desk->game = scene_begin(ROWS("#.........#", "#.........#", "#....@....#", "###########"));
    desk->view = (View){.scale = 20, .size = {640, 360}};
    return desk->window != NULL ? 0 : -1;
}

int desk_close(void **fixture)
{
    Desk *desk = *fixture;
    scene_end(desk->game);
    devices_destroy(desk->devices);
    SDL_DestroyWindow(desk->window);
    SDL_VideoQuit();
    SDL_Quit();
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

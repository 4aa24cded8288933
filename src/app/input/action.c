#include "app/input/action.h"

#include <SDL_scancode.h>

#include "base/scalar.h"

/// These come before the bindings, so that no choice of bindings locks the player out of a menu.
static const struct {
    Action action;
    Control controls[DEVICE_KIND_COUNT];
} FIXED[] = {
    {ACTION_UP, {SDL_SCANCODE_UP, PAD_UP}},
    {ACTION_DOWN, {SDL_SCANCODE_DOWN, PAD_DOWN}},
    {ACTION_LEFT, {SDL_SCANCODE_LEFT, PAD_LEFT}},
    {ACTION_RIGHT, {SDL_SCANCODE_RIGHT, PAD_RIGHT}},
    {ACTION_CONFIRM, {SDL_SCANCODE_RETURN, PAD_A}},
    {ACTION_CONFIRM, {SDL_SCANCODE_KP_ENTER}},
    {ACTION_CONFIRM, {SDL_SCANCODE_SPACE}},
    {ACTION_BACK, {SDL_SCANCODE_BACKSPACE, PAD_B}},
    {ACTION_ERASE, {SDL_SCANCODE_DELETE, PAD_X}},
    {ACTION_PAUSE, {SDL_SCANCODE_ESCAPE}},
    {ACTION_DEBUG, {SDL_SCANCODE_F1}},
    {ACTION_EDIT, {SDL_SCANCODE_F2}},
    {ACTION_FULLSCREEN, {SDL_SCANCODE_F11}},
};

Action action_of_direction(Buttons button)
{
    switch (button) {
    case BUTTON_UP:
        return ACTION_UP;
    case BUTTON_DOWN:
        return ACTION_DOWN;
    case BUTTON_LEFT:
        return ACTION_LEFT;
    case BUTTON_RIGHT:
        return ACTION_RIGHT;
    default:
        return ACTION_NONE;
    }
}

Action action_of_control(const Bindings *bindings, DeviceKind device, Control control)
{
    for (int i = 0; i < COUNT_OF(FIXED) && control != CONTROL_NONE; i++) {
        if (FIXED[i].controls[device] == control) {
            return FIXED[i].action;
        }
    }
    const Buttons button = bindings_buttons(bindings, device, control);
    if (button == BUTTON_RETRY) {
        return ACTION_RETRY;
    }
    return button == BUTTON_JUMP ? ACTION_CONFIRM : action_of_direction(button);
}

Control action_control(DeviceKind device, Action action)
{
    for (int i = 0; i < COUNT_OF(FIXED); i++) {
        if (FIXED[i].action == action) {
            return FIXED[i].controls[device];
        }
    }
    return CONTROL_NONE;
}

#include "game/input.h"

const char *const BUTTON_NAMES[BUTTON_COUNT] = {
    "left", "right", "up", "down", "jump", "dash", "skill", "narrow", "widen", "retry",
};

static int axis(Buttons held, Buttons negative, Buttons positive)
{
    return ((held & positive) != 0) - ((held & negative) != 0);
}

Controls input_controls(Input input, Buttons held_before)
{
    return (Controls){
        .held = input.held,
        .pressed = input.held & ~held_before,
        .x = axis(input.held, BUTTON_LEFT, BUTTON_RIGHT),
        .y = axis(input.held, BUTTON_UP, BUTTON_DOWN),
        .dial = axis(input.held, BUTTON_NARROW, BUTTON_WIDEN),
        .has_aim = input.has_aim,
        .aim = input.aim,
    };
}

// All that the simulation learns from outside in one tick.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    BUTTON_LEFT = 1 << 0,
    BUTTON_RIGHT = 1 << 1,
    BUTTON_UP = 1 << 2,
    BUTTON_DOWN = 1 << 3,
    BUTTON_JUMP = 1 << 4,
    BUTTON_DASH = 1 << 5,
    BUTTON_SKILL = 1 << 6,
    BUTTON_NARROW = 1 << 7,
    BUTTON_WIDEN = 1 << 8,
    BUTTON_RETRY = 1 << 9,
    BUTTON_COUNT = 10,

    BUTTONS_SIDEWAYS = BUTTON_LEFT | BUTTON_RIGHT,
    BUTTONS_DIRECTIONS = BUTTONS_SIDEWAYS | BUTTON_UP | BUTTON_DOWN,
};
typedef unsigned Buttons;

/// The name of button `1 << i`, as replays spell it.
extern const char *const BUTTON_NAMES[BUTTON_COUNT];

typedef struct Input {
    Buttons held;
    bool has_aim;    ///< A mouse or stick gives the aim; otherwise the direction buttons do.
    double aim;      ///< Degrees.
    bool invincible; ///< An assist: nothing but being crushed kills. As input, replays keep it.
} Input;

/// An Input as the rules read it, beside the tick before.
typedef struct Controls {
    Buttons held, pressed;
    int x, y; ///< -1, 0 or 1. Opposite buttons cancel.
    int dial; ///< The same for narrow and widen.
    bool has_aim;
    double aim;
} Controls;

Controls input_controls(Input input, Buttons held_before);

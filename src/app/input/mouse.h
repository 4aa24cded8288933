// The mouse: where it points, whether it gives the aim, and its wheel.
#pragma once

#include <SDL_events.h>

#include "game/input.h"
#include "render/view.h"

/// All zeroes is a mouse that has not moved.
typedef struct Mouse {
    /// As shares of the window's size, which hold at any density of pixels.
    Vec2 position;
    bool is_down;     ///< The left button.
    bool aims;        ///< Until mouse_yield.
    Vec2 travel;      ///< In points, since it gave up the aim.
    int wheel_ticks;  ///< Of widening that are owed, or of narrowing if negative.
    bool wheel_rests; ///< The last tick ended a notch.
} Mouse;

/// Follows the pointer. If `may_aim`, more than a nudge also takes the aim.
void mouse_move(Mouse *mouse, const SDL_MouseMotionEvent *event, bool may_aim);

/// Follows the left button. A press takes the aim.
void mouse_click(Mouse *mouse, const SDL_MouseButtonEvent *event);

void mouse_scroll(Mouse *mouse, const SDL_MouseWheelEvent *event);

/// Gives up the aim to another device.
void mouse_yield(Mouse *mouse);

/// Returns the button that the wheel holds for a tick as long as `real_ticks` at full speed, or 0.
Buttons mouse_take_wheel(Mouse *mouse, int real_ticks);

/// The pointer, in the pixels of a frame that fills the window.
Vec2 mouse_pixel(const Mouse *mouse, Size frame);

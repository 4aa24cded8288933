#include "app/input/mouse.h"

#include <stdlib.h>

enum {
    NUDGE_POINTS = 12, ///< A bumped desk moves the pointer no further.
    TICKS_PER_NOTCH = 6,
    MAX_NOTCHES = 5, ///< That may wait. More would play out too late to be meant.
};

static void place(Mouse *mouse, Uint32 window_id, int x, int y)
{
    SDL_Window *window = SDL_GetWindowFromID(window_id);
    if (window != NULL) {
        Size size = {0};
        SDL_GetWindowSize(window, &size.width, &size.height);
        mouse->position =
            vec2((double)x / int_max(size.width, 1), (double)y / int_max(size.height, 1));
    }
}

void mouse_move(Mouse *mouse, const SDL_MouseMotionEvent *event, bool may_aim)
{
    place(mouse, event->windowID, event->x, event->y);
    if (may_aim) {
        mouse->travel = vec2_add(mouse->travel, vec2(event->xrel, event->yrel));
        mouse->aims |= vec2_length(mouse->travel) > NUDGE_POINTS;
    }
}

void mouse_click(Mouse *mouse, const SDL_MouseButtonEvent *event)
{
    place(mouse, event->windowID, event->x, event->y);
    mouse->is_down = event->state == SDL_PRESSED;
    mouse->aims |= mouse->is_down;
}

void mouse_scroll(Mouse *mouse, const SDL_MouseWheelEvent *event)
{
    const int most = MAX_NOTCHES * TICKS_PER_NOTCH;
    const int ticks = int_clamp(event->y, -MAX_NOTCHES, MAX_NOTCHES) * TICKS_PER_NOTCH;
    const bool turns_back = ticks * mouse->wheel_ticks < 0;
    mouse->wheel_ticks = int_clamp(ticks + (turns_back ? 0 : mouse->wheel_ticks), -most, most);
}

void mouse_yield(Mouse *mouse)
{
    mouse->aims = false;
    mouse->travel = vec2(0, 0);
}

Buttons mouse_take_wheel(Mouse *mouse, int real_ticks)
{
    // Each notch is a tap of its own, so the button is let go for a tick after it.
    const int rest_of_notch = (abs(mouse->wheel_ticks) - 1) % TICKS_PER_NOTCH + 1;
    const int taken =
        mouse->wheel_rests ? 0 : real_sign(mouse->wheel_ticks) * int_min(rest_of_notch, real_ticks);
    mouse->wheel_ticks -= taken;
    mouse->wheel_rests = taken != 0 && mouse->wheel_ticks % TICKS_PER_NOTCH == 0;
    return (taken > 0 ? BUTTON_WIDEN : 0U) | (taken < 0 ? BUTTON_NARROW : 0U);
}

Vec2 mouse_pixel(const Mouse *mouse, Size frame)
{
    return vec2(mouse->position.x * frame.width, mouse->position.y * frame.height);
}

#include "app/input/devices_state.h"

#include <stdlib.h>
#include <string.h>

static const double REPEAT_DELAY = 0.35;
static const double REPEAT_INTERVAL = 0.09;
static const double CAPTURE_SECONDS = 6;

Devices *devices_create(Settings *settings)
{
    Devices *devices = memory_alloc(1, sizeof *devices);
    devices->settings = settings;
    devices->pad = pad_open();
    return devices;
}

void devices_destroy(Devices *devices)
{
    if (devices != NULL) {
        pad_close(&devices->pad);
        free(devices);
    }
}

void devices_capture(Devices *devices, DeviceKind device, int button, int slot)
{
    devices->capture = (Capture){CAPTURE_SECONDS, device, button, slot};
    devices->captured = (Captured){CONTROL_NONE, -1};
    devices->repeat = (Repeat){0};
}

bool devices_is_capturing(const Devices *devices)
{
    return devices->capture.seconds_left > 0;
}

Captured devices_captured(const Devices *devices)
{
    return devices->captured;
}

static Action end_capture(Devices *devices, bool is_bound)
{
    devices->capture = (Capture){0};
    return is_bound ? ACTION_BOUND : ACTION_NOT_BOUND;
}

/// Passes on an action that nothing can be bound to, or lets it call off a capture.
static Action unless_capturing(Devices *devices, Action action)
{
    devices->repeat = (Repeat){0};
    return devices_is_capturing(devices) ? end_capture(devices, false) : action;
}

static Action capture_control(Devices *devices, DeviceKind device, Control control, Action action)
{
    const Capture *capture = &devices->capture;
    Bindings *bindings = &devices->settings->bindings;
    if (device == capture->device && action != ACTION_PAUSE) {
        devices->captured = (Captured){control, bindings_find(bindings, device, control)};
        return end_capture(
            devices, bindings_assign(bindings, device, capture->button, capture->slot, control));
    }
    const bool calls_off = action == ACTION_PAUSE || action == ACTION_BACK;
    return calls_off ? end_capture(devices, false) : ACTION_NONE;
}

/// Passes on the action of a new press. A direction will repeat, and any action ends an old repeat.
static Action start_repeat(Devices *devices, Action action, DeviceKind device, Control control)
{
    if (action >= ACTION_UP && action <= ACTION_RIGHT) {
        devices->repeat = (Repeat){action, device, control, REPEAT_DELAY};
    } else if (action != ACTION_NONE) {
        devices->repeat = (Repeat){0};
    }
    return action;
}

static Action press(Devices *devices, DeviceKind device, Control control)
{
    const Bindings *bindings = &devices->settings->bindings;
    const Action action = action_of_control(bindings, device, control);
    devices->used_last = device;
    if (devices_is_capturing(devices)) {
        return capture_control(devices, device, control, action);
    }
    devices->held[device][control] = true;
    const bool shoots = bindings_buttons(bindings, device, control) == BUTTON_SKILL;
    devices->is_shooting |= shoots;
    if (shoots || device == DEVICE_PAD) {
        mouse_yield(&devices->mouse);
    }
    return start_repeat(devices, action, device, control);
}

static Action interrupt(Devices *devices)
{
    memset(devices->held, 0, sizeof devices->held);
    pad_release(&devices->pad);
    devices->mouse.is_down = false;
    devices->mouse.wheel_ticks = 0;
    devices->latch = (Latch){0};
    devices->keeps_aim = true;
    devices->stick_direction = 0;
    devices->repeat = (Repeat){0};
    devices->capture = (Capture){0};
    return ACTION_INTERRUPT;
}

static Action handle_key(Devices *devices, const SDL_KeyboardEvent *event)
{
    const Control key = (Control)event->keysym.scancode;
    if (event->state == SDL_RELEASED) {
        devices->held[DEVICE_KEYBOARD][key] = false;
        return ACTION_NONE;
    }
    return event->repeat ? ACTION_NONE : press(devices, DEVICE_KEYBOARD, key);
}

static Action handle_mouse_button(Devices *devices, const SDL_MouseButtonEvent *event)
{
    if (event->button == SDL_BUTTON_LEFT) {
        mouse_click(&devices->mouse, event);
    }
    if (event->state == SDL_RELEASED) {
        return ACTION_NONE;
    }
    devices->used_last = DEVICE_KEYBOARD;
    const Action other = event->button == SDL_BUTTON_RIGHT ? ACTION_BACK : ACTION_NONE;
    return unless_capturing(devices, event->button == SDL_BUTTON_LEFT ? ACTION_CLICK : other);
}

static Action handle_motion(Devices *devices, const SDL_MouseMotionEvent *event)
{
    mouse_move(&devices->mouse, event, !devices->is_shooting);
    if (devices->mouse.aims) {
        devices->used_last = DEVICE_KEYBOARD;
    }
    // A window that opens under a resting pointer is told of it as a move of no length.
    const bool has_moved = event->xrel != 0 || event->yrel != 0;
    return has_moved && !devices_is_capturing(devices) ? ACTION_POINT : ACTION_NONE;
}

static Action follow_stick(Devices *devices)
{
    const Buttons last = devices->stick_direction;
    devices->stick_direction = pad_menu_direction(&devices->pad, last);
    if (devices->stick_direction == last || devices_is_capturing(devices)) {
        return ACTION_NONE;
    }
    const Action action = action_of_direction(devices->stick_direction);
    return start_repeat(devices, action, DEVICE_PAD, CONTROL_NONE);
}

static Action handle_pad(Devices *devices, const SDL_Event *event)
{
    const PadNews news = pad_handle(&devices->pad, event);
    for (Control control = 0; control < PAD_CONTROL_END; control++) {
        devices->held[DEVICE_PAD][control] &= devices->pad.down[control];
    }
    switch (news.kind) {
    case PAD_NEWS_PRESSED:
        return press(devices, DEVICE_PAD, news.control);
    case PAD_NEWS_START:
        devices->used_last = DEVICE_PAD;
        return unless_capturing(devices, ACTION_PAUSE);
    case PAD_NEWS_LOST:
        devices->used_last = DEVICE_KEYBOARD;
        return interrupt(devices);
    case PAD_NEWS_PUSHED:
        devices->used_last = DEVICE_PAD;
        mouse_yield(&devices->mouse);
        break;
    case PAD_NEWS_NONE:
        break;
    }
    return follow_stick(devices);
}

static bool takes_player_away(const SDL_WindowEvent *event)
{
    return event->event == SDL_WINDOWEVENT_FOCUS_LOST ||
           event->event == SDL_WINDOWEVENT_MINIMIZED || event->event == SDL_WINDOWEVENT_HIDDEN;
}

static Action dispatch(Devices *devices, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return handle_key(devices, &event->key);
    case SDL_MOUSEMOTION:
        return handle_motion(devices, &event->motion);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return handle_mouse_button(devices, &event->button);
    case SDL_MOUSEWHEEL:
        mouse_scroll(&devices->mouse, &event->wheel);
        return ACTION_NONE;
    case SDL_WINDOWEVENT:
        return takes_player_away(&event->window) ? interrupt(devices) : ACTION_NONE;
    default:
        return handle_pad(devices, event);
    }
}

Action devices_handle(Devices *devices, const SDL_Event *event)
{
    const Action action = dispatch(devices, event);
    devices_update_latch(devices);
    return action;
}

Action devices_repeat(Devices *devices, double seconds)
{
    if (devices_is_capturing(devices)) {
        devices->capture.seconds_left -= seconds;
        return devices_is_capturing(devices) ? ACTION_NONE : end_capture(devices, false);
    }
    Repeat *repeat = &devices->repeat;
    const bool is_held = repeat->control == CONTROL_NONE
                             ? devices->stick_direction != 0
                             : devices->held[repeat->device][repeat->control];
    repeat->seconds_left -= seconds;
    if (!is_held || repeat->seconds_left > 0) {
        return ACTION_NONE;
    }
    repeat->seconds_left = REPEAT_INTERVAL;
    return repeat->action;
}

Buttons devices_held(const Devices *devices)
{
    return devices->latch.held;
}

Vec2 devices_pointer(const Devices *devices, Size frame)
{
    return mouse_pixel(&devices->mouse, frame);
}

bool devices_pointer_is_down(const Devices *devices)
{
    return devices->mouse.is_down;
}

bool devices_keeps_aim(const Devices *devices)
{
    return devices->keeps_aim;
}

bool devices_mouse_aims(const Devices *devices)
{
    return devices->mouse.aims;
}

DeviceKind devices_used_last(const Devices *devices)
{
    return devices->used_last;
}

bool devices_has_pad(const Devices *devices)
{
    return devices->pad.open_count > 0;
}

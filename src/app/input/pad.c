#include "app/input/pad.h"

#include <SDL.h>

// Shares of a full push. Whatever is on needs SLACK less to stay on, so that a trembling thumb
// does not press it twice.
static const double DEAD_ZONE = 0.3;
static const double FIRM_PUSH = 0.5;
static const double TRIGGER_PULL = 0.3;
static const double SLACK = 0.08;

// Shares of the stick's length. Up and down need more, so that a run does not drop off a platform.
static const double SIDEWAYS_SHARE = 0.4;
static const double UPRIGHT_SHARE = 0.55;

static const SDL_GameControllerButton BUTTONS[PAD_CONTROL_END] = {
    [PAD_A] = SDL_CONTROLLER_BUTTON_A,
    [PAD_B] = SDL_CONTROLLER_BUTTON_B,
    [PAD_X] = SDL_CONTROLLER_BUTTON_X,
    [PAD_Y] = SDL_CONTROLLER_BUTTON_Y,
    [PAD_BACK] = SDL_CONTROLLER_BUTTON_BACK,
    [PAD_LEFT_STICK] = SDL_CONTROLLER_BUTTON_LEFTSTICK,
    [PAD_RIGHT_STICK] = SDL_CONTROLLER_BUTTON_RIGHTSTICK,
    [PAD_LEFT_SHOULDER] = SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
    [PAD_RIGHT_SHOULDER] = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
    [PAD_LEFT_TRIGGER] = SDL_CONTROLLER_BUTTON_INVALID,
    [PAD_RIGHT_TRIGGER] = SDL_CONTROLLER_BUTTON_INVALID,
    [PAD_UP] = SDL_CONTROLLER_BUTTON_DPAD_UP,
    [PAD_DOWN] = SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    [PAD_LEFT] = SDL_CONTROLLER_BUTTON_DPAD_LEFT,
    [PAD_RIGHT] = SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
};

Pad pad_open(void)
{
    // Otherwise a Nintendo pad's buttons would go by their letters rather than their places.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    return (Pad){.started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0, .id = -1};
}

void pad_close(Pad *pad)
{
    if (pad->started) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    *pad = (Pad){.id = -1};
}

void pad_release(Pad *pad)
{
    *pad = (Pad){.started = pad->started, .open_count = pad->open_count, .id = pad->id};
}

bool pad_stick_aims(Vec2 stick)
{
    return vec2_length(stick) > FIRM_PUSH;
}

static bool passes(double value, double threshold, bool is_on)
{
    return value > (is_on ? threshold - SLACK : threshold);
}

static Buttons stick_directions(Vec2 stick, Buttons last)
{
    const double length = vec2_length(stick);
    if (!passes(length, DEAD_ZONE, last != 0)) {
        return 0;
    }
    const Buttons sideways = stick.x < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    const Buttons upright = stick.y < 0 ? BUTTON_UP : BUTTON_DOWN;
    return (passes(fabs(stick.x) / length, SIDEWAYS_SHARE, last & sideways) ? sideways : 0) |
           (passes(fabs(stick.y) / length, UPRIGHT_SHARE, last & upright) ? upright : 0);
}

Buttons pad_menu_direction(const Pad *pad, Buttons last)
{
    const Vec2 stick = pad->left_stick;
    if (pad->directions & last) {
        return last;
    }
    if (!pad_stick_aims(stick)) {
        return 0;
    }
    const bool is_sideways = fabs(stick.x) > fabs(stick.y);
    return pad->directions & (is_sideways ? BUTTON_LEFT | BUTTON_RIGHT : BUTTON_UP | BUTTON_DOWN);
}

/// Returns whether `id` is in use. A deliberate touch makes it so; a drifting stick does not.
static bool listen_to(Pad *pad, SDL_JoystickID id, bool is_deliberate)
{
    if (id != pad->id && is_deliberate) {
        pad_release(pad);
        pad->id = id;
    }
    return id == pad->id;
}

static PadNews set_control(Pad *pad, Control control, bool is_down)
{
    const bool is_pressed = is_down && !pad->down[control];
    pad->down[control] = is_down;
    return (PadNews){is_pressed ? PAD_NEWS_PRESSED : PAD_NEWS_NONE, control};
}

static PadNews handle_button(Pad *pad, const SDL_ControllerButtonEvent *event)
{
    const bool is_down = event->state == SDL_PRESSED;
    if (!listen_to(pad, event->which, is_down)) {
        return (PadNews){0};
    }
    for (Control control = PAD_A; control < PAD_CONTROL_END; control++) {
        if (BUTTONS[control] == event->button) {
            return set_control(pad, control, is_down);
        }
    }
    const bool starts = is_down && event->button == SDL_CONTROLLER_BUTTON_START;
    return (PadNews){.kind = starts ? PAD_NEWS_START : PAD_NEWS_NONE};
}

static PadNews handle_axis(Pad *pad, const SDL_ControllerAxisEvent *event)
{
    const double value = (double)event->value / SDL_JOYSTICK_AXIS_MAX;
    if (!listen_to(pad, event->which, fabs(value) > DEAD_ZONE)) {
        return (PadNews){0};
    }
    const int axis = event->axis;
    if (axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        const Control control =
            axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? PAD_LEFT_TRIGGER : PAD_RIGHT_TRIGGER;
        return set_control(pad, control, passes(value, TRIGGER_PULL, pad->down[control]));
    }
    const bool is_left = axis == SDL_CONTROLLER_AXIS_LEFTX || axis == SDL_CONTROLLER_AXIS_LEFTY;
    const bool is_x = axis == SDL_CONTROLLER_AXIS_LEFTX || axis == SDL_CONTROLLER_AXIS_RIGHTX;
    Vec2 *stick = is_left ? &pad->left_stick : &pad->right_stick;
    *stick = is_x ? vec2(value, stick->y) : vec2(stick->x, value);
    pad->directions = stick_directions(pad->left_stick, pad->directions);
    return (PadNews){.kind = pad_stick_aims(*stick) ? PAD_NEWS_PUSHED : PAD_NEWS_NONE};
}

static PadNews handle_removal(Pad *pad, SDL_JoystickID id)
{
    SDL_GameController *controller = SDL_GameControllerFromInstanceID(id);
    if (controller != NULL) {
        SDL_GameControllerClose(controller);
        pad->open_count--;
    }
    if (id != pad->id) {
        return (PadNews){0};
    }
    pad_release(pad);
    pad->id = -1;
    return (PadNews){.kind = PAD_NEWS_LOST};
}

PadNews pad_handle(Pad *pad, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED: {
        // SDL may announce one pad twice.
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(event->cdevice.which);
        if (SDL_GameControllerFromInstanceID(id) == NULL) {
            pad->open_count += SDL_GameControllerOpen(event->cdevice.which) != NULL;
        }
        return (PadNews){0};
    }
    case SDL_CONTROLLERDEVICEREMOVED:
        return handle_removal(pad, event->cdevice.which);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return handle_button(pad, &event->cbutton);
    case SDL_CONTROLLERAXISMOTION:
        return handle_axis(pad, &event->caxis);
    default:
        return (PadNews){0};
    }
}

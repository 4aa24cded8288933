#include "app/input/pad.h"

#include <SDL.h>
#include <assert.h>
#include <string.h>

// ---- Buttons and sticks ----

// Shares of a full push. They have hysteresis: whatever is on needs SLACK less to stay on, so that
// a trembling thumb does not press it twice.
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

void pad_close(const Pad *pad)
{
    if (pad->started) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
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

static PadEvent set_control(Pad *pad, Control control, bool is_down)
{
    const bool is_pressed = is_down && !pad->down[control];
    pad->down[control] = is_down;
    return (PadEvent){is_pressed ? PAD_EVENT_PRESSED : PAD_EVENT_NONE, control};
}

static PadEvent handle_button(Pad *pad, const SDL_ControllerButtonEvent *event)
{
    const bool is_down = event->state == SDL_PRESSED;
    if (!listen_to(pad, event->which, is_down)) {
        return (PadEvent){0};
    }
    for (Control control = PAD_A; control < PAD_CONTROL_END; control++) {
        if (BUTTONS[control] == event->button) {
            return set_control(pad, control, is_down);
        }
    }
    const bool starts = is_down && event->button == SDL_CONTROLLER_BUTTON_START;
    return (PadEvent){.kind = starts ? PAD_EVENT_START : PAD_EVENT_NONE};
}

static PadEvent handle_axis(Pad *pad, const SDL_ControllerAxisEvent *event)
{
    const double value = (double)event->value / SDL_JOYSTICK_AXIS_MAX;
    if (!listen_to(pad, event->which, fabs(value) > DEAD_ZONE)) {
        return (PadEvent){0};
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
    return (PadEvent){.kind = pad_stick_aims(*stick) ? PAD_EVENT_PUSHED : PAD_EVENT_NONE};
}

static PadEvent handle_removal(Pad *pad, SDL_JoystickID id)
{
    SDL_GameController *controller = SDL_GameControllerFromInstanceID(id);
    if (controller != NULL) {
        SDL_GameControllerClose(controller);
        pad->open_count--;
    }
    if (id != pad->id) {
        return (PadEvent){0};
    }
    pad_release(pad);
    pad->id = -1;
    return (PadEvent){.kind = PAD_EVENT_LOST};
}

PadEvent pad_handle(Pad *pad, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED: {
        // SDL may announce one pad twice.
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(event->cdevice.which);
        if (SDL_GameControllerFromInstanceID(id) == NULL) {
            pad->open_count += SDL_GameControllerOpen(event->cdevice.which) != NULL;
        }
        return (PadEvent){0};
    }
    case SDL_CONTROLLERDEVICEREMOVED:
        return handle_removal(pad, event->cdevice.which);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return handle_button(pad, &event->cbutton);
    case SDL_CONTROLLERAXISMOTION:
        return handle_axis(pad, &event->caxis);
    default:
        return (PadEvent){0};
    }
}

// ---- Labels ----

// SDL has types for Joy-Cons only from 2.24 on, and none for Nintendo's other pads.
enum {
    VENDOR_NINTENDO = 0x057e,
    PRODUCT_GAMECUBE_ADAPTER = 0x0337,
    PRODUCT_LEFT_JOY_CON = 0x2006,
    PRODUCT_RIGHT_JOY_CON = 0x2007,
};

typedef enum Make {
    MAKE_XBOX,
    MAKE_PLAYSTATION,
    MAKE_NINTENDO,
    MAKE_RIGHT_JOY_CON, ///< Alone and held sideways, which turns its buttons a quarter round.
    MAKE_LEFT_JOY_CON,  ///< The same. Its buttons have no letters.
    MAKE_GAMECUBE,
    MAKE_COUNT,
} Make;

// clang-format off
static const char *const LABELS[PAD_CONTROL_END][MAKE_COUNT] = {
    [CONTROL_NONE] =       {"Start", "Options",  "+",     "+",     "-",     "Start"},
    [PAD_A] =              {"A",     "Cross",    "B",     "A",     "South", "A"},
    [PAD_B] =              {"B",     "Circle",   "A",     "X",     "East",  "X"},
    [PAD_X] =              {"X",     "Square",   "Y",     "B",     "West",  "B"},
    [PAD_Y] =              {"Y",     "Triangle", "X",     "Y",     "North", "Y"},
    [PAD_BACK] =           {"Back",  "Share",    "-",     "Back",  "Back",  "Back"},
    [PAD_LEFT_STICK] =     {"LS",    "L3",       "LS",    "Stick", "Stick", "LS"},
    [PAD_RIGHT_STICK] =    {"RS",    "R3",       "RS",    "RS",    "RS",    "RS"},
    [PAD_LEFT_SHOULDER] =  {"LB",    "L1",       "L",     "SL",    "SL",    "LB"},
    [PAD_RIGHT_SHOULDER] = {"RB",    "R1",       "R",     "SR",    "SR",    "Z"},
    [PAD_LEFT_TRIGGER] =   {"LT",    "L2",       "ZL",    "ZL",    "ZL",    "L"},
    [PAD_RIGHT_TRIGGER] =  {"RT",    "R2",       "ZR",    "ZR",    "ZR",    "R"},
    [PAD_UP] =             {"Up",    "Up",       "Up",    "Up",    "Up",    "Up"},
    [PAD_DOWN] =           {"Down",  "Down",     "Down",  "Down",  "Down",  "Down"},
    [PAD_LEFT] =           {"Left",  "Left",     "Left",  "Left",  "Left",  "Left"},
    [PAD_RIGHT] =          {"Right", "Right",    "Right", "Right", "Right", "Right"},
};
// clang-format on

PadModel pad_model(SDL_GameController *controller)
{
    if (controller == NULL) {
        return (PadModel){.name = ""};
    }
    const char *name = SDL_GameControllerName(controller);
    return (PadModel){
        .name = name != NULL ? name : "",
        .type = SDL_GameControllerGetType(controller),
        .vendor = SDL_GameControllerGetVendor(controller),
        .product = SDL_GameControllerGetProduct(controller),
        .has_right_stick = SDL_GameControllerHasAxis(controller, SDL_CONTROLLER_AXIS_RIGHTX),
    };
}

static Make nintendo_make(const PadModel *model)
{
    // Some drivers give a pair the number of one half, but only a pair has two sticks.
    const int single = model->has_right_stick ? 0 : model->product;
    if (single == PRODUCT_LEFT_JOY_CON || strstr(model->name, "Joy-Con (L)")) {
        return MAKE_LEFT_JOY_CON;
    }
    if (single == PRODUCT_RIGHT_JOY_CON || strstr(model->name, "Joy-Con (R)")) {
        return MAKE_RIGHT_JOY_CON;
    }
    return model->product == PRODUCT_GAMECUBE_ADAPTER ? MAKE_GAMECUBE : MAKE_NINTENDO;
}

static Make make_of(const PadModel *model)
{
    // A browser tells only a name, which may have the vendor's number in it.
    if (model->vendor == VENDOR_NINTENDO || strstr(model->name, "057e") ||
        strstr(model->name, "Joy-Con")) {
        return nintendo_make(model);
    }
    switch (model->type) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return MAKE_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
        return MAKE_NINTENDO;
    default:
        return MAKE_XBOX;
    }
}

const char *pad_label(const PadModel *model, Control control)
{
    assert(control >= 0 && control < PAD_CONTROL_END);
    return LABELS[control][make_of(model)];
}

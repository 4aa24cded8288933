#include "app/input/devices.h"

#include <stdlib.h>
#include <string.h>

#include "app/input/keymap.h"
#include "app/input/latch.h"
#include "app/input/pad.h"
#include "base/trig.h"

/// All zeroes is a mouse that has not moved.
typedef struct Mouse {
    /// As shares of the window's size, which hold at any density of pixels.
    Vec2 position;
    bool is_down;     ///< The left button.
    bool aims;        ///< The mouse gives the aim, until mouse_yield.
    Vec2 travel;      ///< How far it has moved, in points, since it gave up the aim.
    int wheel_ticks;  ///< Ticks of widening that are owed, or of narrowing if negative.
    bool wheel_rests; ///< The last tick ended a notch.
} Mouse;

/// The direction that a menu is given again and again while it is held.
typedef struct Repeat {
    Action action; ///< ACTION_NONE if there is none.
    DeviceKind device;
    Control control; ///< CONTROL_NONE for the left stick.
    double seconds_left;
} Repeat;

typedef struct Capture {
    double seconds_left; ///< Positive while it waits for a control.
    DeviceKind device;
    int button, slot;
} Capture;

struct Devices {
    Settings *settings;
    /// The controls that count as held: those that are down, less any whose press was spent.
    bool held[DEVICE_KIND_COUNT][SDL_NUM_SCANCODES];
    Pad pad;
    Mouse mouse;
    DeviceKind used_last;

    Latch latch;
    bool is_shooting;      ///< The skill is in use, so the mouse may not take the aim by moving.
    bool keeps_aim;        ///< See devices_keeps_aim.
    bool mouse_aimed_last; ///< The mouse gave the aim in the last tick.

    Buttons stick_direction; ///< What the left stick last gave menus.
    Repeat repeat;
    Capture capture;
    Captured captured;
};

// ---- Actions ----

/// These come before the bindings, so that no choice of bindings locks the player out of a menu.
static const struct {
    Action action;
    Control controls[DEVICE_KIND_COUNT];
} FIXED_CONTROLS[] = {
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
    {ACTION_TOUR, {SDL_SCANCODE_F3, PAD_Y}},
    {ACTION_FULLSCREEN, {SDL_SCANCODE_F11}},
};

/// The action of one direction button, or ACTION_NONE for any other set of buttons.
static Action action_of_direction(Buttons button)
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

/// What pressing a key or a pad's control asks for.
static Action action_of_control(const Bindings *bindings, DeviceKind device, Control control)
{
    const Buttons button = bindings_buttons(bindings, device, control);
    for (int i = 0; i < COUNT_OF(FIXED_CONTROLS) && control != CONTROL_NONE; i++) {
        const bool yields = FIXED_CONTROLS[i].action == ACTION_TOUR && button != 0;
        if (FIXED_CONTROLS[i].controls[device] == control && !yields) {
            return FIXED_CONTROLS[i].action;
        }
    }
    if (button == BUTTON_RETRY) {
        return ACTION_RETRY;
    }
    return button == BUTTON_JUMP ? ACTION_CONFIRM : action_of_direction(button);
}

// ---- The mouse ----

enum {
    NUDGE_POINTS = 12, ///< A bumped desk moves the pointer no further.
    TICKS_PER_NOTCH = 6,
    MAX_NOTCHES = 5, ///< How many may wait. More would play out too late to be meant.
};

static void mouse_place(Mouse *mouse, Uint32 window_id, int x, int y)
{
    SDL_Window *window = SDL_GetWindowFromID(window_id);
    if (window != NULL) {
        Size size = {0};
        SDL_GetWindowSize(window, &size.width, &size.height);
        mouse->position =
            vec2((double)x / int_max(size.width, 1), (double)y / int_max(size.height, 1));
    }
}

static void mouse_scroll(Mouse *mouse, const SDL_MouseWheelEvent *event)
{
    const int most = MAX_NOTCHES * TICKS_PER_NOTCH;
    const int ticks = int_clamp(event->y, -MAX_NOTCHES, MAX_NOTCHES) * TICKS_PER_NOTCH;
    const bool turns_back = ticks * mouse->wheel_ticks < 0;
    mouse->wheel_ticks = int_clamp(ticks + (turns_back ? 0 : mouse->wheel_ticks), -most, most);
}

/// Gives up the aim to another device.
static void mouse_yield(Mouse *mouse)
{
    mouse->aims = false;
    mouse->travel = vec2(0, 0);
}

/// Returns the button that the wheel holds for a tick as long as `real_ticks` at full speed, or 0.
static Buttons mouse_take_wheel(Mouse *mouse, int real_ticks)
{
    // Each notch is a tap of its own, so the button is let go for a tick after it.
    const int rest_of_notch = (abs(mouse->wheel_ticks) - 1) % TICKS_PER_NOTCH + 1;
    const int taken =
        mouse->wheel_rests ? 0 : real_sign(mouse->wheel_ticks) * int_min(rest_of_notch, real_ticks);
    mouse->wheel_ticks -= taken;
    mouse->wheel_rests = taken != 0 && mouse->wheel_ticks % TICKS_PER_NOTCH == 0;
    return (taken > 0 ? BUTTON_WIDEN : 0U) | (taken < 0 ? BUTTON_NARROW : 0U);
}

// ---- Following events ----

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
        mouse_place(&devices->mouse, event->windowID, event->x, event->y);
        devices->mouse.is_down = event->state == SDL_PRESSED;
        devices->mouse.aims |= devices->mouse.is_down;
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
    Mouse *mouse = &devices->mouse;
    mouse_place(mouse, event->windowID, event->x, event->y);
    if (!devices->is_shooting) { // More than a nudge takes the aim.
        mouse->travel = vec2_add(mouse->travel, vec2(event->xrel, event->yrel));
        mouse->aims |= vec2_length(mouse->travel) > NUDGE_POINTS;
    }
    if (mouse->aims) {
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
    const PadEvent change = pad_handle(&devices->pad, event);
    for (Control control = 0; control < PAD_CONTROL_END; control++) {
        devices->held[DEVICE_PAD][control] &= devices->pad.down[control];
    }
    switch (change.kind) {
    case PAD_EVENT_PRESSED:
        return press(devices, DEVICE_PAD, change.control);
    case PAD_EVENT_START:
        devices->used_last = DEVICE_PAD;
        return unless_capturing(devices, ACTION_PAUSE);
    case PAD_EVENT_LOST:
        devices->used_last = DEVICE_KEYBOARD;
        return interrupt(devices);
    case PAD_EVENT_PUSHED:
        devices->used_last = DEVICE_PAD;
        mouse_yield(&devices->mouse);
        break;
    case PAD_EVENT_NONE:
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

/// Tells the latch what is held now.
static void update_latch(Devices *devices)
{
    Buttons held = devices->pad.directions | (devices->mouse.is_down ? BUTTON_SKILL : 0U);
    for (DeviceKind device = 0; device < DEVICE_KIND_COUNT; device++) {
        for (int button = 0; button < BUTTON_COUNT; button++) {
            const Control *slots = devices->settings->bindings.controls[device][button];
            for (int slot = 0; slot < BINDING_SLOTS && slots[slot] != CONTROL_NONE; slot++) {
                held |= devices->held[device][slots[slot]] ? 1U << button : 0;
            }
        }
    }
    latch_set(&devices->latch, held);
}

Action devices_handle(Devices *devices, const SDL_Event *event)
{
    const Action action = dispatch(devices, event);
    update_latch(devices);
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
    return vec2(devices->mouse.position.x * frame.width, devices->mouse.position.y * frame.height);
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

// ---- The input of one tick ----

static const Buttons DIRECTIONS = BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN;

/// Finer than anyone can point, and it keeps a recording short.
static const double AIM_STEPS_PER_DEGREE = 8;

void devices_begin_play(Devices *devices)
{
    // The skill stays held too, but only if it has not been let go since the last tick.
    const Buttons kept = DIRECTIONS | (latch_unbroken(&devices->latch) & BUTTON_SKILL);
    for (DeviceKind device = 0; device < DEVICE_KIND_COUNT; device++) {
        for (Control control = 0; control < SDL_NUM_SCANCODES; control++) {
            bool *held = &devices->held[device][control];
            *held = *held && bindings_buttons(&devices->settings->bindings, device, control) & kept;
        }
    }
    Mouse *mouse = &devices->mouse;
    mouse->is_down &= (kept & BUTTON_SKILL) != 0;
    mouse->wheel_ticks = 0;
    if (!devices->mouse_aimed_last) {
        mouse_yield(mouse); // Pointing at a menu does not make a keyboard's player aim by mouse.
    }
    update_latch(devices);
    latch_forget_taps(&devices->latch);
    devices->keeps_aim = true;
}

/// With aim by toggle, whether the skill is on is read from the game rather than kept here, so that
/// a death or a new room cannot leave it stuck.
static bool is_skill_on(const Game *game)
{
    return game->lantern.held_ticks > 0 && game->dead_ticks == 0;
}

/// Turns presses of the skill into a hold: one press starts it, and the next lets it go.
static Buttons toggle_skill(Buttons held, Buttons held_before, const Game *game)
{
    const bool is_pressed = held & ~held_before & BUTTON_SKILL;
    return (held & ~(Buttons)BUTTON_SKILL) | (is_skill_on(game) != is_pressed ? BUTTON_SKILL : 0U);
}

/// The zero vector leaves the aim to the direction buttons.
static Vec2 aim_direction(const Devices *devices, const Game *game, const View *view, Vec2 origin)
{
    const Pad *pad = &devices->pad;
    if (pad_stick_aims(pad->right_stick)) {
        return pad->right_stick;
    }
    if (devices->mouse.aims && view->scale > 0) {
        return vec2_sub(view_from_pixels(view, devices_pointer(devices, view->size)), origin);
    }
    if (lantern_is_aiming(&game->lantern) && pad->directions != 0) {
        // A stick wobbles on its way back to the centre, which must not spoil the aim.
        return pad_stick_aims(pad->left_stick) ? pad->left_stick
                                               : trig_direction(game->lantern.aim);
    }
    return vec2(0, 0);
}

/// The mouse aims from `origin`.
static Input take_input(Devices *devices, const Game *game, View view, Vec2 origin)
{
    const Buttons held_before = devices->latch.shown;
    Input input = {.held = latch_take(&devices->latch),
                   .invincible = devices->settings->invincible};
    if (devices->settings->aim_toggle) {
        input.held = toggle_skill(input.held, held_before, game);
    }
    // A kept aim ends when the player takes the skill up again, or when the game has dropped it.
    devices->keeps_aim &= is_skill_on(game) && !(devices->latch.shown & BUTTON_SKILL);
    input.held |= devices->keeps_aim ? BUTTON_SKILL : 0U;
    input.held |=
        mouse_take_wheel(&devices->mouse, game->lantern.slows_time ? LANTERN_SLOWDOWN : 1);

    const Vec2 direction = aim_direction(devices, game, &view, origin);
    input.has_aim = direction.x != 0 || direction.y != 0;
    input.aim =
        trig_wrap(round(trig_angle(direction) * AIM_STEPS_PER_DEGREE) / AIM_STEPS_PER_DEGREE);

    devices->is_shooting = input.held & BUTTON_SKILL;
    devices->mouse_aimed_last = devices->mouse.aims;
    return input;
}

Input devices_take_input(Devices *devices, const Game *game, View view)
{
    return take_input(devices, game, view, lantern_query_now(game).origin);
}

Input devices_peek_input(const Devices *devices, const Game *game, View view, Vec2 origin)
{
    Devices copy = *devices;
    return take_input(&copy, game, view, origin);
}

// ---- The names of controls ----

static ShortText short_text(const char *name)
{
    ShortText text;
    SDL_utf8strlcpy(text.chars, name, sizeof text.chars);
    return text;
}

static const char *label_on_pad(const Devices *devices, Control control)
{
    const PadModel model = pad_model(SDL_GameControllerFromInstanceID(devices->pad.id));
    return pad_label(&model, control);
}

ShortText devices_control_name(const Devices *devices, DeviceKind device, Control control)
{
    if (control == CONTROL_NONE) {
        return short_text("");
    }
    const char *name = device == DEVICE_PAD
                           ? label_on_pad(devices, control)
                           : keymap_key_name(SDL_GetKeyFromScancode, (SDL_Scancode)control);
    return short_text(name != NULL ? name : "");
}

KeyNames devices_hint_names(const Devices *devices)
{
    const DeviceKind device = devices->used_last;
    KeyNames names = {0};
    for (int button = 0; button < BUTTON_COUNT; button++) {
        const Control first = devices->settings->bindings.controls[device][button][0];
        const ShortText name = devices_control_name(devices, device, first);
        SDL_utf8strlcpy(names.items[button], name.chars, sizeof names.items[button]);
    }
    return names;
}

ShortText devices_action_name(const Devices *devices, Action action)
{
    const DeviceKind device = devices->used_last;
    if (device == DEVICE_PAD && action == ACTION_PAUSE) {
        return short_text(label_on_pad(devices, CONTROL_NONE));
    }
    if (action == ACTION_RETRY) {
        const int button = __builtin_ctz(BUTTON_RETRY);
        return devices_control_name(devices, device,
                                    devices->settings->bindings.controls[device][button][0]);
    }
    for (int i = 0; i < COUNT_OF(FIXED_CONTROLS); i++) {
        if (FIXED_CONTROLS[i].action == action) {
            return devices_control_name(devices, device, FIXED_CONTROLS[i].controls[device]);
        }
    }
    return short_text("");
}

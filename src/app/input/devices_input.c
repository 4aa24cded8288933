// From what the devices hold to the input of one tick.
#include "app/input/devices_state.h"

#include "base/trig.h"

static const Buttons DIRECTIONS = BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN;

/// Finer than anyone can point, and it keeps a recording short.
static const double AIM_STEPS_PER_DEGREE = 8;

void devices_update_latch(Devices *devices)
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

void devices_begin_play(Devices *devices)
{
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
    devices_update_latch(devices);
    latch_forget_taps(&devices->latch);
    devices->keeps_aim = true;
}

/// The game remembers it, so a death or a new room cannot leave the skill stuck.
static bool is_skill_on(const Game *game)
{
    return game->lantern.held_ticks > 0 && game->dead_ticks == 0;
}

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
        return vec2_sub(view_from_pixels(view, mouse_pixel(&devices->mouse, view->size)), origin);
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

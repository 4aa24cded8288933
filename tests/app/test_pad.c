// A virtual joystick, so that events come through SDL's controller mapping as a real pad's do.
#include "app/input/pad.h"
#include "support/desk.h"
#include "support/test.h"

enum {
    JUMP = 4, ///< An index into BUTTON_NAMES.
};

/// Hands over all waiting events, and returns the last action among them.
static Action pump(Desk *desk)
{
    Action last = ACTION_NONE;
    SDL_PumpEvents();
    for (SDL_Event event; SDL_PeepEvents(&event, 1, SDL_GETEVENT, 0, SDL_LASTEVENT) > 0;) {
        const Action action = devices_handle(desk->devices, &event);
        last = action != ACTION_NONE ? action : last;
    }
    return last;
}

/// Returns a joystick that only the devices hold open.
static SDL_Joystick *plug_in(Desk *desk)
{
    const int index =
        SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, 15, 0);
    pump(desk);
    SDL_Joystick *pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    assert_non_null(pad);
    assert_int_equal(pump(desk), ACTION_NONE);
    return pad;
}

static Action unplug(Desk *desk, SDL_Joystick *pad)
{
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(pad)) {
            assert_int_equal(SDL_JoystickDetachVirtual(index), 0);
            break;
        }
    }
    return pump(desk);
}

static Action button(Desk *desk, SDL_Joystick *pad, SDL_GameControllerButton which, Uint8 state)
{
    SDL_JoystickSetVirtualButton(pad, which, state);
    return pump(desk);
}

/// Moves the stick whose first axis is `x_axis`.
static Action push(Desk *desk, SDL_Joystick *pad, int x_axis, double x, double y)
{
    SDL_JoystickSetVirtualAxis(pad, x_axis, (Sint16)(x * SDL_JOYSTICK_AXIS_MAX));
    SDL_JoystickSetVirtualAxis(pad, x_axis + 1, (Sint16)(y * SDL_JOYSTICK_AXIS_MAX));
    return pump(desk);
}

static void buttons_play_and_work_menus(void **fixture)
{
    const struct {
        SDL_GameControllerButton button;
        Buttons held;
        Action action;
    } cases[] = {
        {SDL_CONTROLLER_BUTTON_A, BUTTON_JUMP, ACTION_CONFIRM},
        {SDL_CONTROLLER_BUTTON_B, BUTTON_DASH, ACTION_BACK},
        {SDL_CONTROLLER_BUTTON_X, BUTTON_SKILL, ACTION_ERASE},
        {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, BUTTON_NARROW, ACTION_NONE},
        {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, BUTTON_WIDEN, ACTION_NONE},
        {SDL_CONTROLLER_BUTTON_DPAD_LEFT, BUTTON_LEFT, ACTION_LEFT},
        {SDL_CONTROLLER_BUTTON_BACK, BUTTON_RETRY, ACTION_RETRY},
        {SDL_CONTROLLER_BUTTON_START, 0, ACTION_PAUSE},
    };
    Desk *desk = *fixture;
    SDL_Joystick *pad = plug_in(desk);
    assert_true(devices_has_pad(desk->devices));
    assert_string_equal(devices_hint_names(desk->devices).items[JUMP], "Space");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(button(desk, pad, cases[i].button, SDL_PRESSED), cases[i].action);
        button(desk, pad, cases[i].button, SDL_RELEASED);
        assert_int_equal(desk_tick(desk).held, cases[i].held);
        assert_int_equal(desk_tick(desk).held, 0);
    }
    assert_string_equal(devices_hint_names(desk->devices).items[JUMP], "A");
    assert_string_equal(devices_action_name(desk->devices, ACTION_PAUSE).chars, "Start");
    desk_tap(desk, SDL_SCANCODE_D);
    assert_string_equal(devices_action_name(desk->devices, ACTION_PAUSE).chars, "Esc");
}

static void the_left_stick_has_a_dead_zone_and_does_not_flicker(void **fixture)
{
    const struct {
        double x, y;
        Buttons held;
    } path[] = {
        {0.2, 0.15, 0},           {0.28, 0, 0},
        {0.32, 0, BUTTON_RIGHT},  {0.28, 0, BUTTON_RIGHT},
        {0.9, 0.4, BUTTON_RIGHT}, {0.7, 0.7, BUTTON_RIGHT | BUTTON_DOWN},
        {0.2, -1, BUTTON_UP},     {0.1, 0.1, 0},
    };
    Desk *desk = *fixture;
    SDL_Joystick *pad = plug_in(desk);
    for (int i = 0; i < COUNT_OF(path); i++) {
        push(desk, pad, SDL_CONTROLLER_AXIS_LEFTX, path[i].x, path[i].y);
        const Input input = desk_ticks(desk, 3);
        assert_int_equal(input.held, path[i].held);
        assert_false(input.has_aim);
    }
}

static void the_left_stick_steps_through_menus(void **fixture)
{
    Desk *desk = *fixture;
    SDL_Joystick *pad = plug_in(desk);
    assert_int_equal(push(desk, pad, SDL_CONTROLLER_AXIS_LEFTX, 0.2, 0.8), ACTION_DOWN);
    assert_int_equal(push(desk, pad, SDL_CONTROLLER_AXIS_LEFTX, 0.7, 0.6), ACTION_NONE);
    assert_int_equal(devices_repeat(desk->devices, 0.4), ACTION_DOWN);
    assert_int_equal(push(desk, pad, SDL_CONTROLLER_AXIS_LEFTX, 0, 0), ACTION_NONE);
    assert_int_equal(devices_repeat(desk->devices, 1), ACTION_NONE);
}

static void both_sticks_aim_and_a_trigger_fires(void **fixture)
{
    Desk *desk = *fixture;
    SDL_Joystick *pad = plug_in(desk);
    push(desk, pad, SDL_CONTROLLER_AXIS_RIGHTX, -0.6, -0.8);
    assert_near(desk_tick(desk).aim, 233.13, 0.1);
    push(desk, pad, SDL_CONTROLLER_AXIS_RIGHTX, 0.1, 0.1);
    assert_false(desk_tick(desk).has_aim);

    push(desk, pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1, 1);
    push(desk, pad, SDL_CONTROLLER_AXIS_LEFTX, 0.8, -0.6);
    desk_ticks(desk, 12);
    push(desk, pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1, -1);
    desk_tick(desk);
    assert_int_equal(desk->shots, 1);
    assert_near(desk->game->lantern.aim, 323.13, 0.1);
}

static void a_stick_that_is_let_go_keeps_its_aim(void **fixture)
{
    Desk *desk = *fixture;
    SDL_Joystick *pad = plug_in(desk);
    button(desk, pad, SDL_CONTROLLER_BUTTON_X, SDL_PRESSED);
    push(desk, pad, SDL_CONTROLLER_AXIS_LEFTX, 0.8, -0.6);
    desk_ticks(desk, 12);
    push(desk, pad, SDL_CONTROLLER_AXIS_LEFTX, 0.4, 0);
    desk_tick(desk);
    push(desk, pad, SDL_CONTROLLER_AXIS_LEFTX, 0, 0);
    desk_ticks(desk, 5);
    assert_near(desk->game->lantern.aim, 323.13, 0.1);
}

static void only_losing_the_pad_in_use_interrupts(void **fixture)
{
    Desk *desk = *fixture;
    SDL_Joystick *idle = plug_in(desk);
    SDL_Joystick *pad = plug_in(desk);
    push(desk, pad, SDL_CONTROLLER_AXIS_LEFTX, 1, 0);
    push(desk, idle, SDL_CONTROLLER_AXIS_LEFTX, -0.1, 0);
    assert_int_equal(unplug(desk, idle), ACTION_NONE);
    assert_int_equal(desk_tick(desk).held, BUTTON_RIGHT);
    button(desk, pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    assert_int_equal(unplug(desk, pad), ACTION_INTERRUPT);
    assert_int_equal(desk_tick(desk).held, 0);
    assert_int_equal(devices_used_last(desk->devices), DEVICE_KEYBOARD);

    assert_int_equal(button(desk, plug_in(desk), SDL_CONTROLLER_BUTTON_A, SDL_PRESSED),
                     ACTION_CONFIRM);
}

static void a_pad_button_is_captured_and_start_calls_it_off(void **fixture)
{
    Desk *desk = *fixture;
    SDL_Joystick *pad = plug_in(desk);
    devices_capture(desk->devices, DEVICE_PAD, JUMP, 0);
    assert_int_equal(desk_tap(desk, SDL_SCANCODE_K), ACTION_NONE);
    assert_int_equal(button(desk, pad, SDL_CONTROLLER_BUTTON_Y, SDL_PRESSED), ACTION_BOUND);
    button(desk, pad, SDL_CONTROLLER_BUTTON_Y, SDL_RELEASED);
    assert_int_equal(button(desk, pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED), ACTION_CONFIRM);
    assert_int_equal(desk_tick(desk).held, 0);
    button(desk, pad, SDL_CONTROLLER_BUTTON_Y, SDL_PRESSED);
    assert_int_equal(desk_tick(desk).held, BUTTON_JUMP);

    devices_capture(desk->devices, DEVICE_PAD, JUMP, 0);
    assert_int_equal(button(desk, pad, SDL_CONTROLLER_BUTTON_START, SDL_PRESSED), ACTION_NOT_BOUND);
}

TEST(each_make_of_pad_has_its_own_labels)
{
    const Control shown[] = {PAD_A, PAD_B, PAD_X, PAD_RIGHT_SHOULDER, CONTROL_NONE};
    const struct {
        PadModel model;
        const char *labels[COUNT_OF(shown)];
    } cases[] = {
        {{"", .vendor = 0x045e, 0x2006, true}, {"A", "B", "X", "RB", "Start"}},
        {{"", .type = SDL_CONTROLLER_TYPE_PS5}, {"Cross", "Circle", "Square", "R1", "Options"}},
        {{"", .type = SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO}, {"B", "A", "Y", "R", "+"}},
        {{"", .vendor = 0x057e, 0x2008, true}, {"B", "A", "Y", "R", "+"}},
        {{"", .vendor = 0x057e, 0x2006, true}, {"B", "A", "Y", "R", "+"}},
        {{"", .vendor = 0x057e, 0x2006, false}, {"South", "East", "West", "SR", "-"}},
        {{"", .vendor = 0x057e, 0x2007, false}, {"A", "X", "B", "SR", "+"}},
        {{"", .vendor = 0x057e, 0x2017, false}, {"B", "A", "Y", "R", "+"}},
        {{"", .vendor = 0x057e, 0x0337, true}, {"A", "X", "B", "Z", "Start"}},
        {{.name = "057e-2009-Pro Controller"}, {"B", "A", "Y", "R", "+"}},
        {{.name = "Joy-Con (R) (Vendor: 057e Product: 2007)"}, {"A", "X", "B", "SR", "+"}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        for (int j = 0; j < COUNT_OF(shown); j++) {
            assert_string_equal(pad_label(&cases[i].model, shown[j]), cases[i].labels[j]);
        }
        for (Control control = 0; control < PAD_CONTROL_END; control++) {
            assert_non_null(pad_label(&cases[i].model, control));
        }
    }
}

int main(void)
{
    return RUN_TESTS(DESK_TEST(buttons_play_and_work_menus),
                     DESK_TEST(the_left_stick_has_a_dead_zone_and_does_not_flicker),
                     DESK_TEST(the_left_stick_steps_through_menus),
                     DESK_TEST(both_sticks_aim_and_a_trigger_fires),
                     DESK_TEST(a_stick_that_is_let_go_keeps_its_aim),
                     DESK_TEST(only_losing_the_pad_in_use_interrupts),
                     DESK_TEST(a_pad_button_is_captured_and_start_calls_it_off),
                     cmocka_unit_test(each_make_of_pad_has_its_own_labels));
}

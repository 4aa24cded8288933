#include "base/trig.h"
#include "support/desk.h"
#include "support/test.h"

enum {
    JUMP = 4, ///< Indexes into BUTTON_NAMES.
    RETRY = 9,
};

static const SDL_Event FOCUS_LOST = {
    .window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};

static Action move_mouse(Desk *desk, int x, int y, int distance)
{
    const SDL_MouseMotionEvent motion = {SDL_MOUSEMOTION,
                                         .windowID = SDL_GetWindowID(desk->window.handle), .x = x,
                                         .y = y, .xrel = distance};
    return devices_handle(desk->devices, &(SDL_Event){.motion = motion});
}

static Action click(Desk *desk, Uint8 state)
{
    const SDL_MouseButtonEvent button = {state == SDL_PRESSED ? SDL_MOUSEBUTTONDOWN
                                                              : SDL_MOUSEBUTTONUP,
                                         .windowID = SDL_GetWindowID(desk->window.handle),
                                         .button = SDL_BUTTON_LEFT, .state = state};
    return devices_handle(desk->devices, &(SDL_Event){.button = button});
}

static void scroll(Desk *desk, int notches)
{
    devices_handle(desk->devices, &(SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = notches}});
}

static void keys_go_by_position_and_hold_until_the_last_is_up(void **fixture)
{
    Desk *desk = *fixture;
    const SDL_Keysym azerty_q = {.scancode = SDL_SCANCODE_A, .sym = SDLK_q};
    SDL_Event event = {.key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = azerty_q}};
    assert_int_equal(devices_handle(desk->devices, &event), ACTION_LEFT);
    event.key.repeat = 1;
    assert_int_equal(devices_handle(desk->devices, &event), ACTION_NONE);
    desk_tap(desk, SDL_SCANCODE_LEFT);
    assert_int_equal(desk_tick(desk).held, BUTTON_LEFT);
    assert_int_equal(desk_tick(desk).held, BUTTON_LEFT);
    desk_key(desk, SDL_SCANCODE_A, SDL_RELEASED);
    assert_int_equal(desk_tick(desk).held, 0);
}

static void taps_between_ticks_each_count_once(void **fixture)
{
    Desk *desk = *fixture;
    desk_tap(desk, SDL_SCANCODE_C);
    assert_int_equal(click(desk, SDL_PRESSED), ACTION_CLICK);
    click(desk, SDL_RELEASED);
    desk_ticks(desk, 20);
    assert_int_equal(desk->shots, 2);
}

static void a_held_direction_repeats_in_menus(void **fixture)
{
    Desk *desk = *fixture;
    assert_int_equal(desk_key(desk, SDL_SCANCODE_S, SDL_PRESSED), ACTION_DOWN);
    assert_int_equal(devices_repeat(desk->devices, 0.3), ACTION_NONE);
    assert_int_equal(devices_repeat(desk->devices, 0.1), ACTION_DOWN);
    assert_int_equal(devices_repeat(desk->devices, 0.01), ACTION_NONE);
    assert_int_equal(devices_repeat(desk->devices, 0.1), ACTION_DOWN);
    desk_key(desk, SDL_SCANCODE_S, SDL_RELEASED);
    assert_int_equal(devices_repeat(desk->devices, 1), ACTION_NONE);

    desk_key(desk, SDL_SCANCODE_S, SDL_PRESSED);
    assert_int_equal(desk_tap(desk, SDL_SCANCODE_ESCAPE), ACTION_PAUSE);
    assert_int_equal(devices_repeat(desk->devices, 1), ACTION_NONE);
}

static void presses_in_a_menu_do_not_reach_the_game(void **fixture)
{
    Desk *desk = *fixture;
    desk_tap(desk, SDL_SCANCODE_DOWN);
    desk_key(desk, SDL_SCANCODE_D, SDL_PRESSED);
    assert_int_equal(move_mouse(desk, 9, 9, 100), ACTION_POINT);
    scroll(desk, 1);
    click(desk, SDL_PRESSED);
    assert_int_equal(desk_key(desk, SDL_SCANCODE_SPACE, SDL_PRESSED), ACTION_CONFIRM);
    devices_begin_play(desk->devices);
    const Input input = desk_tick(desk);
    assert_true(input.held == BUTTON_RIGHT && !input.has_aim);
}

static void a_skill_held_through_a_pause_does_not_fire(void **fixture)
{
    Desk *desk = *fixture;
    desk_key(desk, SDL_SCANCODE_C, SDL_PRESSED);
    desk_tick(desk);
    devices_begin_play(desk->devices);
    desk_ticks(desk, 3);
    assert_int_equal(desk->shots, 0);
    desk_key(desk, SDL_SCANCODE_C, SDL_RELEASED);
    desk_tick(desk);
    assert_int_equal(desk->shots, 1);
}

static void expect_aim_to_last_until_a_tap(Desk *desk)
{
    const int shots = desk->shots;
    assert_int_equal(desk_ticks(desk, 30).held, BUTTON_SKILL);
    assert_true(desk->shots == shots && devices_keeps_aim(desk->devices));
    desk_tap(desk, SDL_SCANCODE_C);
    assert_int_equal(desk_ticks(desk, 30).held, 0);
    assert_true(desk->shots == shots + 1 && !devices_keeps_aim(desk->devices));
}

static void a_skill_let_go_in_a_pause_does_not_fire(void **fixture)
{
    Desk *desk = *fixture;
    for (int toggles = 0; toggles <= 1; toggles++) {
        desk->settings.aim_toggle = toggles;
        desk_key(desk, SDL_SCANCODE_C, SDL_PRESSED);
        desk_tick(desk);
        desk_key(desk, SDL_SCANCODE_C, SDL_RELEASED);
        click(desk, SDL_PRESSED); // On "Resume".
        devices_begin_play(desk->devices);
        desk_tick(desk);
        click(desk, SDL_RELEASED);
        expect_aim_to_last_until_a_tap(desk);
    }
}

static void losing_the_focus_does_not_fire(void **fixture)
{
    Desk *desk = *fixture;
    desk_key(desk, SDL_SCANCODE_C, SDL_PRESSED);
    desk_tick(desk);
    devices_handle(desk->devices, &FOCUS_LOST);
    expect_aim_to_last_until_a_tap(desk);
}

static void a_retry_ends_a_kept_aim(void **fixture)
{
    Desk *desk = *fixture;
    click(desk, SDL_PRESSED);
    desk_tick(desk);
    devices_handle(desk->devices, &FOCUS_LOST);
    desk_tap(desk, SDL_SCANCODE_R);
    assert_int_equal(desk_ticks(desk, 60).held, 0);
    assert_int_equal(desk->shots, 0);
}

static void losing_the_focus_releases_everything(void **fixture)
{
    Desk *desk = *fixture;
    desk_key(desk, SDL_SCANCODE_D, SDL_PRESSED);
    desk_tick(desk);
    click(desk, SDL_PRESSED);
    scroll(desk, 3);
    assert_int_equal(devices_handle(desk->devices, &FOCUS_LOST), ACTION_INTERRUPT);
    assert_int_equal(desk_tick(desk).held, 0);
    assert_int_equal(devices_repeat(desk->devices, 1), ACTION_NONE);
}

static void the_mouse_aims_truly_at_any_density(void **fixture)
{
    Desk *desk = *fixture;
    desk_ticks(desk, 10);
    const Game *game = desk->game;
    const Vec2 lantern = lantern_query(&game->tuning, game->player.body.position, 0, 60).origin;
    for (int halves = 2; halves <= 6; halves++) {
        // The lantern is at (200, 100) in points, and the pointer 30 left and 40 down from it.
        desk->view = (View){.corner = vec2_sub(lantern, vec2(10, 5)),
                            .scale = 10 * halves,
                            .size = {320 * halves, 180 * halves}};
        move_mouse(desk, 170, 140, 50);
        assert_near(desk_tick(desk).aim, trig_angle(vec2(-3, 4)), 0.07);
        assert_near(devices_pointer(desk->devices, desk->view.size).x, 85 * halves, 1e-9);
    }
}

static void the_keyboard_takes_the_aim_back_when_it_fires(void **fixture)
{
    Desk *desk = *fixture;
    move_mouse(desk, 0, 0, 3);
    assert_false(desk_tick(desk).has_aim);
    move_mouse(desk, 0, 0, 50);
    desk_tap(desk, SDL_SCANCODE_SPACE);
    assert_true(desk_tick(desk).has_aim);

    desk_tap(desk, SDL_SCANCODE_C);
    move_mouse(desk, 0, 0, 50);
    assert_false(desk_ticks(desk, 2).has_aim);
    assert_true(desk->shots == 1 && desk->game->lantern.aim == 0);
    move_mouse(desk, 0, 0, 50);
    assert_true(desk_tick(desk).has_aim);
}

static void a_notch_of_the_wheel_is_the_same_in_slow_motion(void **fixture)
{
    Desk *desk = *fixture;
    const Lantern *lantern = &desk->game->lantern;
    scroll(desk, 2);
    desk_ticks(desk, 20);
    assert_near(lantern->spread, 360, 0);
    desk_key(desk, SDL_SCANCODE_C, SDL_PRESSED);
    desk_ticks(desk, 10);
    assert_true(lantern->slows_time);
    scroll(desk, -2);
    desk_ticks(desk, 10);
    assert_near(lantern->spread, 60, 1e-9);
}

static void a_toggled_aim_is_a_held_skill_until_the_next_press(void **fixture)
{
    Desk *desk = *fixture;
    desk->settings.aim_toggle = desk->settings.invincible = true;
    desk_tap(desk, SDL_SCANCODE_C);
    const Input input = desk_ticks(desk, 30);
    assert_true(input.held == BUTTON_SKILL && input.invincible && desk->shots == 0);
    desk_key(desk, SDL_SCANCODE_C, SDL_PRESSED);
    assert_int_equal(desk_ticks(desk, 30).held, 0);
    desk_key(desk, SDL_SCANCODE_C, SDL_RELEASED);
    assert_int_equal(desk->shots, 1);

    desk_tap(desk, SDL_SCANCODE_C);
    desk_ticks(desk, 5);
    desk_tap(desk, SDL_SCANCODE_R);
    assert_int_equal(desk_ticks(desk, 5).held, 0);
    assert_int_equal(desk->shots, 1);
}

static void a_captured_key_is_bound_and_the_menus_still_work(void **fixture)
{
    Desk *desk = *fixture;
    devices_capture(desk->devices, DEVICE_KEYBOARD, JUMP, 0);
    assert_int_equal(desk_key(desk, SDL_SCANCODE_R, SDL_PRESSED), ACTION_BOUND);
    assert_int_equal(desk_tick(desk).held, 0);
    const KeyNames names = devices_hint_names(desk->devices);
    assert_string_equal(names.items[JUMP], "R");
    assert_string_equal(names.items[RETRY], "Space");
    assert_int_equal(desk_tap(desk, SDL_SCANCODE_R), ACTION_CONFIRM);
    assert_int_equal(desk_tick(desk).held, BUTTON_JUMP);

    devices_capture(desk->devices, DEVICE_KEYBOARD, JUMP, 0);
    assert_int_equal(desk_tap(desk, SDL_SCANCODE_UP), ACTION_BOUND);
    assert_int_equal(desk_tap(desk, SDL_SCANCODE_UP), ACTION_UP);
}

static void a_capture_can_always_be_left(void **fixture)
{
    Desk *desk = *fixture;
    for (DeviceKind device = 0; device < DEVICE_KIND_COUNT; device++) {
        devices_capture(desk->devices, device, JUMP, 0);
        assert_int_equal(desk_tap(desk, SDL_SCANCODE_ESCAPE), ACTION_NOT_BOUND);
        devices_capture(desk->devices, device, JUMP, 0);
        assert_int_equal(click(desk, SDL_PRESSED), ACTION_NOT_BOUND);
        devices_capture(desk->devices, device, JUMP, 0);
        assert_int_equal(devices_repeat(desk->devices, 10), ACTION_NOT_BOUND);
        assert_false(devices_is_capturing(desk->devices));
    }
    const Bindings defaults = bindings_default();
    assert_memory_equal(&desk->settings.bindings, &defaults, sizeof defaults);
}

int main(void)
{
    return RUN_TESTS(DESK_TEST(keys_go_by_position_and_hold_until_the_last_is_up),
                     DESK_TEST(taps_between_ticks_each_count_once),
                     DESK_TEST(a_held_direction_repeats_in_menus),
                     DESK_TEST(presses_in_a_menu_do_not_reach_the_game),
                     DESK_TEST(a_skill_held_through_a_pause_does_not_fire),
                     DESK_TEST(a_skill_let_go_in_a_pause_does_not_fire),
                     DESK_TEST(losing_the_focus_does_not_fire), DESK_TEST(a_retry_ends_a_kept_aim),
                     DESK_TEST(losing_the_focus_releases_everything),
                     DESK_TEST(the_mouse_aims_truly_at_any_density),
                     DESK_TEST(the_keyboard_takes_the_aim_back_when_it_fires),
                     DESK_TEST(a_notch_of_the_wheel_is_the_same_in_slow_motion),
                     DESK_TEST(a_toggled_aim_is_a_held_skill_until_the_next_press),
                     DESK_TEST(a_captured_key_is_bound_and_the_menus_still_work),
                     DESK_TEST(a_capture_can_always_be_left));
}

#include "app/keyboard.h"
#include "support/test.h"

static Shortcut send(Keyboard *keyboard, SDL_Scancode key, Uint8 state)
{
    return keyboard_handle(keyboard, &(SDL_KeyboardEvent){.keysym.scancode = key, .state = state});
}

TEST(keys_go_by_position_and_not_by_letter)
{
    Keyboard keyboard = {0};
    const SDL_KeyboardEvent azerty_z = {
        .keysym = {.scancode = SDL_SCANCODE_W, .sym = SDLK_z},
        .state = SDL_PRESSED,
    };
    keyboard_handle(&keyboard, &azerty_z);
    assert_int_equal(keyboard_buttons(&keyboard), BUTTON_UP);
}

TEST(a_button_is_held_until_its_last_key_comes_up)
{
    Keyboard keyboard = {0};
    send(&keyboard, SDL_SCANCODE_D, SDL_PRESSED);
    send(&keyboard, SDL_SCANCODE_RIGHT, SDL_PRESSED);
    send(&keyboard, SDL_SCANCODE_D, SDL_RELEASED);
    assert_int_equal(keyboard_buttons(&keyboard), BUTTON_RIGHT);
    send(&keyboard, SDL_SCANCODE_RIGHT, SDL_RELEASED);
    assert_int_equal(keyboard_buttons(&keyboard), 0);
}

TEST(a_shortcut_goes_off_once_for_each_press)
{
    Keyboard keyboard = {0};
    const SDL_KeyboardEvent repeat = {
        .keysym.scancode = SDL_SCANCODE_F1,
        .state = SDL_PRESSED,
        .repeat = 1,
    };
    assert_int_equal(send(&keyboard, SDL_SCANCODE_F1, SDL_PRESSED), SHORTCUT_DEBUG);
    assert_int_equal(keyboard_handle(&keyboard, &repeat), SHORTCUT_NONE);
    assert_int_equal(send(&keyboard, SDL_SCANCODE_F1, SDL_RELEASED), SHORTCUT_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_go_by_position_and_not_by_letter),
        cmocka_unit_test(a_button_is_held_until_its_last_key_comes_up),
        cmocka_unit_test(a_shortcut_goes_off_once_for_each_press),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

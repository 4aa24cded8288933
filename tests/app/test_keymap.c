// Keys under other layouts than the US one: their names, and the editor's shortcuts.
#include "app/input/keymap.h"
#include "base/text.h"
#include "support/editing.h"
#include "support/scratch.h"
#include "support/test.h"

/// `letters` has a layout's characters at the positions of A to Z, and then of the semicolon,
/// the comma and the slash.
static SDL_Keycode key_among(const char *letters, SDL_Scancode position)
{
    for (int i = 0; *letters != '\0'; i++) {
        const int extras[] = {SDL_SCANCODE_SEMICOLON, SDL_SCANCODE_COMMA, SDL_SCANCODE_SLASH};
        const uint32_t character = text_take_character(&letters);
        if ((int)position == (i < 26 ? SDL_SCANCODE_A + i : extras[i - 26])) {
            return (SDL_Keycode)character;
        }
    }
    return SDL_SCANCODE_TO_KEYCODE(position);
}

#define KEYMAP(name, letters)                                                                      \
    static SDL_Keycode SDLCALL name(SDL_Scancode position)                                         \
    {                                                                                              \
        return key_among(letters, position);                                                       \
    }

KEYMAP(russian, "фисвуапршолдьтщзйкыегмцчняжб")
KEYMAP(greek, "αβψδεφγηιξκλμνοπ;ρστθωςχυζ´,")
KEYMAP(arabic, "شﻻؤيثبلاهتنمةىخحضقسفعرصءغئكو")
KEYMAP(azerty, "qbcdefghijkl,noparstuvzxywm;")
KEYMAP(qwertz, "abcdefghijklmnopqrstuvwxzyö,")
KEYMAP(dvorak, "axje.uidchtnmbrl'poygk,qf;swz")

TEST(the_keys_of_other_scripts_go_by_their_us_letters)
{
    const Keymap keymaps[] = {russian, greek, arabic};
    for (int i = 0; i < COUNT_OF(keymaps); i++) {
        for (SDL_Scancode position = SDL_SCANCODE_A; position <= SDL_SCANCODE_Z; position++) {
            const int letter = (int)position - SDL_SCANCODE_A;
            const SDL_Keysym key = {.scancode = position, .sym = keymaps[i](position)};
            const char name[] = {(char)('A' + letter), '\0'};
            assert_int_equal(keymap_latin_key(keymaps[i], key), SDLK_a + letter);
            assert_string_equal(keymap_key_name(keymaps[i], position), name);
        }
        assert_string_equal(keymap_key_name(keymaps[i], SDL_SCANCODE_COMMA), ",");
    }
}

TEST(latin_layouts_keep_their_own_keys)
{
    const Keymap keymaps[] = {azerty, qwertz, dvorak};
    for (int i = 0; i < COUNT_OF(keymaps); i++) {
        for (SDL_Scancode position = 0; position < SDL_NUM_SCANCODES; position++) {
            const SDL_Keysym key = {.scancode = position, .sym = keymaps[i](position)};
            assert_int_equal(keymap_latin_key(keymaps[i], key), key.sym);
        }
    }
    assert_string_equal(keymap_key_name(azerty, SDL_SCANCODE_W), "Z");
    assert_string_equal(keymap_key_name(qwertz, SDL_SCANCODE_SEMICOLON), "ö");
    assert_string_equal(keymap_key_name(dvorak, SDL_SCANCODE_Q), "'");
}

TEST(the_font_has_every_character_that_names_a_key)
{
    App *app = editing_open_room();
    const Typefaces *faces = &app->ui->lettering.fonts[TEXT_SMALL].faces;
    for (SDL_Keycode character = 0x80; character <= 0xffff; character++) {
        const SDL_Keysym key = {.scancode = SDL_SCANCODE_SEMICOLON, .sym = character};
        assert_non_null(typefaces_find(faces, (uint32_t)keymap_latin_key(qwertz, key)));
    }
    driver_close(app);
}

static void tap_russian(App *app, Uint16 mod, SDL_Scancode position)
{
    const SDL_Keysym key = {.scancode = position, .sym = russian(position), .mod = mod};
    driver_push((SDL_Event){.key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = key}});
    driver_push((SDL_Event){.key = {SDL_KEYUP, .state = SDL_RELEASED, .keysym = key}});
    editing_show(app);
}

TEST(the_editors_shortcuts_work_under_a_russian_layout_also_in_text)
{
    App *app = editing_open_room();
    tap_russian(app, KMOD_NONE, SDL_SCANCODE_E);
    assert_int_equal(app->editor->tools.tool, TOOL_ERASE);

    TAP(app, SDLK_TAB, SDLK_RETURN);
    editing_type(app, "old");
    tap_russian(app, KMOD_LCTRL, SDL_SCANCODE_A);
    editing_type(app, "Дом");
    tap_russian(app, KMOD_LCTRL, SDL_SCANCODE_S);
    editing_expect_in_file("room.json", "\"Дом\"");

    tap_russian(app, KMOD_LCTRL | KMOD_LSHIFT, SDL_SCANCODE_S);
    editing_type(app, "old");
    tap_russian(app, KMOD_LCTRL, SDL_SCANCODE_A);
    editing_type(app, "new");
    assert_string_equal(app->editor->chooser.name.chars, "new");
    driver_close(app);
}

int main(void)
{
    return RUN_TESTS(cmocka_unit_test(the_keys_of_other_scripts_go_by_their_us_letters),
                     cmocka_unit_test(latin_layouts_keep_their_own_keys),
                     IN_SCRATCH(the_font_has_every_character_that_names_a_key),
                     IN_SCRATCH(the_editors_shortcuts_work_under_a_russian_layout_also_in_text));
}

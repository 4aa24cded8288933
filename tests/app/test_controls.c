// What the controls screen says of a key that it takes or refuses, and what Delete may clear.
#include "support/driver.h"
#include "support/scratch.h"
#include "support/test.h"

enum {
    JUMP_ROW = 4,
    FIRST_SLOT = JUMP_ROW * DEVICE_KIND_COUNT * BINDING_SLOTS,
    EMPTY_SLOT = FIRST_SLOT + 2,
};

static void tap(App *app, SDL_Scancode key)
{
    driver_push_key(key, KMOD_NONE, SDL_PRESSED);
    driver_push_key(key, KMOD_NONE, SDL_RELEASED);
    driver_pass_frames(app, 1);
}

TEST(a_binding_that_touches_another_action_or_fails_is_explained)
{
    static const struct {
        int slot;
        SDL_Scancode key;
        const char *notice;
    } CASES[] = {
        {FIRST_SLOT, SDL_SCANCODE_R, "R was taken from “Retry”, which is now on Space."},
        {EMPTY_SLOT, SDL_SCANCODE_C, "C was taken from “Fire, aim”, which is now on J."},
        {EMPTY_SLOT, SDL_SCANCODE_R, "“Retry” has only R. Give it another first."},
        {FIRST_SLOT, SDL_SCANCODE_F1, "That key cannot be bound."},
        {FIRST_SLOT, SDL_SCANCODE_ESCAPE, ""},
        {FIRST_SLOT, SDL_SCANCODE_K, ""},
        {FIRST_SLOT, SDL_SCANCODE_Z, ""},
    };
    App *app = driver_open();
    assert_true(title_open(app, &(Report){0}));
    app_push(app, &CONTROLS_SCREEN);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        app->storage.settings.bindings = bindings_default();
        app->notice = (AppNotice){0};
        app->menu.focus = CASES[i].slot;
        tap(app, SDL_SCANCODE_RETURN);
        assert_true(devices_is_capturing(app->devices));
        tap(app, CASES[i].key);
        assert_false(devices_is_capturing(app->devices));
        assert_string_equal(app->notice.text, CASES[i].notice);
    }
    driver_close(app);
}

TEST(delete_on_a_button_at_the_foot_changes_no_setting)
{
    App *app = driver_open();
    assert_true(title_open(app, &(Report){0}));
    app_push(app, &CONTROLS_SCREEN);
    Settings *settings = &app->storage.settings;
    const Bindings before = settings->bindings;
    settings->invincible = true;
    for (int from_end = 1; from_end <= 2; from_end++) {
        app->menu.focus = app->menu.count - from_end;
        tap(app, SDL_SCANCODE_DELETE);
        assert_true(settings->invincible);
        assert_memory_equal(&settings->bindings, &before, sizeof before);
        assert_false(app->storage.settings_are_unsaved);
    }
    driver_close(app);
}

int main(void)
{
    return RUN_TESTS(IN_SCRATCH(a_binding_that_touches_another_action_or_fails_is_explained),
                     IN_SCRATCH(delete_on_a_button_at_the_foot_changes_no_setting));
}

// What the stack of screens does for the screens on it: their music, their font and their leaving.
#include "support/editing.h"
#include "support/scratch.h"
#include "support/test.h"

/// What the App last asked of the sound and the renderer.
static struct {
    AudioScene music;
    bool is_paused;
    bool has_font;
} asked; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables): the wrappers take no state.

// The linker's --wrap fixes these names.
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
void __wrap_audio_set_scene(Audio *audio, AudioScene scene)
{
    (void)audio;
    asked.music = scene;
}

void __wrap_audio_set_paused(Audio *audio, bool is_paused)
{
    (void)audio;
    asked.is_paused = is_paused;
}

void __wrap_renderer_use_font(Renderer *renderer, const char *path)
{
    (void)renderer;
    asked.has_font = path != NULL;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static void expect_sound(AudioScene music, bool is_paused)
{
    assert_int_equal(asked.music, music);
    assert_int_equal(asked.is_paused, is_paused);
}

TEST(menus_keep_the_music_under_them_and_pause_all_but_the_titles)
{
    App *app = driver_open();
    assert_true(title_open(app, &(Report){0}));
    app_push(app, &OPTIONS_SCREEN);
    expect_sound(AUDIO_SCENE_TITLE, false);
    editing_open(app, "new.json");
    expect_sound(AUDIO_SCENE_ROOM, true);
    play_room(app, app->campaign.rooms.items);
    expect_sound(AUDIO_SCENE_ROOM, false);
    app_push(app, &PAUSE_SCREEN);
    expect_sound(AUDIO_SCENE_ROOM, true);
    app_push(app, &ENDING_SCREEN);
    expect_sound(AUDIO_SCENE_ENDING, false);
    app_push(app, &ROOMS_SCREEN);
    expect_sound(AUDIO_SCENE_ENDING, true);
    driver_close(app);
}

TEST(the_editor_keeps_its_packs_font_until_it_leaves)
{
    App *app = driver_open();
    assert_true(title_open(app, &(Report){0}));
    scratch_copy(SOURCE_DIR "/assets/fonts", "pack");
    scratch_write("pack/pack.json", "{\"font\": \"Quicksand-Bold.ttf\"}");
    scratch_write("pack/room.json", EDITING_ROOM);
    editing_open(app, "pack");
    assert_true(asked.has_font);
    TAP(app, SDLK_F5);
    assert_ptr_equal(app_top(app), &PLAYTEST_SCREEN);
    assert_true(asked.has_font);

    title_show(app); // It takes both the play-test and the editor off the stack.
    assert_null(app->editor);
    assert_int_equal(app->screen_count, 1);
    assert_false(asked.has_font);
    driver_close(app);
}

int main(void)
{
    return RUN_TESTS(IN_SCRATCH(menus_keep_the_music_under_them_and_pause_all_but_the_titles),
                     IN_SCRATCH(the_editor_keeps_its_packs_font_until_it_leaves));
}

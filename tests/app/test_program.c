// The real executable, copied with its data to a new place and started with no display.
#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "app/timedemo.h"
#include "base/system.h"
#include "support/os.h"
#include "support/scratch.h"
#include "support/test.h"

#define COPY ("copy/" GAME_FILE_NAME)
#define GAME(...) run((char *const[]){COPY, __VA_ARGS__, NULL})
#define SHOOT(...) GAME("screenshot", "m.json", "-o", __VA_ARGS__)

/// Returns the exit status, and leaves what was printed in the files "out" and "err".
static int run(char *const *words)
{
    const Diversion out = scratch_divert(stdout, "out", "wb");
    const Diversion err = scratch_divert(stderr, "err", "wb");
    const int status = os_run(words);
    scratch_restore(err);
    scratch_restore(out);
    return status;
}

static void expect(int status, int wanted, const char *message)
{
    char *printed = scratch_read("err");
    assert_contains(printed, message);
    assert_int_equal(status, wanted);
    free(printed);
}

static int set_up(void **fixture)
{
    const int result = scratch_enter(fixture);
    scratch_copy(SOURCE_DIR "/assets", "copy/data/assets");
    scratch_copy(SOURCE_DIR "/shaders", "copy/data/shaders");
    scratch_copy(BUILD_DIR "/" GAME_FILE_NAME, COPY);
    assert_int_equal(chmod(COPY, 0700), 0);
    scratch_write("m.json", "{\"tiles\": [\"..........\", \".@........\", \"##########\"]}");
    scratch_write("r.json", "{\"inputs\": [[20, \"right\"]]}");
    return result || SDL_setenv("DISPLAY", "", 1) || SDL_setenv("WAYLAND_DISPLAY", "", 1) ||
           SDL_setenv("XDG_RUNTIME_DIR", "", 1) || SDL_setenv("SDL_VIDEODRIVER", "", 1);
}

/// This is what SDL falls back to. Naming it keeps SDL off a desktop or console that is there.
static int hide_desktop(void **fixture)
{
    (void)fixture;
    return SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
}

static bool same_file(const char *path, const char *other)
{
    size_t size = 0;
    size_t other_size = 0;
    void *bytes = SDL_LoadFile(path, &size);
    void *other_bytes = SDL_LoadFile(other, &other_size);
    const bool is_same =
        bytes && other_bytes && size == other_size && memcmp(bytes, other_bytes, size) == 0;
    SDL_free(bytes);
    SDL_free(other_bytes);
    return is_same;
}

TEST(a_screenshot_is_a_png_of_the_size_asked_for)
{
    assert_int_equal(SHOOT("a.png", "--size", "321x181"), 0);
    SDL_Surface *picture = IMG_Load("a.png");
    assert_non_null(picture);
    assert_int_equal(picture->w, 321);
    assert_int_equal(picture->h, 181);
    SDL_FreeSurface(picture);
}

TEST(a_screenshot_depends_on_the_tick_and_the_view_alone)
{
    assert_int_equal(SHOOT("end.png", "--size", "320x180", "--replay", "r.json"), 0);
    assert_int_equal(SHOOT("20.png", "--size", "320x180", "--replay", "r.json", "--tick", "20"), 0);
    assert_int_equal(SHOOT("19.png", "--size", "320x180", "--replay", "r.json", "--tick", "19"), 0);
    assert_int_equal(SHOOT("debug.png", "--size", "320x180", "--replay", "r.json", "--debug"), 0);
    assert_true(same_file("end.png", "20.png"));
    assert_false(same_file("end.png", "19.png"));
    assert_false(same_file("end.png", "debug.png"));
}

TEST(a_screenshot_that_cannot_be_taken_says_why_and_writes_nothing)
{
    expect(SHOOT("no.png", "--size", "0x10"), 2, "--size");
    expect(SHOOT("no.png", "--size", "9000x10"), 2, "8192");
    expect(SHOOT("no.png", "--tick", "3"), 2, "--tick needs --replay");
    expect(SHOOT("no.png", "--replay", "r.json", "--tick", "21"), 1, "ends at tick 20");
    expect(SHOOT("nowhere/no.png"), 1, "nowhere/no.png");
    expect(SHOOT("./m.json"), 1, "overwrite the map");
    assert_false(system_file_exists("no.png"));
}

static double printed_number(const char *key)
{
    char *printed = scratch_read("out");
    assert_contains(printed, key);
    const double number = strtod(strstr(printed, key) + strlen(key), NULL);
    free(printed);
    return number;
}

TEST(a_timedemo_draws_every_tick_beside_the_yardstick)
{
    assert_int_equal(GAME("timedemo", "m.json", "r.json", "--size", "320x180"), 0);
    assert_near(printed_number("\"frames\":"), 20, 0);
    assert_near(printed_number("\"width\":"), 320, 0);
    assert_true(printed_number("\"mean_ms\":") > 0);
    assert_true(printed_number("\"p99_ms\":") >= printed_number("\"mean_ms\":"));
    assert_true(printed_number("\"layers_mean_ms\":") > 0);

    scratch_write("empty.json", "{\"inputs\": []}");
    expect(GAME("timedemo", "m.json", "empty.json"), 1, "no ticks");
    expect(GAME("timedemo", "m.json", "r.json", "--size", "big"), 2, "--size");
}

TEST(the_99th_percentile_leaves_out_one_frame_in_a_hundred)
{
    double times[200];
    for (int i = 0; i < 200; i++) {
        times[i] = 200 - i;
    }
    assert_near(timedemo_p99(times, 200), 198, 0);
    assert_near(timedemo_p99(times, 99), 99, 0);
}

TEST(a_missing_or_damaged_asset_is_named)
{
    const char *atlas = "copy/data/assets/fan_atlas.png";
    assert_int_equal(rename(atlas, "kept"), 0);
    expect(SHOOT("no.png"), 1, "fan_atlas.png");
    scratch_write(atlas, "not a picture");
    expect(SHOOT("no.png"), 1, "fan_atlas.png");
    assert_false(remove(atlas) || rename("kept", atlas));
}

TEST(a_broken_shader_is_named)
{
    const char *shader = "copy/data/shaders/fan.frag";
    assert_int_equal(rename(shader, "kept"), 0);
    scratch_write(shader, "#version 330 core\nvoid main() { oops }\n");
    expect(SHOOT("no.png"), 1, "fan.frag does not compile");
    assert_false(remove(shader) || rename("kept", shader));
}

TEST(playing_with_no_display_is_refused_and_keeps_an_older_recording)
{
    scratch_write("old.json", "precious");
    expect(GAME(NULL), 1, "no display");
    expect(GAME("m.json", "--record", "old.json"), 1, "no display");
    char *kept = scratch_read("old.json");
    assert_string_equal(kept, "precious");
    free(kept);
}

TEST(with_no_display_ours_is_the_only_message)
{
    assert_int_equal(SDL_setenv("SDL_VIDEODRIVER", "wayland", 1), 0);
    assert_int_equal(GAME(NULL), 1);
    char *printed = scratch_read("err");
    assert_ptr_equal(strstr(printed, "fanlight: error: there is no display"), printed);
    free(printed);
}

TEST(a_recording_that_could_not_be_saved_is_refused_before_play)
{
    expect(GAME("m.json", "--record", "nowhere/r.json"), 1, "nowhere/r.json");
    expect(GAME("m.json", "--record", "m.json"), 1, "overwrite the map");
    expect(GAME("m.json", "--watch", "r.json", "--record", "r.json"), 1, "overwrite the replay");
    expect(GAME("--record", "new.json"), 2, "needs a MAP");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_screenshot_is_a_png_of_the_size_asked_for),
        cmocka_unit_test(a_screenshot_depends_on_the_tick_and_the_view_alone),
        cmocka_unit_test(a_screenshot_that_cannot_be_taken_says_why_and_writes_nothing),
        cmocka_unit_test(a_timedemo_draws_every_tick_beside_the_yardstick),
        cmocka_unit_test(the_99th_percentile_leaves_out_one_frame_in_a_hundred),
        cmocka_unit_test(a_missing_or_damaged_asset_is_named),
        cmocka_unit_test(a_broken_shader_is_named),
        cmocka_unit_test_setup(playing_with_no_display_is_refused_and_keeps_an_older_recording,
                               hide_desktop),
        cmocka_unit_test(with_no_display_ours_is_the_only_message),
        cmocka_unit_test_setup(a_recording_that_could_not_be_saved_is_refused_before_play,
                               hide_desktop),
    };
    return cmocka_run_group_tests(tests, set_up, scratch_leave);
}

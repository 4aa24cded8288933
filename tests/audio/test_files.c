// The shipped effects as the mixer decodes them, and what happens without them or without a device.
#include <SDL.h>
#include <stdlib.h>

#include "audio/audio.h"
#include "audio/bank.h"
#include "support/meter.h"
#include "support/scene.h"
#include "support/scratch.h"
#include "support/test.h"

static Bank open_bank(void)
{
    Report report = {0};
    Bank bank = {0};
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    assert_true(device_open(&report));
    bank_load(&bank, SOURCE_DIR, &report);
    assert_int_equal(report.problems.count, 0);
    return bank;
}

static void close_bank(Bank *bank)
{
    bank_destroy(bank);
    device_close();
}

static const int16_t *samples_of(const Mix_Chunk *chunk)
{
    return (const void *)chunk->abuf;
}

TEST(effects_leave_headroom_and_start_and_end_in_silence)
{
    Bank bank = open_bank();
    for (int sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        assert_in_range(SOUNDS[sound].takes, 1, SOUND_MAX_TAKES);
        for (int take = 0; take < SOUNDS[sound].takes; take++) {
            const Mix_Chunk *chunk = bank.takes[sound][take];
            const int16_t *samples = samples_of(chunk);
            const int frames = bank_frame_count(chunk);
            const Meter meter = meter_read(samples, frames);
            const int first = samples[0];
            const int last = samples[2 * frames - 1];
            print_message("%s-%d: peak %.1f, loudness %.1f, offset %.0f dB; ends %d, %d\n",
                          SOUNDS[sound].name, take + 1, meter.peak, meter.loudness, meter.offset,
                          first, last);
            assert_near(meter.peak, -18.5, 8.5);
            assert_true(meter.offset < -75); // Vorbis itself leaves a little in a deep sound.
            assert_near(first, 0, 8);        // That is -72 dB.
            assert_near(last, 0, 8);
        }
    }
    close_bank(&bank);
}

TEST(with_no_sounds_at_all_there_is_one_warning)
{
    Report report = {0};
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    Audio *audio = audio_create("absent", &report);
    assert_non_null(audio);
    assert_int_equal(report.problems.count, 1);
    assert_reports(&report, "absent/assets/sounds/step-1.ogg: warning: this sound and");
    audio_destroy(audio);
    report_destroy(&report);
}

TEST(each_missing_or_damaged_file_gives_a_warning_and_the_rest_still_sound)
{
    Report report = {0};
    scratch_copy(SOURCE_DIR "/assets/sounds", "assets/sounds");
    assert_false(remove("assets/sounds/menu-move-1.ogg") || remove("assets/sounds/hum.ogg"));
    scratch_write("assets/sounds/jump-1.ogg", "These words are not a sound.");
    scratch_copy(SOURCE_DIR "/assets/sounds/jump-1.ogg", "assets/sounds/step-1.ogg");

    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    Audio *audio = audio_create(".", &report);
    assert_non_null(audio);
    assert_int_equal(report.problems.count, 4);
    assert_reports(&report, "menu-move-1.ogg: warning: this sound is missing or damaged");
    assert_reports(&report, "hum.ogg: warning: this sound is missing or damaged");
    assert_reports(&report, "jump-1.ogg: warning: this sound is missing or damaged");
    assert_reports(&report, "step-1.ogg: warning: this sound is damaged: it lasts 300 ms");
    audio_play_menu(audio, MENU_SOUND_MOVE);
    assert_null(Mix_GetChunk(0));
    audio_play_menu(audio, MENU_SOUND_CONFIRM);
    assert_non_null(Mix_GetChunk(0));
    audio_destroy(audio);
    report_destroy(&report);
}

TEST(with_no_device_there_is_one_warning_and_every_call_is_safe)
{
    Report report = {0};
    SDL_setenv("SDL_AUDIODRIVER", "none", 1);
    Audio *audio = audio_create(SOURCE_DIR, &report);
    assert_null(audio);
    assert_int_equal(report.problems.count, 1);
    assert_int_equal(report_error_count(&report), 0);
    assert_reports(&report, "no audio device");

    Game *game = scene_begin(ROWS("...", ".@.", "###"));
    audio_set_volumes(audio, 1, 1);
    audio_begin(audio, game);
    scene_hold(game, BUTTON_JUMP, 1);
    audio_tick(audio, game);
    audio_set_paused(audio, true);
    audio_play_menu(audio, MENU_SOUND_BACK);
    audio_destroy(audio);
    scene_end(game);
    report_destroy(&report);
}

TEST(a_sound_library_that_fails_prints_nothing)
{
    SDL_setenv("SDL_AUDIODRIVER", "alsa", 1);
    SDL_setenv("ALSA_CONFIG_PATH", "absent.conf", 1);
    const Diversion messages = scratch_divert(stderr, "messages.txt", "wb");
    Report report = {0};
    const bool is_open = device_open(&report);
    fputs("later", stderr);
    scratch_restore(messages);

    char *printed = scratch_read("messages.txt");
    assert_false(is_open);
    assert_string_equal(printed, "later");
    free(printed);
    report_destroy(&report);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(effects_leave_headroom_and_start_and_end_in_silence),
        cmocka_unit_test(with_no_sounds_at_all_there_is_one_warning),
        cmocka_unit_test(each_missing_or_damaged_file_gives_a_warning_and_the_rest_still_sound),
        cmocka_unit_test(with_no_device_there_is_one_warning_and_every_call_is_safe),
        cmocka_unit_test(a_sound_library_that_fails_prints_nothing),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}

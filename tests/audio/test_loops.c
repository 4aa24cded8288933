// The music and the other loops as they are streamed, and how a layer joins its piece.
#include <stdlib.h>

#include "audio/loop.h"
#include "support/meter.h"
#include "support/scratch.h"
#include "support/test.h"

enum {
    STEP_FRAMES = SOUND_RATE / 300, ///< The grain at which rhythms are compared.
};

/// One turn of a loop, and two seconds of the next.
typedef struct Tape {
    int16_t *samples;
    int turn; ///< In frames.
} Tape;

static int frames_in(double seconds)
{
    return (int)lround(seconds * SOUND_RATE);
}

static const int16_t *tape_at(Tape tape, int frame)
{
    return tape.samples + (size_t)2 * frame;
}

static Loop open_loop(const char *folder, const LoopInfo *info)
{
    Report report = {0};
    const Loop loop = loop_open(folder, info, &report);
    assert_int_equal(report.problems.count, 0);
    return loop;
}

/// Plays one file by itself, at full gain from its first frame.
static Tape record(const char *folder, const char *name, int milliseconds)
{
    const LoopInfo info = {name, NULL, milliseconds, 1.0 / SOUND_RATE, false};
    Loop loop = open_loop(folder, &info);
    Tape tape = {.turn = frames_in(milliseconds / 1000.0)};
    const int frames = tape.turn + frames_in(2);
    tape.samples = memory_alloc((size_t)frames, 2 * sizeof *tape.samples);
    loop_steer(&loop, 1, false);
    loop_mix(&loop, tape.samples, frames);
    loop_close(&loop);
    return tape;
}

/// How sharply one side bends at a frame. A click is a bend far sharper than those around it.
static int bend_at(Tape tape, int side, int frame)
{
    const int16_t *at = tape_at(tape, frame) + side;
    return abs(at[-2] - 2 * at[0] + at[2]);
}

static void check_file(const char *name, int milliseconds, double loudness, double tolerance)
{
    const Tape tape = record(SOURCE_DIR, name, milliseconds);
    for (int side = 0; side < 2; side++) {
        // The first turn fades in, so the measure starts after that.
        const Meter meter = meter_read(tape_at(tape, SOUND_RATE) + side, tape.turn);
        const int seam =
            int_max(bend_at(tape, side, tape.turn - 1), bend_at(tape, side, tape.turn));
        int nearby = 0;
        for (int i = 2; i < SOUND_RATE / 100; i++) {
            nearby = int_max(nearby, bend_at(tape, side, tape.turn + i));
            nearby = int_max(nearby, bend_at(tape, side, tape.turn - i));
        }
        print_message(
            "%s: peak %.1f, loudness %.1f, offset %.0f dB; bend %d at the seam, %d near\n", name,
            meter.peak, meter.loudness, meter.offset, seam, nearby);
        assert_true(meter.peak < -12);
        assert_near(meter.loudness, loudness, tolerance);
        assert_true(meter.offset < -80);
        assert_true(seam <= nearby + 4);
    }
    free(tape.samples);
}

TEST(loops_have_no_seam_and_the_pieces_are_equally_loud)
{
    for (int i = 0; i < LOOP_COUNT; i++) {
        const bool is_music = i >= LOOP_FIRST_MUSIC;
        check_file(LOOPS[i].name, LOOPS[i].milliseconds, is_music ? -29 : -33.5,
                   is_music ? 0.6 : 5);
        if (LOOPS[i].layer != NULL) {
            check_file(LOOPS[i].layer, LOOPS[i].milliseconds, -31, 0.6);
        }
    }
}

TEST(each_piece_is_long_and_has_a_quiet_start_a_height_and_a_rest)
{
    const int span = frames_in(5);
    for (int i = LOOP_FIRST_MUSIC; i < LOOP_COUNT; i++) {
        const Tape tape = record(SOURCE_DIR, LOOPS[i].name, LOOPS[i].milliseconds);
        const double start = meter_read(tape.samples, span).loudness;
        double height = start;
        double fall = 0;
        for (int frame = 0; frame + span <= tape.turn; frame += SOUND_RATE) {
            const double level = meter_read(tape_at(tape, frame), span).loudness;
            height = real_max(height, level);
            fall = real_max(fall, height - level);
        }
        print_message("%s: starts at %.1f, rises to %.1f and falls by %.1f dB\n", LOOPS[i].name,
                      start, height, fall);
        assert_true(tape.turn >= frames_in(90));
        assert_true(height - start > 4);
        assert_near(fall, 10, 4);
        free(tape.samples);
    }
}

/// How much the treble grows at each step of a tape, which is where notes are struck.
static double *find_onsets(Tape tape)
{
    double *onsets = memory_alloc((size_t)(tape.turn / STEP_FRAMES), sizeof *onsets);
    double last = 0;
    for (int step = 1; step < tape.turn / STEP_FRAMES; step++) {
        double treble = 0;
        for (int i = 0; i < STEP_FRAMES; i++) {
            treble += bend_at(tape, 0, step * STEP_FRAMES + i);
        }
        onsets[step] = real_max(treble - last, 0);
        last = treble;
    }
    return onsets;
}

/// The shift at which two rhythms agree best between two steps, by cross-correlation. It looks
/// 50 ms each way, which is short of halfway to the next sixteenth note.
static int best_lag(const double *piece, const double *layer, int first, int end)
{
    const int reach = frames_in(0.05) / STEP_FRAMES;
    double best = 0;
    int found = reach;
    for (int lag = -reach; lag <= reach; lag++) {
        double sum = 0;
        for (int step = first + reach; step < end - reach; step++) {
            sum += piece[step] * layer[step + lag];
        }
        found = sum > best ? lag : found;
        best = real_max(best, sum);
    }
    return found;
}

TEST(each_room_has_a_layer_that_strikes_with_its_piece_from_start_to_end)
{
    for (int i = LOOP_FIRST_MUSIC; i < LOOP_COUNT; i++) {
        if (i == LOOP_TITLE || i == LOOP_DAWN) {
            continue;
        }
        assert_non_null(LOOPS[i].layer);
        const Tape piece = record(SOURCE_DIR, LOOPS[i].name, LOOPS[i].milliseconds);
        const Tape layer = record(SOURCE_DIR, LOOPS[i].layer, LOOPS[i].milliseconds);
        double *piece_onsets = find_onsets(piece);
        double *layer_onsets = find_onsets(layer);
        const int third = piece.turn / STEP_FRAMES / 3;
        for (int first = 0; first < 3 * third; first += third) {
            const int lag = best_lag(piece_onsets, layer_onsets, first, first + third);
            print_message("%s: lags by %.1f ms\n", LOOPS[i].layer,
                          1000.0 * lag * STEP_FRAMES / SOUND_RATE);
            assert_near(lag, 0, 1);
        }
        free(piece_onsets);
        free(layer_onsets);
        free(piece.samples);
        free(layer.samples);
    }
}

/// Plays on for `frames`, into fresh samples.
static int16_t *play(Loop *loop, double gain, bool is_in_danger, int frames)
{
    int16_t *samples = memory_alloc((size_t)frames, 2 * sizeof *samples);
    loop_steer(loop, gain, is_in_danger);
    loop_mix(loop, samples, frames);
    return samples;
}

/// Brings the layer in, and holds the next second against both tapes from `frame` on.
static void check_in_step(Loop *loop, Tape piece, Tape layer, int frame)
{
    int16_t *samples = play(loop, 1, true, SOUND_RATE);
    for (int i = 2 * frames_in(0.3); i < 2 * SOUND_RATE; i++) {
        assert_near(samples[i], 0.8 * tape_at(piece, frame)[i] + tape_at(layer, frame)[i], 3);
    }
    free(samples);
}

TEST(a_layer_comes_quickly_goes_slowly_and_is_in_step_to_the_sample)
{
    const LoopInfo *info = &LOOPS[LOOP_EYE];
    const Tape piece = record(SOURCE_DIR, info->name, info->milliseconds);
    const Tape layer = record(SOURCE_DIR, info->layer, info->milliseconds);
    Loop loop = open_loop(SOURCE_DIR, info);

    // It has been out for a whole turn, and comes in over the seam.
    const int late = piece.turn - frames_in(0.5);
    free(play(&loop, 1, false, late));
    check_in_step(&loop, piece, layer, late);
    free(play(&loop, 1, false, frames_in(1.5)));
    assert_near(loop.layer.level, 0.5, 0.01);
    free(play(&loop, 1, false, frames_in(1.6)));
    assert_true(loop.layer.level == 0);

    // After a silence both start over.
    free(play(&loop, 0, false, frames_in(2)));
    free(play(&loop, 1, false, frames_in(2)));
    check_in_step(&loop, piece, layer, frames_in(2));
    loop_close(&loop);
    free(piece.samples);
    free(layer.samples);
}

TEST(a_piece_plays_without_its_layer_and_a_layer_without_its_piece)
{
    const LoopInfo *whole = &LOOPS[LOOP_EYE];
    for (int has_piece = 0; has_piece < 2; has_piece++) {
        LoopInfo info = *whole;
        *(has_piece ? &info.layer : &info.name) = "absent";
        const Tape left = record(SOURCE_DIR, has_piece ? info.name : info.layer, info.milliseconds);
        Report report = {0};
        Loop loop = loop_open(SOURCE_DIR, &info, &report);
        assert_reports(&report, "absent.ogg: warning");
        for (int turn = 0; turn < 2; turn++) { // It starts over after a silence.
            free(play(&loop, 1, true, frames_in(2)));
            int16_t *samples = play(&loop, 1, true, SOUND_RATE);
            assert_true(meter_read(samples, SOUND_RATE).peak > -60);
            for (int i = 0; i < 2 * SOUND_RATE; i++) {
                assert_near(samples[i], tape_at(left, frames_in(2))[i], 1);
            }
            free(samples);
            free(play(&loop, 0, false, frames_in(2)));
        }
        loop_close(&loop);
        report_destroy(&report);
        free(left.samples);
    }
}

/// Copies the beacon's file into the scratch folder, with `lost` bytes wiped from its middle and
/// `cut` bytes taken off its end.
static void copy_damaged(size_t lost, size_t cut)
{
    size_t size = 0;
    char *bytes = SDL_LoadFile(SOURCE_DIR "/assets/sounds/beacon.ogg", &size);
    memset(bytes + size / 2, 0, lost);
    FILE *file = fopen("assets/sounds/beacon.ogg", "wb");
    assert_int_equal(fwrite(bytes, 1, size - cut, file), size - cut);
    fclose(file);
    SDL_free(bytes);
}

static void assert_silent(const char *message)
{
    Report report = {0};
    Loop loop = loop_open(".", &LOOPS[LOOP_BEACON], &report);
    int16_t *samples = play(&loop, 1, true, SOUND_RATE);
    assert_true(isinf(meter_read(samples, SOUND_RATE).peak));
    free(samples);
    assert_int_equal(report_error_count(&report), 0);
    assert_reports(&report, "assets/sounds/beacon.ogg");
    assert_reports(&report, message);
    loop_close(&loop);
    report_destroy(&report);
}

TEST(a_damaged_loop_is_named_or_else_plays_on_past_the_damage)
{
    assert_silent("missing or damaged");
    scratch_make_folder("assets/sounds");
    scratch_write("assets/sounds/beacon.ogg", "These words are not a sound.");
    assert_silent("missing or damaged");
    copy_damaged(0, 20000);
    assert_silent("instead of 11100");

    copy_damaged(9000, 0);
    const Tape tape = record(".", "beacon", LOOPS[LOOP_BEACON].milliseconds);
    assert_true(meter_read(tape.samples, tape.turn).peak < -20);
    assert_memory_equal(tape_at(tape, SOUND_RATE), tape_at(tape, tape.turn + SOUND_RATE),
                        (size_t)2 * SOUND_RATE * sizeof *tape.samples);
    free(tape.samples);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loops_have_no_seam_and_the_pieces_are_equally_loud),
        cmocka_unit_test(each_piece_is_long_and_has_a_quiet_start_a_height_and_a_rest),
        cmocka_unit_test(each_room_has_a_layer_that_strikes_with_its_piece_from_start_to_end),
        cmocka_unit_test(a_layer_comes_quickly_goes_slowly_and_is_in_step_to_the_sample),
        cmocka_unit_test(a_piece_plays_without_its_layer_and_a_layer_without_its_piece),
        cmocka_unit_test(a_damaged_loop_is_named_or_else_plays_on_past_the_damage),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}

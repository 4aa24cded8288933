// The limiter in front of a simulated display.
#include <math.h>

#include "app/pacing.h"
#include "base/random.h"
#include "support/test.h"

static const double RATES[] = {59.94, 60, 75, 120, 144, 165, 240, 360};

typedef struct Machine {
    double vsync_rate; ///< Or 0, if a swap does not wait.
    int reported_rate;
    double least_work, most_work; ///< In seconds a frame.
    double oversleep;             ///< The most seconds by which a sleep overruns.
    double now;
    Random random;
    Limiter limiter;
} Machine;

typedef struct Tally {
    int frames, missed_refreshes;
    double rested; ///< Seconds, asleep or spinning.
    double spun;
} Tally;

/// How long after a refresh the thread that waited for it wakes. Now and then that is late, which
/// makes the next frame look too short.
static double waking_seconds(Machine *machine)
{
    const bool is_late = random_below(&machine->random, 20) == 0;
    return random_between(&machine->random, 1e-6, is_late ? 0.3 / machine->vsync_rate : 0.0001);
}

static Tally run_for(Machine *machine, double seconds)
{
    Tally tally = {0};
    const double rate = machine->vsync_rate;
    const double end = machine->now + seconds;
    double last_refresh = floor(machine->now * rate);
    while (machine->now < end) {
        machine->now += random_between(&machine->random, machine->least_work, machine->most_work);
        if (rate > 0) {
            const double refresh = floor(machine->now * rate) + 1;
            tally.missed_refreshes += (int)(refresh - last_refresh) - 1;
            last_refresh = refresh;
            machine->now = refresh / rate + waking_seconds(machine);
        }
        const FrameWait rest =
            limiter_end_frame(&machine->limiter, machine->now, machine->reported_rate);
        const double overrun = random_between(&machine->random, 0, machine->oversleep);
        const double slept = rest.sleep_ms > 0 ? rest.sleep_ms / 1000.0 + overrun : 0;
        machine->now += slept + rest.spin_seconds;
        tally.rested += slept + rest.spin_seconds;
        tally.spun += rest.spin_seconds;
        tally.frames++;
    }
    return tally;
}

/// Its frames take up to `load` of a refresh.
static Machine with_vsync(double rate, int reported_rate, double load)
{
    return (Machine){rate, reported_rate, 0.05 / rate, load / rate, 0.002, .random.seed = 1};
}

TEST(nothing_rests_behind_a_vsync_whose_rate_is_known_or_rounded)
{
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        for (int error = -1; error <= 1; error++) {
            Machine machine = with_vsync(RATES[i], (int)round(RATES[i]) + error, 0.69);
            const Tally tally = run_for(&machine, 60);
            assert_int_equal(tally.missed_refreshes, 0);
            assert_near(tally.rested, 0, 0);
        }
    }
}

TEST(no_refresh_is_missed_when_the_reported_rate_is_wrong)
{
    const int reported[] = {0, 30, 50, 60, 144, 500};
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        for (int j = 0; j < COUNT_OF(reported); j++) {
            Machine machine = with_vsync(RATES[i], reported[j], 0.35);
            const Tally tally = run_for(&machine, 60);
            assert_int_equal(tally.missed_refreshes, 0);
            assert_true(tally.spun < 0.01 * 60);
        }
    }
}

TEST(without_vsync_the_rate_is_capped_near_the_displays)
{
    // As shares of a refresh: quick frames, steady ones like a display's, and uneven ones.
    const double loads[][2] = {{0.01, 0.02}, {0.5, 0.5}, {0.3, 0.5}, {0.8, 0.85}};
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        for (int j = 0; j < COUNT_OF(loads); j++) {
            const double rate = round(RATES[i]);
            Machine machine = {0,     (int)rate,       loads[j][0] / rate, loads[j][1] / rate,
                               0.002, .random.seed = 1};
            const Tally tally = run_for(&machine, 60);
            assert_near(tally.frames / 60.0 / rate, 1.06, 0.06);
            assert_true(tally.spun < 0.01 * 60);
        }
    }
}

TEST(a_display_that_tells_no_rate_is_taken_for_60_hz)
{
    Machine machine = {.least_work = 0.001, .most_work = 0.002, .random.seed = 1};
    assert_in_range(run_for(&machine, 60).frames / 60, 60, 67);
}

TEST(a_graphics_card_that_paces_frames_faster_than_any_display_is_capped)
{
    Machine machine = with_vsync(1000, 60, 0.5);
    assert_in_range(run_for(&machine, 60).frames / 60, 60, 67);
}

TEST(the_limiter_follows_a_vsync_that_comes_and_goes)
{
    Machine machine = with_vsync(144, 60, 0.3);
    for (int turn = 0; turn < 4; turn++) {
        machine.vsync_rate = turn % 2 == 0 ? 0 : 144;
        run_for(&machine, 11);
        assert_near(run_for(&machine, 20).frames / 20.0, turn % 2 == 0 ? 64 : 144, 3);
    }
}

int main(void)
{
    return RUN_TESTS(
        cmocka_unit_test(nothing_rests_behind_a_vsync_whose_rate_is_known_or_rounded),
        cmocka_unit_test(no_refresh_is_missed_when_the_reported_rate_is_wrong),
        cmocka_unit_test(without_vsync_the_rate_is_capped_near_the_displays),
        cmocka_unit_test(a_display_that_tells_no_rate_is_taken_for_60_hz),
        cmocka_unit_test(a_graphics_card_that_paces_frames_faster_than_any_display_is_capped),
        cmocka_unit_test(the_limiter_follows_a_vsync_that_comes_and_goes));
}

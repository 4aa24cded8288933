#include "app/stage.h"
#include "base/scalar.h"
#include "support/test.h"

static const double TICK = 1.0 / 60;

static int run_frame(Clock *clock, double seconds, double tick_duration)
{
    int ticks = 0;
    clock_add_time(clock, seconds);
    while (clock_take_tick(clock, tick_duration)) {
        ticks++;
    }
    assert_true(clock->fraction >= 0 && clock->fraction <= 1);
    return ticks;
}

TEST(the_game_keeps_time_with_every_frame_at_any_refresh_rate)
{
    const int rates[] = {24, 30, 59, 60, 75, 144, 1000};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Clock clock = {0};
        int ticks = 0;
        for (int frame = 1; frame <= 10 * rates[i]; frame++) {
            ticks += run_frame(&clock, 1.0 / rates[i], TICK);
            assert_near(ticks + clock.fraction, 60.0 * frame / rates[i], 1e-9);
        }
    }
}

TEST(a_stall_is_made_up_for_only_in_part)
{
    Clock clock = {0};
    const int ticks = run_frame(&clock, 30, TICK);
    assert_near(ticks + clock.fraction, 6, 1e-9);
    assert_int_equal(run_frame(&clock, 0, TICK), 0);
}

TEST(the_picture_does_not_jump_when_slow_motion_starts_or_ends)
{
    Clock clock = {0};
    run_frame(&clock, TICK / 2, TICK);
    assert_int_equal(run_frame(&clock, 0, 4 * TICK), 0);
    assert_near(clock.fraction, 0.5, 1e-12);
    assert_int_equal(run_frame(&clock, TICK, 4 * TICK), 0);
    assert_near(clock.fraction, 0.75, 1e-12);
    assert_int_equal(run_frame(&clock, 0, TICK), 0);
    assert_near(clock.fraction, 0.75, 1e-12);
}

TEST(time_left_over_from_a_tick_passes_at_the_speed_of_the_next)
{
    Clock clock = {0};
    clock_add_time(&clock, 2 * TICK);
    assert_true(clock_take_tick(&clock, TICK));
    assert_false(clock_take_tick(&clock, 4 * TICK));
    assert_near(clock.fraction, 0.25, 1e-12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_game_keeps_time_with_every_frame_at_any_refresh_rate),
        cmocka_unit_test(a_stall_is_made_up_for_only_in_part),
        cmocka_unit_test(the_picture_does_not_jump_when_slow_motion_starts_or_ends),
        cmocka_unit_test(time_left_over_from_a_tick_passes_at_the_speed_of_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

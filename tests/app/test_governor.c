// The automatic resolution, on made-up machines.
#include "app/pacing.h"
#include "support/test.h"

#include <math.h>

#include "base/scalar.h"

/// A frame takes `fixed` milliseconds, and `filled` more at full resolution. Then it waits for the
/// display, unless its `rate` is 0.
typedef struct Machine {
    double fixed, filled;
    int rate;
} Machine;

/// Returns the share of the time that went on frames which came later than 60 a second allows.
static double run(Governor *governor, Machine machine, double seconds)
{
    double late = 0;
    for (double now = 0; now < seconds;) {
        const double share = governor_resolution(governor);
        const double work = (machine.fixed + machine.filled * share * share) / 1000;
        const double frame = machine.rate > 0 ? ceil(work * machine.rate) / machine.rate : work;
        governor_note_frame(governor, frame, machine.rate);
        late += frame > 1.06 / 60 ? frame : 0;
        now += frame;
    }
    return late / seconds;
}

TEST(a_machine_that_keeps_up_keeps_every_pixel_even_through_hitches)
{
    const Machine machines[] = {{2, 13, 60}, {2, 13, 0}, {2, 11, 144}, {2, 28, 30}, {2, 14, 50}};
    for (int i = 0; i < COUNT_OF(machines); i++) {
        Governor governor = {0};
        for (int second = 0; second < 30; second++) {
            run(&governor, machines[i], 1);
            governor_note_frame(&governor, second % 2 ? 0.2 : 3, machines[i].rate);
            assert_near(governor_resolution(&governor), 1, 0);
        }
    }
}

TEST(a_slow_machine_gets_the_most_pixels_that_it_can_draw_in_time)
{
    for (int rate = 0; rate <= 60; rate += 60) {
        const Machine machine = {4, 24, rate};
        Governor governor = {0};
        run(&governor, machine, 4);
        assert_near(governor_resolution(&governor), 0.7, 0);
        assert_true(run(&governor, machine, 600) < 0.015); // Its tries to rise grow rare.
    }
}

TEST(the_pixels_come_back_when_the_load_goes)
{
    Governor governor = {0};
    run(&governor, (Machine){4, 45, 60}, 6);
    assert_near(governor_resolution(&governor), 0.5, 0);
    run(&governor, (Machine){4, 8, 60}, 40);
    assert_near(governor_resolution(&governor), 1, 0);
}

TEST(the_pixels_come_back_if_they_were_not_the_cause)
{
    Governor governor = {0};
    run(&governor, (Machine){30, 1, 60}, 8);
    assert_near(governor_resolution(&governor), 1, 0);
    run(&governor, (Machine){30, 60, 0}, 120); // Still too slow, but far better.
    assert_near(governor_resolution(&governor), 0.5, 0);
}

TEST(a_heavy_room_is_not_held_against_a_light_one)
{
    Governor governor = {0};
    run(&governor, (Machine){6, 13, 0}, 6);
    run(&governor, (Machine){10, 34, 0}, 10);
    assert_near(governor_resolution(&governor), 0.5, 0);
    run(&governor, (Machine){30, 90, 0}, 10);
    assert_near(governor_resolution(&governor), 0.5, 0);
}

TEST(a_rise_that_holds_is_no_reason_to_wait_longer)
{
    Governor governor = {0};
    for (int i = 0; i < 8; i++) {
        run(&governor, (Machine){4, 16, 60}, 2);
        run(&governor, (Machine){4, 8, 60}, 12);
        assert_near(governor_resolution(&governor), 1, 0);
        run(&governor, (Machine){4, 8, 60}, 20);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_machine_that_keeps_up_keeps_every_pixel_even_through_hitches),
        cmocka_unit_test(a_slow_machine_gets_the_most_pixels_that_it_can_draw_in_time),
        cmocka_unit_test(the_pixels_come_back_when_the_load_goes),
        cmocka_unit_test(the_pixels_come_back_if_they_were_not_the_cause),
        cmocka_unit_test(a_heavy_room_is_not_held_against_a_light_one),
        cmocka_unit_test(a_rise_that_holds_is_no_reason_to_wait_longer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

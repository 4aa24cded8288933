#include "app/input/latch.h"
#include "support/test.h"

static void tap(Latch *latch, Buttons button)
{
    latch_set(latch, latch->held | button);
    latch_set(latch, latch->held & ~button);
}

/// Runs ticks until the latch must be empty, and counts the presses that they see.
static int count_presses(Latch *latch, Buttons button)
{
    int presses = 0;
    for (int tick = 0; tick < 100; tick++) {
        const Buttons before = latch->shown;
        presses += (latch_take(latch) & ~before & button) != 0;
    }
    return presses;
}

TEST(a_tap_between_ticks_is_held_for_one_tick)
{
    Latch latch = {0};
    tap(&latch, BUTTON_JUMP);
    assert_int_equal(latch_take(&latch), BUTTON_JUMP);
    assert_int_equal(latch_take(&latch), 0);
}

TEST(two_taps_between_ticks_are_two_presses_and_delay_no_other_button)
{
    Latch latch = {0};
    tap(&latch, BUTTON_JUMP);
    tap(&latch, BUTTON_JUMP);
    latch_set(&latch, BUTTON_LEFT);
    assert_int_equal(latch_take(&latch), BUTTON_LEFT | BUTTON_JUMP);
    assert_int_equal(latch_take(&latch), BUTTON_LEFT);
    assert_int_equal(latch_take(&latch), BUTTON_LEFT | BUTTON_JUMP);
    assert_int_equal(count_presses(&latch, BUTTON_JUMP), 0);
}

TEST(a_release_between_ticks_is_seen)
{
    Latch latch = {0};
    latch_set(&latch, BUTTON_SKILL);
    assert_int_equal(count_presses(&latch, BUTTON_SKILL), 1);
    latch_set(&latch, 0);
    latch_set(&latch, BUTTON_SKILL);
    assert_int_equal(latch_take(&latch), 0);
    assert_int_equal(latch_take(&latch), BUTTON_SKILL);
}

TEST(a_flood_of_taps_is_cut_short_and_leaves_no_button_stuck)
{
    Latch latch = {0};
    for (int i = 0; i < 50; i++) {
        tap(&latch, BUTTON_DASH);
    }
    assert_int_equal(count_presses(&latch, BUTTON_DASH), LATCH_MAX_TAPS);
    assert_int_equal(latch_take(&latch), 0);
}

TEST(after_a_pause_only_what_is_held_counts)
{
    Latch latch = {0};
    latch_set(&latch, BUTTON_LEFT | BUTTON_SKILL);
    latch_take(&latch);
    latch_set(&latch, 0);
    tap(&latch, BUTTON_JUMP);
    latch_set(&latch, BUTTON_RIGHT | BUTTON_SKILL);
    latch_forget_taps(&latch);
    assert_int_equal(latch_take(&latch), BUTTON_RIGHT | BUTTON_SKILL);
    assert_int_equal(latch_take(&latch), BUTTON_RIGHT | BUTTON_SKILL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_between_ticks_is_held_for_one_tick),
        cmocka_unit_test(two_taps_between_ticks_are_two_presses_and_delay_no_other_button),
        cmocka_unit_test(a_release_between_ticks_is_seen),
        cmocka_unit_test(a_flood_of_taps_is_cut_short_and_leaves_no_button_stuck),
        cmocka_unit_test(after_a_pause_only_what_is_held_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

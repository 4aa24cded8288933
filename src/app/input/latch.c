#include "app/input/latch.h"

void latch_set(Latch *latch, Buttons held)
{
    const Buttons changed = latch->held ^ held;
    latch->held = held;
    for (int i = 0; i < BUTTON_COUNT; i++) {
        if (changed & (1U << i)) {
            // One change too many cancels the one before it, so the button still ends up right.
            latch->changes[i] += latch->changes[i] < 2 * LATCH_MAX_TAPS ? 1 : -1;
        }
    }
}

Buttons latch_take(Latch *latch)
{
    for (int i = 0; i < BUTTON_COUNT; i++) {
        if (latch->changes[i] > 0) {
            latch->changes[i]--;
            latch->shown ^= 1U << i;
        }
    }
    return latch->shown;
}

Buttons latch_unbroken(const Latch *latch)
{
    Buttons unbroken = 0;
    for (int i = 0; i < BUTTON_COUNT; i++) {
        unbroken |= latch->changes[i] == 0 ? latch->shown & 1U << i : 0;
    }
    return unbroken;
}

void latch_forget_taps(Latch *latch)
{
    for (int i = 0; i < BUTTON_COUNT; i++) {
        // A press and its release cancel, which leaves at most the change to the present state.
        latch->changes[i] %= 2;
    }
}

// Carries button presses from devices, which report at any time, to ticks, which look once.
// Each press and each release is shown to one tick, however short the tap or long the tick.
#pragma once

#include "game/input.h"

enum {
    /// Taps of one button that may wait. More would play out too late to be meant.
    LATCH_MAX_TAPS = 4,
};

/// All zeroes is a latch with nothing held.
typedef struct Latch {
    Buttons held;              ///< What is down on the devices now.
    Buttons shown;             ///< What the last tick was given.
    int changes[BUTTON_COUNT]; ///< Presses and releases that no tick has seen.
} Latch;

/// Notes all that is held on the devices. Call it after each of their events.
void latch_set(Latch *latch, Buttons held);

/// Returns the buttons for one tick.
Buttons latch_take(Latch *latch);

/// The buttons that the last tick saw held, and that have not been let go since.
Buttons latch_unbroken(const Latch *latch);

/// Forgets finished taps, such as those made during a pause, and keeps what is held now.
void latch_forget_taps(Latch *latch);

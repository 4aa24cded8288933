// Finds what a shot could do, and aims at it with the keyboard.
#pragma once

#include "solver/trial.h"

/// Whether a shot along `aim`, fired now, would break, light, refill or wipe out anything.
bool aim_is_worth_a_shot(Trial *trial, double aim);

/// Picks a lamp or a breakable tile in sight, sets the spread to suit, swings the aim and fires.
/// Returns false, having played nothing, if there is none.
bool aim_at_something(Trial *trial, Vec2 heading);

// The settings that swing a sentry's or a beacon's fan to and fro, and where they point it.
#pragma once

#include "base/trig.h"
#include "game/entity_spec.h"
#include "game/tuning.h"

// clang-format off
/// Three rows of a type's fields, for its settings TYPE_SWEEP, TYPE_PERIOD and TYPE_OFFSET.
#define SWEEP_SETTINGS(TYPE) \
    SETTING(TYPE##_SWEEP, "sweep", 0, 0, 180, "How far its aim swings each way; 180 turns it round and round"), \
    SETTING(TYPE##_PERIOD, "period", 4, 0.5, 60, "Seconds for one whole sweep"), \
    SETTING(TYPE##_OFFSET, "offset", 0, 0, 1, "The share of a sweep already done at the start")
// clang-format on

/// How many degrees from its own aim the fan is after `ticks`.
static inline double sweep_swing(double sweep, double period, double offset, int ticks)
{
    const double cycle = 360 * (ticks * TICK_SECONDS / period + offset);
    return sweep == 180 ? cycle : sweep * trig_direction(cycle).y;
}

#include "game/tuning.h"

/// One tile a tick, which is too little to jump over any trigger.
#define TOP_SPEED 60

// clang-format off
const Field TUNING_FIELDS[] = {
    FIELD(Tuning, gravity, 58, 1, 500, "Downward acceleration of every body"),
    FIELD(Tuning, gravity_scale, 1, 0.05, 10, "The player's multiplier on gravity"),
    FIELD(Tuning, max_fall_speed, 20, 1, TOP_SPEED, "Fastest fall"),
    FIELD(Tuning, run_speed, 10, 1, TOP_SPEED, "Top running speed"),
    FIELD(Tuning, run_acceleration, 120, 1, 3600, "How fast running starts and stops"),
    FIELD(Tuning, air_control, 0.65, 0, 1, "Share of that acceleration in the air"),
    FIELD(Tuning, jump_speed, 20.2, 1, TOP_SPEED, "Upward speed at the start of a jump"),
    FIELD(Tuning, jump_release_gravity, 3.6, 1, 20, "Multiplier on gravity while rising with jump let go"),
    FIELD(Tuning, apex_speed, 2.5, 0, 20, "Vertical speed under which a held jump floats"),
    FIELD(Tuning, apex_gravity, 0.5, 0.05, 1, "Multiplier on gravity while it floats"),
    FIELD(Tuning, late_jump_time, 0.1, 0, 1, "How long after a ledge or a wall a jump still works"),
    FIELD(Tuning, early_jump_time, 0.1, 0, 1, "How long a press of jump or dash is remembered"),
    FIELD(Tuning, corner_slip, 0.3, 0, 0.5, "How far a jump or a dash slips to clear a corner"),
    FIELD(Tuning, wall_slide_speed, 3, 0.1, TOP_SPEED, "Speed of sliding down a wall"),
    FIELD(Tuning, wall_jump_push, 11, 0, TOP_SPEED, "Sideways speed of a wall jump"),
    FIELD(Tuning, wall_jump_lock_time, 0.16, 0, 1, "How long a wall jump ignores steering"),
    FIELD(Tuning, dash_speed, 26, 1, TOP_SPEED, "Speed of a dash"),
    FIELD(Tuning, dash_time, 0.15, 0.02, 1, "How long a dash lasts"),
    FIELD(Tuning, dash_cooldown_time, 0.2, 0, 10, "Least time from the end of a dash to the next"),
    FIELD(Tuning, spread, 60, 12, 360, "The fan's opening at the start"),
    FIELD(Tuning, range, 5, 1, 12, "The fan's range at a spread of 90; it grows as the fan narrows"),
    FIELD(Tuning, hard_spread, 30, 0, 360, "Widest spread that breaks hard rock"),
    FIELD(Tuning, wipe_spread, 90, 0, 360, "Narrowest spread that wipes out bullets"),
    FIELD(Tuning, focus_time, 2.5, 0, 60, "Real seconds of slow motion in a full meter"),
    FIELD(Tuning, recoil_speed, 18, 0, 50, "Speed of the push from a shot in the air"),
};
// clang-format on
const int TUNING_FIELD_COUNT = COUNT_OF(TUNING_FIELDS);

_Static_assert(COUNT_OF(TUNING_FIELDS) * sizeof(double) == sizeof(Tuning),
               "every member of Tuning needs a row");

Tuning tuning_default(void)
{
    Tuning tuning = {0};
    field_set_defaults(TUNING_FIELDS, TUNING_FIELD_COUNT, &tuning);
    return tuning;
}

int tuning_ticks(double seconds)
{
    return (int)(seconds * TICKS_PER_SECOND + 0.5);
}

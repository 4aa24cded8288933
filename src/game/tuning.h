// Every number that sets how the game feels. A map's "tuning" overrides any of them; the table in
// tuning.c gives each one's meaning, default and bounds. Units are tiles, seconds and degrees.
#pragma once

#include "game/field.h"

#define TICKS_PER_SECOND 60
#define TICK_SECONDS (1.0 / TICKS_PER_SECOND)

enum {
    /// Light, sight and bullets are reflected this often, and end at the next mirror.
    LIGHT_MAX_BOUNCES = 8,
};

typedef struct Tuning {
    double gravity, gravity_scale, max_fall_speed;
    double run_speed, run_acceleration, air_control;
    double jump_speed, jump_release_gravity, apex_speed, apex_gravity;
    double late_jump_time, early_jump_time, corner_slip;
    double wall_slide_speed, wall_jump_push, wall_jump_lock_time;
    double dash_speed, dash_time, dash_cooldown_time;
    double spread, range, hard_spread, wipe_spread, focus_time, recoil_speed;
} Tuning;

extern const Field TUNING_FIELDS[];
extern const int TUNING_FIELD_COUNT;

Tuning tuning_default(void);

/// The nearest whole number of ticks.
int tuning_ticks(double seconds);

// Turns the uneven time between frames into whole ticks. It reads no clock of its own.
//
//     clock_add_time(&clock, seconds_since_last_frame);
//     while (clock_take_tick(&clock, game_tick_duration(game))) {
//         game_step(game, input);
//     }
//     draw(game, clock.fraction);
#pragma once

#include <stdbool.h>

/// The most seconds that one frame makes up for. After a longer stall the game goes on from where
/// it was, rather than rushing the player into a pit.
#define CLOCK_MAX_CATCH_UP 0.1

/// All zeroes is a clock at the start of a tick.
typedef struct Clock {
    double unspent; ///< Seconds.
    /// How much of the next tick has passed, from 0 to 1. Being a share and not a time, it does
    /// not jump when slow motion changes the length of a tick.
    double fraction;
} Clock;

void clock_add_time(Clock *clock, double seconds);

/// Spends time on a tick that lasts `duration` seconds. Returns true if that completes the tick.
bool clock_take_tick(Clock *clock, double duration);

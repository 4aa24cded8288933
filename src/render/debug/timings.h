// How long the main loop takes.
#pragma once

/// What the debug view shows of the main loop, in milliseconds.
typedef struct Timings {
    double tick_ms;  ///< One game_step.
    double draw_ms;  ///< Drawing a frame and presenting it.
    double frame_ms; ///< From one frame to the next.
} Timings;

/// Keeps a running average, because a figure that changes with every frame cannot be read.
static inline void timings_note(double *average_ms, double seconds)
{
    *average_ms += 0.05 * (1000 * seconds - *average_ms);
}

// Frame pacing. The limiter slows frames that come too quickly, and the governor gives up
// resolution when they come too slowly. Neither reads a clock of its own.
#pragma once

#include <stdbool.h>

// ---- The frame limiter ----
//
// Holds the frame rate near the display's where vsync does not work, and otherwise keeps out of the
// way.
//
// Neither the driver's word on vsync nor the display's on its rate can be trusted, and any sleep
// may overrun a refresh. So nothing sleeps until frames outrun the rate that was reported, and a
// trial has then shown that no faster display paces them. The trial starts every other frame a
// little late. Vsync absorbs the delay, and without it the frame ends that much later:
//
//     with vsync     |work--wait--|..work-wait-|work--wait--|..work-wait-|
//     without        |work|..work|work|..work|

typedef enum LimiterState {
    LIMITER_WATCHING, ///< Looking out for frames that outrun the reported rate.
    LIMITER_TRYING,
    LIMITER_TRUSTING, ///< The trial found a display that is faster than was reported.
    LIMITER_CAPPING,  ///< The trial found no vsync.
} LimiterState;

/// All zeroes is a limiter that has seen no frame.
typedef struct Limiter {
    LimiterState state;
    double state_seconds; ///< How long it has been in this state.
    double last_end;      ///< When the last frame ended.
    double lead;          ///< How many seconds the frames are ahead of the cap.
    double delay;         ///< The seconds by which the trial has held this frame back, or 0.
    double plain_seconds; ///< The length of the frame before that one.
    int absorbed, felt;   ///< How many of the trial's delays made no difference, and how many did.
} Limiter;

/// What to do before the next frame.
typedef struct FrameWait {
    int sleep_ms;
    double spin_seconds; ///< A wait that must be exact, as no sleep is.
} FrameWait;

/// Call it when a frame has been swapped. `now` is in seconds, and `refresh_rate` in hertz, or 0
/// if unknown.
FrameWait limiter_end_frame(Limiter *limiter, double now, int refresh_rate);

// ---- Dynamic resolution ----
//
// Lowers the resolution of the world while frames come late, and raises it again when it can.

/// All zeroes is a governor at full resolution.
typedef struct Governor {
    int step; ///< How many steps it is below the full resolution.

    // The frames since it last decided.
    int frames;
    double seconds, seconds_late;

    double full_frame_seconds; ///< The mean at full size, if frames have been late ever since.
    double calm_seconds;       ///< Since frames were last late, or the step last changed.
    double rest_seconds;       ///< Left until it tries again, after fewer pixels did not help.
    int failed_rises;
    bool has_just_risen;
} Governor;

/// `refresh_rate` is in hertz, or 0 if unknown.
void governor_note_frame(Governor *governor, double seconds, int refresh_rate);

/// The share of the pixels, each way, to draw the world with.
double governor_resolution(const Governor *governor);

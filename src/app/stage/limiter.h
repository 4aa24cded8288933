// Holds the frame rate near the display's where vsync does not work, and otherwise keeps out of the
// way. It reads no clock of its own.
//
// Neither the driver's word on vsync nor the display's on its rate can be trusted, and any sleep
// may overrun a refresh. So nothing sleeps until frames outrun the rate that was reported, and a
// trial has then shown that no faster display paces them. The trial starts every other frame a
// little late. Vsync absorbs the delay, and without it the frame ends that much later:
//
//     with vsync     |work--wait--|..work-wait-|work--wait--|..work-wait-|
//     without        |work|..work|work|..work|
#pragma once

typedef enum LimiterState {
    LIMITER_WATCHING, ///< For frames that outrun the reported rate.
    LIMITER_TRYING,
    LIMITER_TRUSTING, ///< The trial found a display that is faster than was reported.
    LIMITER_CAPPING,  ///< The trial found no vsync.
} LimiterState;

/// All zeroes is a limiter that has seen no frame.
typedef struct Limiter {
    LimiterState state;
    double state_seconds; ///< That it has been in this state.
    double last_end;      ///< Of the last frame.
    double lead;          ///< How many seconds the frames are ahead of the cap.
    double delay;         ///< In seconds, of the frame that the trial has just held back, or 0.
    double plain_seconds; ///< The length of the frame before that one.
    int absorbed, felt;   ///< Of the trial's delays.
} Limiter;

/// What to do before the next frame.
typedef struct Rest {
    int sleep_ms;
    double spin_seconds; ///< A wait that must be exact, as no sleep is.
} Rest;

/// Call it when a frame has been swapped. `now` is in seconds, and `refresh_rate` in hertz, or 0
/// if unknown.
Rest limiter_end_frame(Limiter *limiter, double now, int refresh_rate);

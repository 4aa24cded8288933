#include "app/pacing.h"

#include <assert.h>
#include <stdbool.h>

#include "base/scalar.h"

// ---- The frame limiter ----

enum {
    USUAL_REFRESH_RATE = 60,

    /// A driver queues a few frames without waiting, which must not start a trial.
    QUEUED_FRAMES = 4,

    /// A trial ends at whichever count it reaches first. A thread that wakes late from vsync makes
    /// a delay seem felt, and uneven work makes one seem absorbed, so a few of either prove
    /// nothing.
    ABSORBED_WITH_VSYNC = 16,
    FELT_WITHOUT_VSYNC = 12,
};

/// The cap is a little faster than the reported rate, which may be 59 for a true 59.94.
static const double CAP_OVER_REFRESH = 1.05;

/// A busy graphics card absorbs a delay just as vsync does, but no display is as fast as this.
static const double SHORTEST_REFRESH_SECONDS = 1.0 / 600;

static const double DELAY_SHARE_OF_FRAME = 0.25;

/// Vsync comes and goes as a window is covered or moved, so a trial's verdict lapses.
static const double VERDICT_SECONDS = 10;

static void enter(Limiter *limiter, LimiterState state)
{
    *limiter = (Limiter){.state = state, .last_end = limiter->last_end};
}

/// Frames of a trial come in pairs. The first is timed as it is, and the second is held back by a
/// share of that time. If the second takes no longer all the same, vsync has absorbed the delay.
static void go_on_with_trial(Limiter *limiter, double frame_seconds)
{
    if (limiter->delay == 0) {
        limiter->plain_seconds = frame_seconds;
        limiter->delay = DELAY_SHARE_OF_FRAME * frame_seconds;
        return;
    }
    const bool is_absorbed = frame_seconds > SHORTEST_REFRESH_SECONDS &&
                             frame_seconds < limiter->plain_seconds + limiter->delay / 2;
    limiter->absorbed += is_absorbed;
    limiter->felt += !is_absorbed;
    limiter->delay = 0;
    if (limiter->absorbed == ABSORBED_WITH_VSYNC) {
        enter(limiter, LIMITER_TRUSTING);
    } else if (limiter->felt == FELT_WITHOUT_VSYNC) {
        enter(limiter, LIMITER_CAPPING);
    }
}

FrameWait limiter_end_frame(Limiter *limiter, double now, int refresh_rate)
{
    assert(now >= limiter->last_end);
    const double frame_seconds = now - limiter->last_end;
    const double capped_seconds =
        1 / (CAP_OVER_REFRESH * (refresh_rate > 0 ? refresh_rate : USUAL_REFRESH_RATE));
    limiter->last_end = now;
    limiter->state_seconds += frame_seconds;
    // The next rest makes up for a sleep that overran, but no rush of frames follows a stall.
    limiter->lead = real_max(limiter->lead + capped_seconds - frame_seconds, -capped_seconds);

    switch (limiter->state) {
    case LIMITER_WATCHING:
        if (limiter->lead > QUEUED_FRAMES * capped_seconds) {
            enter(limiter, LIMITER_TRYING);
        }
        break;
    case LIMITER_TRYING:
        go_on_with_trial(limiter, frame_seconds);
        break;
    case LIMITER_TRUSTING:
    case LIMITER_CAPPING:
        if (limiter->state_seconds > VERDICT_SECONDS) {
            enter(limiter, LIMITER_WATCHING);
        }
        break;
    }
    const double sleep = limiter->state == LIMITER_CAPPING ? real_max(limiter->lead, 0) : 0;
    return (FrameWait){.sleep_ms = (int)(1000 * sleep), .spin_seconds = limiter->delay};
}

// ---- Dynamic resolution ----

static const double REVIEW_SECONDS = 1.0;
static const double LATE_SHARE =
    0.06; // The share of time lost that counts as late: four frames a second.
static const double STALL_SECONDS =
    0.5; // A longer frame is a load, or a drag of the window, and tells nothing.
static const double PATIENCE_SECONDS = 8.0;
static const double REST_SECONDS = 30.0;
static const double LEAST_GAIN = 0.9;

enum {
    TARGET_RATE = 60,
    MAX_DOUBLINGS = 5,
};

static const double RESOLUTIONS[] = {1, 0.85, 0.7, 0.6, 0.5};

/// Frames were late, so it takes the next lower resolution. At the lowest, it checks that the loss
/// of pixels has made frames any quicker, and if not it gives them back.
static void step_down(Governor *governor, double frame_seconds)
{
    if (governor->step == 0) {
        governor->full_frame_seconds = frame_seconds;
    }
    governor->failed_rises += governor->has_just_risen;
    if (governor->step + 1 < COUNT_OF(RESOLUTIONS)) {
        governor->step++;
    } else if (governor->full_frame_seconds > 0 &&
               frame_seconds > LEAST_GAIN * governor->full_frame_seconds) {
        // Something else holds the frames back, so the blur buys nothing.
        *governor = (Governor){.rest_seconds = REST_SECONDS};
    } else {
        governor->full_frame_seconds = 0; // Fewer pixels helped, so stop comparing.
    }
    governor->calm_seconds = 0;
    governor->has_just_risen = false;
}

/// Waiting for the display hides how much time is to spare, so the only way to learn whether more
/// pixels would do is to try. Each failure doubles the wait before the next try.
static void try_to_rise(Governor *governor)
{
    const double patience =
        PATIENCE_SECONDS * (1 << int_min(governor->failed_rises, MAX_DOUBLINGS));
    governor->calm_seconds += governor->seconds;
    governor->full_frame_seconds = 0;
    if (governor->has_just_risen && governor->calm_seconds > PATIENCE_SECONDS) {
        governor->has_just_risen = false;
        governor->failed_rises = 0;
    }
    if (governor->step > 0 && governor->calm_seconds > patience) {
        governor->step--;
        governor->calm_seconds = 0;
        governor->has_just_risen = true;
    }
}

void governor_note_frame(Governor *governor, double seconds, int refresh_rate)
{
    const double budget =
        1.0 / (refresh_rate > 0 ? int_min(refresh_rate, TARGET_RATE) : TARGET_RATE);
    governor->rest_seconds = real_max(governor->rest_seconds - seconds, 0);
    if (seconds > STALL_SECONDS || governor->rest_seconds > 0) {
        return;
    }
    governor->frames++;
    governor->seconds += seconds;
    // Early frames make up for late ones, as a fast display's do. A lone hitch counts for little.
    governor->seconds_late += real_min(seconds - budget, budget);
    if (governor->seconds < REVIEW_SECONDS) {
        return;
    }
    if (governor->seconds_late > LATE_SHARE * governor->seconds) {
        step_down(governor, governor->seconds / governor->frames);
    } else {
        try_to_rise(governor);
    }
    governor->frames = 0;
    governor->seconds = governor->seconds_late = 0;
}

double governor_resolution(const Governor *governor)
{
    return RESOLUTIONS[governor->step];
}

#include "app/stage/limiter.h"

#include <assert.h>
#include <stdbool.h>

#include "base/scalar.h"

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

Rest limiter_end_frame(Limiter *limiter, double now, int refresh_rate)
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
    return (Rest){.sleep_ms = (int)(1000 * sleep), .spin_seconds = limiter->delay};
}

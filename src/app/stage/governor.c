#include "app/stage/governor.h"

#include "base/scalar.h"

#define TARGET_RATE 60
#define REVIEW_SECONDS 1.0
#define LATE_SHARE 0.06   // Of the time. That is four missed frames in a second.
#define STALL_SECONDS 0.5 // A longer frame is a load, or a drag of the window, and tells nothing.
#define PATIENCE_SECONDS 8.0
#define REST_SECONDS 30.0
#define LEAST_GAIN 0.9

enum {
    MAX_DOUBLINGS = 5,
};

static const double RESOLUTIONS[] = {1, 0.85, 0.7, 0.6, 0.5};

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
        governor->full_frame_seconds = 0; // A later room cannot be held against it.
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

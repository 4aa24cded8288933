// Lowers the resolution of the world while frames come late, and raises it again when it can. It
// reads no clock of its own.
#pragma once

#include <stdbool.h>

/// All zeroes is a governor at full resolution.
typedef struct Governor {
    int step; ///< Down from the full resolution.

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

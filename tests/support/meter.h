// Measures sound in the mixer's format: frames of a left and a right 16-bit sample.
#pragma once

#include <stdint.h>

/// In decibels below full scale. Silence is minus infinity.
typedef struct Meter {
    double peak;
    double loudness; ///< Root mean square.
    double offset;   ///< Of the mean.
} Meter;

/// Reads one side: pass `samples` for the left, and `samples + 1` for the right.
Meter meter_read(const int16_t *samples, int frame_count);

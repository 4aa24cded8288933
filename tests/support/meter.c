#include "support/meter.h"

#include <math.h>

#include "base/scalar.h"

static double decibels(double level)
{
    return 20 * log10(fabs(level) / 32768);
}

Meter meter_read(const int16_t *samples, int frame_count)
{
    double peak = 0;
    double power = 0;
    double sum = 0;
    for (int i = 0; i < 2 * frame_count; i += 2) {
        const double sample = samples[i];
        peak = real_max(peak, fabs(sample));
        power += sample * sample;
        sum += sample;
    }
    return (Meter){decibels(peak), decibels(sqrt(power / frame_count)),
                   decibels(sum / frame_count)};
}

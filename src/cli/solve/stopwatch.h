// Wall time, for giving up and for telling of progress.
#pragma once

#include <stdbool.h>

typedef struct Stopwatch {
    double start, limit; ///< Seconds.
    int times_told;
} Stopwatch;

Stopwatch stopwatch_start(double limit);
double stopwatch_seconds(const Stopwatch *watch);

/// Whether a Stopwatch is past its limit. It suits SolverRules.is_out_of_time.
bool stopwatch_has_run_out(const void *watch);

/// True once a second, if a person is watching standard error.
bool stopwatch_is_time_to_tell(Stopwatch *watch);

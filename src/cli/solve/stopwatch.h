// Wall time, for giving up and for telling of progress.
#pragma once

#include <stdbool.h>
#include <time.h>

typedef struct Stopwatch {
    struct timespec start;
    int times_told;
} Stopwatch;

Stopwatch stopwatch_start(void);
double stopwatch_seconds(const Stopwatch *watch);

/// True once a second, if a person is watching standard error.
bool stopwatch_is_time_to_tell(Stopwatch *watch);

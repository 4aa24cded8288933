#include "cli/solve/stopwatch.h"

#include "base/system.h"

Stopwatch stopwatch_start(double limit)
{
    Stopwatch watch = {.limit = limit};
    timespec_get(&watch.start, TIME_UTC);
    return watch;
}

double stopwatch_seconds(const Stopwatch *watch)
{
    const struct timespec now = stopwatch_start(0).start;
    return difftime(now.tv_sec, watch->start.tv_sec) +
           (double)(now.tv_nsec - watch->start.tv_nsec) * 1e-9;
}

bool stopwatch_has_run_out(const void *watch)
{
    const Stopwatch *stopwatch = watch;
    return stopwatch_seconds(stopwatch) >= stopwatch->limit;
}

bool stopwatch_is_time_to_tell(Stopwatch *watch)
{
    const bool is_due = stopwatch_seconds(watch) >= watch->times_told + 1;
    watch->times_told += is_due;
    return is_due && system_messages_go_to_terminal();
}

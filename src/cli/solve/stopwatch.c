#include "cli/solve/stopwatch.h"

#include "app/window.h"
#include "base/system.h"

Stopwatch stopwatch_start(double limit)
{
    return (Stopwatch){.start = window_seconds(), .limit = limit};
}

double stopwatch_seconds(const Stopwatch *watch)
{
    return window_seconds() - watch->start;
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

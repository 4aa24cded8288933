#include "app/stage/clock.h"

#include "base/scalar.h"

void clock_add_time(Clock *clock, double seconds)
{
    clock->unspent = real_clamp(clock->unspent + seconds, 0, CLOCK_MAX_CATCH_UP);
}

bool clock_take_tick(Clock *clock, double duration)
{
    const double needed = (1 - clock->fraction) * duration;
    if (clock->unspent >= needed) {
        *clock = (Clock){.unspent = clock->unspent - needed};
        return true;
    }
    *clock = (Clock){.fraction = clock->fraction + clock->unspent / duration};
    return false;
}

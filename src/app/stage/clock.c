#include "app/stage/clock.h"

#include "base/scalar.h"

enum {
    USUAL_REFRESH_RATE = 60,
};

// The limit is a little faster than the display, so that it never fights a vsync that works.
static const double SHORTEST_SHARE_OF_REFRESH = 0.9;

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

double clock_rest(double frame_seconds, int refresh_rate)
{
    const int rate = refresh_rate > 0 ? refresh_rate : USUAL_REFRESH_RATE;
    return real_max(SHORTEST_SHARE_OF_REFRESH / rate - frame_seconds, 0);
}

#include "host/host.h"

#include <SDL_timer.h>

#include "app/pacing.h"

enum {
    /// How long a window that cannot be seen waits between looks at its events.
    UNSEEN_REST_MS = 50,
};

static void rest_after_frame(const Window *window, Limiter *limiter)
{
    const double now = window_seconds();
    const FrameWait rest = limiter_end_frame(limiter, now, window_refresh_rate(window));
    if (rest.sleep_ms > 0) { // Even a sleep of no length may give the processor away.
        SDL_Delay((Uint32)rest.sleep_ms);
    }
    while (window_seconds() < now + rest.spin_seconds) {
    }
}

void host_run(App *app, Report *report)
{
    Limiter limiter = {0};
    while (loop_frame(app, window_seconds(), report)) {
        if (window_is_seen(&app->display.window)) {
            rest_after_frame(&app->display.window, &limiter);
        } else {
            SDL_Delay(UNSEEN_REST_MS);
        }
    }
}

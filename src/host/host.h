// The main loop, and the host that calls it: a desktop, or a page in a browser. A build takes one
// of host_desktop.c and host_web.c.
#pragma once

#include "app/app.h"

/// Takes the events that wait, and lets `seconds` pass unless the window cannot be seen.
void loop_update(App *app, double seconds);

/// Draws the stage and the top screen, without showing them yet.
bool loop_draw(App *app, Report *report);

/// One whole frame: it updates by the time since the last, draws and swaps, and never sleeps.
/// `start` is in seconds, by any steady clock. A window that cannot be seen is not drawn.
/// Returns false once the player quits, or if the frame cannot be drawn, which is reported.
bool loop_frame(App *app, double start, Report *report);

/// Calls loop_frame, at the pace of the display, until that returns false.
void host_run(App *app, Report *report);

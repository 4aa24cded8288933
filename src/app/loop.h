// The main loop: events, then the time that has passed, then one frame.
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

// The main loop: events, then the time that has passed, then one frame.
#pragma once

#include "app/app.h"

/// Takes the events that wait, and lets `seconds` pass.
void loop_update(App *app, double seconds);

/// Draws the stage and the top screen, without showing them yet.
bool loop_draw(App *app, Report *report);

/// Runs until the player quits. A frame that cannot be drawn is reported, and ends it too.
void loop_run(App *app, Report *report);

// Trying the map out: by hand in a play-test, which is a screen over the editor, or by the solver.
#pragma once

#include "app/app.h"

void trial_begin_test(App *app, Cell from);

/// Goes back to the editor, if a play-test is on.
void trial_end_test(App *app);

/// Starts a search, or stops the one that is running.
void trial_toggle_search(App *app, Cell from);

/// Shows the solver's route as play. If there is none for the map as it is, it searches first.
void trial_watch_route(App *app);

/// Call it once a frame.
void trial_update_search(App *app, double seconds);

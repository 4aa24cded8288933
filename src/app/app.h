// The main loop: events, then the ticks that are due, then one frame.
#pragma once

#include "app/display.h"
#include "app/stage.h"

/// What lasts from one map to the next. Start with all zeroes, and open the display.
typedef struct App {
    Display display;
    Keyboard keyboard;
    bool debug;
    Timings timings;
} App;

/// Shows `run` until the player leaves it. A frame that cannot be drawn is reported, and quits.
StageExit app_show(App *app, Run *run, Sequel sequel, Report *report);

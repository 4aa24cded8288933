// What differs between a desktop and a page in a browser. host_desktop.c and host_web.c each hold
// all of it, and a build takes one of the two.
#pragma once

#include "app/app.h"

/// A page draws with OpenGL ES 3.0, and has no folder that a player could open.
extern const bool HOST_IS_BROWSER;

/// Calls loop_frame, at the pace of the display, until that returns false.
void host_run(App *app, Report *report);

// What lies over a run that is going: the room's name, the timer, the ember and the controls.
#pragma once

#include "app/app.h"

/// `chapter` stands over the room's name, and may be NULL.
void hud_draw(const App *app, Ui *ui, const char *chapter);

/// One line at the height `y` that names the keys or buttons of play.
void hud_draw_controls(const App *app, Ui *ui, double y, double opacity);

// What lies over a run that is going: the ember, the narrowest fan, the room's name, the timer and
// the controls.
#pragma once

#include "app/app.h"

/// `chapter` stands beside the room's name, and may be NULL.
void hud_draw(const App *app, Ui *ui, const char *chapter);

/// One line at the height `y` that names the keys or buttons of play.
void hud_draw_controls(const App *app, Ui *ui, double y, double opacity);

/// How a replay or a play-test ended, which get no result of their own.
void hud_draw_outcome(const Stage *stage, Ui *ui);

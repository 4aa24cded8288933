// Live reload: each good save of the map on the stage takes the place of the level being played.
#pragma once

#include "app/app.h"

/// Call it once a frame. It allocates only when a file has changed.
void reload_update(App *app, double seconds);

/// Draws the errors of a broken save.
void reload_draw(const App *app, Ui *ui);

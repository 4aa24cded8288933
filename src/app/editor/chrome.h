// Draws the bars round the map: the commands, the palette, the panel, the keys, and the state of
// the file, the map and the search.
#pragma once

#include "app/app.h"

void chrome_draw(const App *app, Ui *ui);

// Keeps unsaved work when the program ends with no time to ask.
#pragma once

#include "app/app.h"

/// Writes work that is neither saved nor given up to a new file, and warns of that.
void rescue_work(const App *app);

/// Tells of a file that an earlier rescue of this map has left. Returns false if there is none.
bool rescue_remind(App *app);

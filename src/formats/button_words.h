// The game's buttons as people type them: in replays, in hints and on the command line.
#pragma once

#include "game/input.h"

/// Returns the button of this name, in any letter case, or 0.
Buttons button_words_find(const char *word);

/// Returns the name of the button that was most likely meant, or NULL.
const char *button_words_nearest(const char *word);

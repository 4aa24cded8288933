// What the player presses for each button.
#pragma once

#include "game/input.h"

/// In UTF-8, in the order of BUTTON_NAMES. An empty name stands for the button's default key.
typedef struct KeyNames {
    char items[BUTTON_COUNT][32];
} KeyNames;

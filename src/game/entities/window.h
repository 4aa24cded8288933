// The great window is scenery, on the far wall. It is shuttered, and lets in no light that acts.
// In a map with an Eye, each wound opens some of its shutters.
#pragma once

#include "game/entity_spec.h"

enum {
    WINDOW_RADIUS,
    WINDOW_SHUT,
};

enum {
    WINDOW_PANES = 7,
    WINDOW_PANE_TICKS = 10, ///< From one pane's shutter to the next.
};

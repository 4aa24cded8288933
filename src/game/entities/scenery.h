// The entities that are only seen. They have no state and no effect on play, so hashes leave them
// out, and a map may change them without spoiling its replays.
#pragma once

#include "game/level.h"

// A hint is words that show while the player is near.

enum {
    HINT_RADIUS,
};

/// Whether `spec` is a hint, and `reader` is near enough to be shown it.
static inline bool hint_reaches(const EntitySpec *spec, Vec2 reader)
{
    return spec->type == &ENTITY_HINT &&
           vec2_distance(reader, cell_centre(spec->cell)) < spec->settings[HINT_RADIUS];
}

// A landmark is something huge, far behind the room.

enum {
    LANDMARK_SHAPE,
    LANDMARK_RADIUS,
    LANDMARK_FLIP,
};

enum {
    LANDMARK_SHAPES = 13, ///< They count from 1, in the order of SHAPES in assets/landmarks.py.
};

// The great window is on the far wall, behind shutters. In a map with an Eye, each wound opens
// some.

enum {
    WINDOW_RADIUS,
    WINDOW_SHUT,
};

enum {
    WINDOW_PANES = 7,
    WINDOW_PANE_TICKS = 10, ///< From one pane's shutter to the next.
};

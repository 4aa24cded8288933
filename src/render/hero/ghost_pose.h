// One moment of an earlier run, to be drawn beside the player.
#pragma once

#include "game/player.h"

/// All zeroes is no ghost.
typedef struct GhostPose {
    bool shown;
    Vec2 position; ///< The centre of its box at the frame's moment, so between two ticks.
    PlayerState state;
    int state_ticks;
    int facing; ///< -1 or 1.
} GhostPose;

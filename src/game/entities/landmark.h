// A landmark is scenery, far behind the room. It has no state, so hashes leave it out.
#pragma once

#include "game/entity_spec.h"

enum {
    LANDMARK_SHAPE,
    LANDMARK_RADIUS,
    LANDMARK_FLIP,
};

enum {
    LANDMARK_SHAPES = 13, ///< They count from 1, in the order of SHAPES in assets/landmarks.py.
};

// Words that show while the player is near. A hint has no effect on play.
#pragma once

#include "game/entity.h"

enum {
    HINT_RADIUS,
};

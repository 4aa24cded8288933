// What firing the skill does.
#pragma once

#include "game/game.h"

typedef enum ShotTarget {
    TARGET_NONE,
    TARGET_ROCK,
    TARGET_ENTITY,
} ShotTarget;

/// What a shot would act on with the middle of the lantern's fan. It uses Game.sight.
ShotTarget shot_target(Game *game);

/// Clips the lantern's fan into Game.shot. Call it before anything moves in the tick, so that the
/// shot is the fan that was last shown.
void shot_clip(Game *game);

/// Applies Game.shot to everything that it touches.
void shot_fire(Game *game);

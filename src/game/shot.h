// What firing the skill does.
#pragma once

#include "game/game.h"

/// Clips the lantern's fan into Game.shot. Call it before anything moves in the tick, so that the
/// shot is the fan that was last shown.
void shot_clip(Game *game);

/// Applies Game.shot to everything that it touches.
void shot_fire(Game *game, const PlayerContext *context);

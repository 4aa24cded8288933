// What firing the skill does.
#pragma once

#include "game/game.h"

/// Clips the lantern's fan into Game.shot, and applies it to everything that it touches.
void shot_fire(Game *game, const PlayerContext *context);

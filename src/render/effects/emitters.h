// Which particles the game throws up: at its events, under the player's feet and from loose rock.
#pragma once

#include "render/effects/particles.h"

/// Adds those of the tick that the game has just made.
void emitters_tick(Particles *particles, const Game *game);

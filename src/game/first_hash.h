// The hash of a game as the first release made it, which its recordings hold for every tick.
#pragma once

#include "game/game.h"

/// It misses some state that affects later ticks, but what it covers, and the order, cannot change.
Hash first_hash(const Game *game);

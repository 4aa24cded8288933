// The hash of a game as the first release made it, which its recordings hold for every tick.
#pragma once

#include "game/game.h"

/// It misses some state that affects later ticks, but what it covers, and the order, cannot change.
/// Types of entity that came later add their own `hash`, which recordings depend on just as much.
Hash first_hash(const Game *game);

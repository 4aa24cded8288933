// An optional prize. `done` is that the player has it.
#pragma once

#include "game/entity.h"

/// How many embers the player holds.
int ember_count_taken(const Game *game);

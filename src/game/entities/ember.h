// An optional prize.
#pragma once

#include "game/entity_spec.h"

typedef struct Ember {
    bool is_taken;
} Ember;

/// How many embers the player holds.
int ember_count_taken(const Game *game);

// Putting a draft's objects into the level.
#pragma once

#include "formats/import/draft.h"
#include "game/level.h"

/// Whether its class or name is one that the game knows, and it has not become terrain.
bool objects_is_placed(const DraftObject *object);

/// The same, for an object on a solid layer, where a platform with no rail is simply ground.
bool objects_is_more_than_a_shape(const DraftObject *object);

/// Adds markers and entities to a level whose first tile is the draft's cell `corner`. Returns
/// false, with an error, if there is nowhere for the player to start.
bool objects_place(const Draft *draft, Level *level, Cell corner);

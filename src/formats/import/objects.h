// Putting a draft's objects into the level.
#pragma once

#include "formats/import/draft.h"
#include "game/level.h"

/// The cells that the object asks for. There are none if the game does not know it, or it has
/// become terrain.
CellRange objects_cells(const DraftObject *object);

/// Whether an object on a solid layer is something other than terrain. There, a platform with no
/// rail is simply ground.
bool objects_is_more_than_a_shape(const DraftObject *object);

/// Whether it stands for spikes, on whichever layer it is.
bool objects_is_spikes(const DraftObject *object);

/// Adds markers, spikes and entities to a level whose first tile is the draft's cell `corner`.
/// Returns false, with an error, if there is nowhere for the player to start.
bool objects_place(const Draft *draft, Level *level, Cell corner);

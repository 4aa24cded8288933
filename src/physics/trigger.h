// Triggers: the parts of tiles that notice a box.
#pragma once

#include "terrain/terrain.h"

/// The cells in which `box` might touch a trigger.
CellRange physics_trigger_cells(const Terrain *terrain, Box box);

/// Looks for a tile of this kind whose trigger `box` touches, and gives the first one's cell.
/// A box touches a tile that blocks by resting against it.
bool physics_find_trigger(const Terrain *terrain, Box box, Tile tile, Cell *found);

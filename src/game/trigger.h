// Triggers: the parts of tiles that notice a box.
#pragma once

#include "game/tile.h"

/// The way that a hazard in `cell` points: away from the floor, else the ceiling, else a wall.
Side trigger_hazard_side(const Terrain *terrain, Cell cell);

/// The cells in which `box` might touch a trigger.
CellRange trigger_cells(const Terrain *terrain, Box box);

/// Looks for a tile of this kind whose trigger `box` touches, and gives the first one's cell.
/// A box touches a tile that blocks by resting against it.
bool trigger_find(const Terrain *terrain, Box box, Tile tile, Cell *found);

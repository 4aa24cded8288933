// Triggers: the parts of tiles that notice a box.
#pragma once

#include "game/game.h"

/// The way that a hazard in `cell` points: away from the floor, else the ceiling, else a wall.
/// The level as written decides, so nothing that breaks or lands turns it.
Side trigger_hazard_side(const Game *game, Cell cell);

/// The cells in which `box` might touch a trigger.
CellRange trigger_cells(const Terrain *terrain, Box box);

/// Looks for a tile of this kind whose trigger `box` touches, and gives the first one's cell.
/// A box touches a tile that blocks by resting against it.
bool trigger_find(const Game *game, Box box, Tile tile, Cell *found);

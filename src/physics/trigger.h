// Triggers: tiles that notice a box and never block it.
#pragma once

#include "terrain/terrain.h"

/// Looks for a trigger in `mask` that overlaps `box`, and gives the first one's cell.
bool physics_find_trigger(const Terrain *terrain, Box box, LayerMask mask, Cell *found);

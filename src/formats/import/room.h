// Finding open cells in a level that is being imported.
#pragma once

#include "game/level.h"

/// Finds the open cell whose centre is nearest to `point`, and of equals the highest. Each cell
/// that it looks at comes off `budget`, and it does not start once that is spent.
bool room_nearest_open(const Level *level, Vec2 point, int64_t *budget, Cell *cell);

/// Finds the left end of the longest stretch of floor, or else any open cell.
bool room_place_to_stand(const Level *level, Cell *cell);

// Finds the borders of tiles, and writes them into an EdgeSet. Private to this folder.
#pragma once

#include "terrain/terrain.h"

/// Returns the merged edges of the terrain's tiles, where each kind has its shape in `shapes`.
EdgeSet borders_build(const Terrain *terrain, const Shape *shapes);
void borders_destroy(EdgeSet *set);

/// Brings `set` up to date after the tile in `cell` has changed.
void borders_update(EdgeSet *set, const Terrain *terrain, const Shape *shapes, Cell cell);

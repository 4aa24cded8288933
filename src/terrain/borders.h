// Finds the borders of tiles, and writes them into an EdgeSet. Private to this folder.
#pragma once

#include "terrain/terrain.h"

/// Fills `set` with the merged edges of the terrain's tiles, where each kind has its shape in
/// `shapes`. Returns false if memory runs out. Destroy the set in either case.
INTERNAL bool borders_build(EdgeSet *set, const Terrain *terrain, const Shape *shapes);
INTERNAL void borders_destroy(EdgeSet *set, const Allocator *allocator);

/// Brings `set` up to date after the tile in `cell` has changed.
INTERNAL void borders_update(EdgeSet *set, const Terrain *terrain, const Shape *shapes, Cell cell);

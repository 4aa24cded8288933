// Labels each blocking tile with its block area. Private to this folder.
#pragma once

#include "terrain/terrain.h"

/// Labels the whole map.
void areas_build(Terrain *terrain);

/// Takes `cell` out of its area, which may split. Call it while the old tile is still there.
void areas_remove(Terrain *terrain, Cell cell);

/// Gives the blocking tile now in `cell` an area, which may join several.
void areas_add(Terrain *terrain, Cell cell);

static inline bool areas_is_anchor(const Terrain *terrain, Cell cell, Tile tile)
{
    return terrain->defs[tile].anchors || cell.x == 0 || cell.y == 0 ||
           cell.x == terrain->width - 1 || cell.y == terrain->height - 1;
}

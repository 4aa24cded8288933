// Connected-component labelling: gives each solid tile the id of its block area. Two tiles are
// connected if their shapes touch, even at one point. Private to this folder.
#pragma once

#include "terrain/terrain.h"

/// Labels the whole map.
void areas_build(Terrain *terrain);

/// Takes `cell` out of its area, which may split. Call it while the old tile is still there.
void areas_remove(Terrain *terrain, Cell cell);

/// Gives the solid tile now in `cell` an area, which may join several.
void areas_add(Terrain *terrain, Cell cell);

/// A tile on the map's frame touches the outside, which holds it whatever its kind.
static inline bool areas_is_anchor(const Terrain *terrain, Cell cell, Tile tile)
{
    return terrain->defs[tile].anchors || cell.x == 0 || cell.y == 0 ||
           cell.x == terrain->width - 1 || cell.y == terrain->height - 1;
}

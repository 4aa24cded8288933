// Tags border edges with their side and merges them. Private to this folder.
//
// Terrain.borders has a grid for each flat Side. Its rows are the map's grid lines (level lines
// for up and down, upright lines for left and right), with a bit for each half tile of border.
// A merged edge is a run of set bits: two pieces merge by being neighbours, an edge splits when a
// bit is cleared, and its ends are two bit scans away. A slope is always a border, so sloped edges
// need no bits: one is a chain of tiles, each starting where the last one ends.
#pragma once

#include "terrain/terrain.h"

void borders_build(Terrain *terrain);

/// Re-merges the lines through `cell`, whose tile was `before` until now.
void borders_update(Terrain *terrain, Cell cell, const Shape *before);

/// Whether a slope of `side` starts at `point`.
bool borders_has_slope(const Terrain *terrain, HalfPoint point, Side side);

/// The tile on the blocking side of the step of border that starts at `point`.
Cell borders_cell_behind(HalfPoint point, Side side);

static inline HalfPoint borders_advance(HalfPoint point, Side side, int steps)
{
    return (HalfPoint){(int16_t)(point.x + steps * SIDES[side].step.x),
                       (int16_t)(point.y + steps * SIDES[side].step.y)};
}

static inline HalfPoint borders_slope_start(const Shape *shape, Cell cell)
{
    return (HalfPoint){(int16_t)(2 * cell.x + shape->slope_from.x),
                       (int16_t)(2 * cell.y + shape->slope_from.y)};
}

// Finding the terrain's merged edges.
#pragma once

#include "terrain/terrain.h"

/// A bit for each Side.
typedef unsigned SideMask;
enum {
    SIDES_ALL = (1 << SIDE_COUNT) - 1,
};

typedef void EdgeVisitor(void *context, Edge edge);

/// Visits, whole and once, each merged edge of `sides` that runs along or through one of `cells`,
/// which must lie in the map. The order depends on the tiles alone, not on past changes.
void edges_visit(const Terrain *terrain, CellRange cells, SideMask sides, EdgeVisitor *visit,
                 void *context);

/// Returns the block area behind `edge`, or AREA_NONE on the map's frame.
AreaId edges_area(const Terrain *terrain, Edge edge);

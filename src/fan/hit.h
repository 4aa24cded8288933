// What a clipped fan hits. It reads the same slices that are drawn.
#pragma once

#include "fan/fan.h"

bool fan_contains(const Fan *fan, Vec2 point);

/// Whether any of the fan lies within `radius` of `centre`.
bool fan_touches_circle(const Fan *fan, Vec2 centre, double radius);

typedef void CellVisitor(void *context, Cell cell);

/// Visits each cell with a flat side that the fan lights along some length, once for each slice
/// that does. The cell may be just outside the map.
void fan_visit_lit_cells(const Fan *fan, CellVisitor *visit, void *context);

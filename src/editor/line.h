// The cells along a straight line, for brushes that are dragged faster than a cell a frame.
#pragma once

#include <stdlib.h>

#include "game/tile.h"

/// How many steps lead from one end to the other, each to one of the eight neighbours.
static inline int line_steps(Cell from, Cell to)
{
    return int_max(abs(to.x - from.x), abs(to.y - from.y));
}

static inline Cell line_cell(Cell from, Cell to, int step)
{
    const double fraction = (double)step / int_max(line_steps(from, to), 1);
    const Vec2 point = vec2_lerp(cell_centre(from), cell_centre(to), fraction);
    return (Cell){real_floor(point.x), real_floor(point.y)};
}

// The outline of a tile, and the part of it that lies to one side of a line.
#pragma once

#include "game/tile.h"

enum {
    CONVEX_MAX_CORNERS = 5, ///< A square with one corner cut off.
};

/// A convex polygon. Its corners run clockwise on screen.
typedef struct Convex {
    int count;
    Vec2 corners[CONVEX_MAX_CORNERS];
} Convex;

/// The blocking shape of a tile whose top left is at `place`.
Convex convex_of_tile(Tile tile, Vec2 place);

/// Cuts a tile's outline along the line through `point`, and keeps the side that `normal` faces.
Convex convex_cut(Convex whole, Vec2 point, Vec2 normal);

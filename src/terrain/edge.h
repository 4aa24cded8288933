// Merged edges: the longest straight stretches of border between blocking and open space.
#pragma once

#include "terrain/tile.h"

/// Where an edge's open space lies, which also fixes the way that the edge runs. They come in
/// opposite pairs. Every slope that can run right across a tile is here, whether or not a tile has
/// it yet, so that a new shape needs only its row.
typedef enum Side {
    SIDE_UP,
    SIDE_DOWN,
    SIDE_LEFT,
    SIDE_RIGHT,
    SIDE_RISE,
    SIDE_CEILING_LEFT,
    SIDE_FALL,
    SIDE_CEILING_RIGHT,
    SIDE_GENTLE_RISE,
    SIDE_GENTLE_CEILING_LEFT,
    SIDE_GENTLE_FALL,
    SIDE_GENTLE_CEILING_RIGHT,
    SIDE_STEEP_RISE,
    SIDE_STEEP_CEILING_LEFT,
    SIDE_STEEP_FALL,
    SIDE_STEEP_CEILING_RIGHT,
    SIDE_COUNT,
    SIDE_FIRST_SLOPE = SIDE_RISE,
} Side;

typedef struct SideInfo {
    const char *name; ///< "up", "down", "left", "right" or "slope".
    HalfPoint step;   ///< One step along it: half a tile, or for a slope its length in one tile.
    Vec2 normal;      ///< Of unit length, toward the open space.
} SideInfo;

extern const SideInfo SIDES[SIDE_COUNT];

/// It runs with blocking on its right as seen on screen, so a floor runs left to right.
typedef struct Edge {
    HalfPoint from, to;
    Side side;
} Edge;

static inline Segment edge_segment(Edge edge)
{
    return (Segment){half_point_position(edge.from), half_point_position(edge.to)};
}

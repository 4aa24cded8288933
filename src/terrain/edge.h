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

enum {
    FLAT_SIDE_COUNT = SIDE_FIRST_SLOPE, ///< Level and upright.
};

/// What an edge does to the light that it stops.
typedef enum Material {
    MATERIAL_MATTE,
    MATERIAL_MIRROR,
    MATERIAL_COUNT,
} Material;

typedef struct SideInfo {
    const char *name; ///< "up", "down", "left", "right" or "slope".
    HalfPoint step;   ///< One step along it: half a tile, or for a slope its length in one tile.
    Vec2 normal;      ///< Of unit length, toward the open space.
} SideInfo;

#define ROOT_HALF 0.70710678118654752440
#define ROOT_FIFTH 0.44721359549995793928

/// It is in the header so that, where the side is known, the compiler can fold it away.
static const SideInfo SIDES[SIDE_COUNT] = {
    [SIDE_UP] = {"up", {1, 0}, {0, -1}},
    [SIDE_DOWN] = {"down", {-1, 0}, {0, 1}},
    [SIDE_LEFT] = {"left", {0, -1}, {-1, 0}},
    [SIDE_RIGHT] = {"right", {0, 1}, {1, 0}},
    [SIDE_RISE] = {"slope", {2, -2}, {-ROOT_HALF, -ROOT_HALF}},
    [SIDE_CEILING_LEFT] = {"slope", {-2, 2}, {ROOT_HALF, ROOT_HALF}},
    [SIDE_FALL] = {"slope", {2, 2}, {ROOT_HALF, -ROOT_HALF}},
    [SIDE_CEILING_RIGHT] = {"slope", {-2, -2}, {-ROOT_HALF, ROOT_HALF}},
    [SIDE_GENTLE_RISE] = {"slope", {2, -1}, {-ROOT_FIFTH, -2 * ROOT_FIFTH}},
    [SIDE_GENTLE_CEILING_LEFT] = {"slope", {-2, 1}, {ROOT_FIFTH, 2 * ROOT_FIFTH}},
    [SIDE_GENTLE_FALL] = {"slope", {2, 1}, {ROOT_FIFTH, -2 * ROOT_FIFTH}},
    [SIDE_GENTLE_CEILING_RIGHT] = {"slope", {-2, -1}, {-ROOT_FIFTH, 2 * ROOT_FIFTH}},
    [SIDE_STEEP_RISE] = {"slope", {1, -2}, {-2 * ROOT_FIFTH, -ROOT_FIFTH}},
    [SIDE_STEEP_CEILING_LEFT] = {"slope", {-1, 2}, {2 * ROOT_FIFTH, ROOT_FIFTH}},
    [SIDE_STEEP_FALL] = {"slope", {1, 2}, {2 * ROOT_FIFTH, -ROOT_FIFTH}},
    [SIDE_STEEP_CEILING_RIGHT] = {"slope", {-1, -2}, {-2 * ROOT_FIFTH, ROOT_FIFTH}},
};

/// It runs with blocking on its right as seen on screen, so a floor runs left to right.
typedef struct Edge {
    HalfPoint from, to;
    Side side;
    Material material;
} Edge;

static inline Side side_opposite(Side side)
{
    return side ^ 1;
}

/// The cell on the blocking side of the step of border that starts at `start`.
static inline Cell edge_cell_behind(HalfPoint start, Side side)
{
    // Take the middle of the step and go a little to its right, which is well inside the cell.
    // Sixteenths of a tile make that whole numbers.
    enum {
        TILE = 16,
        HALF_TILE = TILE / 2,
        MARGIN = 2, ///< Tiles added, so that the division never rounds a negative number.
    };
    const HalfPoint step = SIDES[side].step;
    const int x = HALF_TILE * start.x + HALF_TILE / 2 * step.x - step.y;
    const int y = HALF_TILE * start.y + HALF_TILE / 2 * step.y + step.x;
    return (Cell){(x + MARGIN * TILE) / TILE - MARGIN, (y + MARGIN * TILE) / TILE - MARGIN};
}

static inline Segment edge_segment(Edge edge)
{
    return (Segment){half_point_position(edge.from), half_point_position(edge.to)};
}

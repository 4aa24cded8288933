#include "terrain/edge.h"

#define ROOT_HALF 0.70710678118654752440
#define ROOT_FIFTH 0.44721359549995793928

const SideInfo SIDES[SIDE_COUNT] = {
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

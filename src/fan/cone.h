// The rays of a fan, as the clipper tells them apart. Private to this folder.
//
// Within the lower or the upper half of the plane, a ray is the number x / |y|, its "lean", which
// grows from left to right. Leans compare exactly. With the origin on a lattice of 1/256, a
// corner's x and y are whole multiples of that below 2^21, so two leans that differ at all differ
// by one part in 2^42, which the 53 bits of a division keep; and equal ones round to the same
// double.
#pragma once

#include "fan/fan.h"

#define FAN_GRAIN 256.0 ///< The origin is rounded to this many points a tile.

/// The lean of a level ray. Unlike infinity, it gives zero when multiplied by zero.
#define LEAN_LEVEL 0x1p200

/// What stops a cone: a Side, or one of these.
enum {
    CONE_ARC = SIDE_COUNT, ///< The range.
    CONE_BLOCKED,          ///< The origin is on or in a blocking shape, so there is no light.
    CONE_NONE,             ///< The empty cone that marks where a list starts.
};

/// What happens to some rays. It packs a kind with, for a Side, the wall's line: any of its
/// points, in half tiles, crossed with the side's step. So two cones have the same fate exactly
/// when they end on the same side of the same line.
typedef int32_t Fate;

enum {
    FATE_KINDS = 32, ///< A power of two.
};
_Static_assert((int)CONE_NONE < (int)FATE_KINDS, "a fate must have room for every kind");

static inline Fate fate_of(int kind, int line)
{
    return line * FATE_KINDS + kind;
}

static inline int fate_kind(Fate fate)
{
    return fate & (FATE_KINDS - 1);
}

static inline int fate_line(Fate fate)
{
    return (fate - fate_kind(fate)) / FATE_KINDS;
}

/// The rays from the end of the cone before it up to `to`, which all share one fate.
struct Cone {
    double to;
    Fate fate;
};

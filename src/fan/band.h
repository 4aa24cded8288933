// One row of the map as the cone walk sees it: a line of trapezoids. Private to walk.c.
#pragma once

#include "fan/cone.h"

// Left to itself, GCC keeps the walk's state in memory between these small functions.
#define INLINE static inline __attribute__((always_inline))

enum {
    WINDOW_WIDTH = 63, ///< The columns read at a time: a word, less one bit for a carry.
};

/// A row, or half of one where a gentle slope has a corner mid-row, so that every blocking shape
/// in it is a trapezoid. Rows and columns are those of the terrain's bit grids.
typedef struct Band {
    int row;
    int entry, exit;  ///< Its near and far lines, in half tiles.
    double near, far; ///< Their distances from the origin. In the origin's own band, near ≤ 0.
    int first, last;  ///< The columns to look at.
} Band;

/// The left or right side of a trapezoid.
typedef struct Face {
    double entry, exit; ///< The leans of its ends, on the band's near and far lines.
    Fate fate;          ///< Of the rays that meet it.
} Face;

/// The band from `line` to the end of its row, going down if `way` is 1 and up if it is -1.
INLINE Band band_from(int line, int way, double origin_y)
{
    const int row = (line + 1 + (way > 0)) >> 1;
    const int exit = 2 * row + way - 1;
    return (Band){row, line, exit, way * (0.5 * line - origin_y),
                  .far = way * (0.5 * exit - origin_y)};
}

INLINE void band_step(Band *band, int way)
{
    const bool is_mid_row = band->exit & 1;
    band->row += is_mid_row ? 0 : way;
    band->entry = band->exit;
    band->exit += is_mid_row ? way : 2 * way;
    band->near = band->far;
    band->far += is_mid_row ? 0.5 : 1;
}

/// The bits of one of the terrain's grids, from column `first` to `last` of the band's row.
INLINE uint64_t band_window(const Band *band, const BitGrid *grid, int first, int last)
{
    const uint64_t *words = bits_row(grid, band->row) + (first >> 6);
    const uint64_t window = words[0] >> (first & 63) | words[1] << 1 << (~first & 63);
    return window & ~(~UINT64_C(1) << (last - first));
}

/// Ends the band mid-row, unless it starts there.
INLINE void band_halve(Band *band, int way)
{
    if (band->entry % 2 == 0) {
        band->exit -= way;
        band->far -= 0.5;
    }
}

/// `entry` and `exit` are how far its ends lie to the right of the origin.
INLINE Face band_face(const Band *band, double entry, double exit, Fate fate, bool holds_origin)
{
    if (!holds_origin) {
        return (Face){entry / band->near, exit / band->far, fate};
    }
    // Every ray starts at one point, and not along the entry line. So the face is to the left of
    // all of them or to the right of all of them, unless it runs through the origin.
    const int side = real_sign(entry * band->far - exit * band->near);
    return (Face){side != 0 ? side * LEAN_LEVEL : exit / band->far, exit / band->far, fate};
}

INLINE Fate fate_left_of(int column)
{
    return fate_of(SIDE_LEFT, 2 - 2 * column);
}

INLINE Fate fate_right_of(int column)
{
    return fate_of(SIDE_RIGHT, 2 * column);
}

/// Gives the left and right faces of the slope in `column`, whose tile starts `x` to the right of
/// the origin. Returns false if the slope does not reach into the band.
INLINE bool band_slope(const Band *band, const Terrain *terrain, int column, double x,
                       bool holds_origin, Face faces[2])
{
    const Cell cell = {column - 1, band->row - 1};
    const Shape *shape = terrain_shape(terrain, cell);
    const ShapeSpan near = shape->spans[band->entry - 2 * cell.y];
    const ShapeSpan far = shape->spans[band->exit - 2 * cell.y];
    if ((near.left > near.right) | (far.left > far.right)) {
        return false;
    }
    const HalfPoint step = SIDES[shape->slope].step;
    const int line =
        (2 * cell.x + shape->slope_from.x) * step.y - (2 * cell.y + shape->slope_from.y) * step.x;
    const Fate slope = fate_of((int)shape->slope, line);
    const Fate fates[2][2] = {{slope, fate_left_of(column)}, {slope, fate_right_of(column)}};
    faces[0] = band_face(band, x + 0.25 * near.left, x + 0.25 * far.left,
                         fates[0][near.left == far.left], holds_origin);
    faces[1] = band_face(band, x + 0.25 * near.right, x + 0.25 * far.right,
                         fates[1][near.right == far.right], holds_origin);
    return true;
}

// Fitting drawn shapes to tiles. Each cell is sampled at the same 64 points, so what a shape covers
// of it is a mask of 64 bits. The tile that fits best is the one whose own mask differs in the
// fewest.
#pragma once

#include "formats/import/draft.h"

/// A bit for each of a cell's points.
typedef uint64_t Coverage;

/// A polygon, or a line through several points. Lengths are in tiles.
typedef struct Outline {
    ARRAY(Vec2) points;
    bool is_closed;
} Outline;

/// What each kind of tile covers.
typedef struct Fitter {
    Coverage covers[TILE_KIND_COUNT];
} Fitter;

Fitter tiled_fit_begin(void);

/// Adds what a polygon covers to each of the `size` cells from (0, 0), in row order. A line is the
/// top of what it covers.
void tiled_fit_cover(const Outline *outline, Cell size, Coverage *covers);

/// How many of the 64 points are covered.
static inline int tiled_fit_points(Coverage cover)
{
    return __builtin_popcountll(cover);
}

/// Whether the tile plays much as a collision shape with this cover would.
bool tiled_fit_is_near(const Fitter *fitter, Coverage cover, Tile tile);

// A `material` is TILE_ROCK, TILE_GLASS or TILE_MIRROR. Results are only tiles of that material,
// with DRAFT_MISFIT where glass or a mirror comes out unlike its drawing.

/// Returns the shape that covers nearly the same, or else `otherwise`.
DraftCell tiled_fit_slope(const Fitter *fitter, Coverage cover, Tile material, Tile otherwise);

/// The outline must have a point.
Box tiled_fit_bounds(const Outline *outline);

/// Whether any of its edges is clearly neither horizontal nor vertical.
bool tiled_fit_is_slanted(const Outline *outline);

/// Moves each horizontal or vertical edge to the nearest line of the grid, so that it makes no
/// slope.
void tiled_fit_snap(Outline *outline);

/// The cells that tiled_fit_outline may fill.
CellRange tiled_fit_range(const Outline *outline);

/// Fills `cells`, the open cells of `range` in row order, with whole tiles and slopes. A line is
/// the top of a band one tile thick, and so is the rim of a polygon too thin to fill its cells.
/// Even the smallest gets one cell. `range` is that of tiled_fit_range, or a part of it.
void tiled_fit_outline(const Fitter *fitter, const Outline *outline, Tile material, CellRange range,
                       DraftCell *cells);

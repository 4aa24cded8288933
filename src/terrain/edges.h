// A set of merged edges, and the ways to read it. borders.c keeps it up to date.
//
// There is no list of edges, since a changed tile would then have to find and rewrite its
// neighbours' entries. The set is laid out so that merging takes no work at all.
//
// Flat edges are runs of bits. Each flat Side has a bit grid, with a row for each grid line of the
// map and a bit for each half tile along that line. Here is one row of the grid for SIDE_UP:
//
//     tiles     .  #  #  .  #  z  .        z is a steep slope, whose top is half a tile wide
//     bits     00 11 11 00 11 10 00
//     edges       1─────3  4───5½
//
// Two borders merge by being neighbours, an edge splits when a bit is cleared, and its ends are
// two bit scans away. Each Material has grids of its own, so a mirror never merges with rock.
//
// Sloped edges are chains. A cell holds at most one step of slope, and an edge goes on for as long
// as the next step starts where the last one ends.
#pragma once

#include "base/bits.h"
#include "terrain/edge.h"

/// The piece of a sloped edge that lies in one cell, packed in a byte. All zeroes is no slope.
typedef struct SlopeStep {
    uint8_t side : 4;      ///< A Side.
    uint8_t is_offset : 1; ///< It crosses half the cell, and that is the lower or the right half.
    uint8_t material : 1;  ///< A Material.
    uint8_t joins_previous : 1, joins_next : 1; ///< Its edge goes on before it, and after it.
} SlopeStep;

typedef struct EdgeSet {
    int width, height;
    bool has_mirrors; ///< It has, or once had. Until then, nothing looks at their grids.
    BitGrid runs[MATERIAL_COUNT][FLAT_SIDE_COUNT];
    SlopeStep *slopes; ///< For each cell: see edges_slope_in.
    BitGrid covered;   ///< See edges_cover.
    int border_count;  ///< Edges before merging: one for each exposed side of a tile.
    int edge_count;    ///< Edges after merging.
} EdgeSet;

/// A bit for each Side.
typedef unsigned SideMask;
enum {
    SIDES_ALL = (1 << SIDE_COUNT) - 1,
};

typedef void EdgeVisitor(void *context, Edge edge);

/// Visits, whole and once, each merged edge of `sides` that runs along or through one of `cells`,
/// which must lie in the map. The order depends on the tiles alone, not on past changes.
INTERNAL void edges_visit(const EdgeSet *set, CellRange cells, SideMask sides, EdgeVisitor *visit,
                          void *context);

// The rest reads single cells, which may be in the map or in the ring of cells around it.

static inline SlopeStep *edges_slope_in(const EdgeSet *set, Cell cell)
{
    assert(cell.x >= -1 && cell.x <= set->width && cell.y >= -1 && cell.y <= set->height);
    return &set->slopes[(cell.y + 1) * (set->width + 2) + cell.x + 1];
}

/// Whether any of `cell` lies behind the edges. Unless it holds a slope, all of it then does.
static inline bool edges_cover(const EdgeSet *set, Cell cell)
{
    return bits_get(&set->covered, cell.y + 1, cell.x + 1);
}

/// Where in its cell a step of slope starts.
static inline HalfPoint slope_step_start(SlopeStep slope, Cell cell)
{
    const HalfPoint step = SIDES[slope.side].step;
    // A step that runs left starts at the right of its bounding box, and one that runs up at the
    // bottom. That box is the whole cell for 45°, and half of it otherwise.
    const int x = int_max(-step.x, 0) + (slope.is_offset & step.x);
    const int y = int_max(-step.y, 0) + (slope.is_offset & step.y);
    return (HalfPoint){(int16_t)(2 * cell.x + x), (int16_t)(2 * cell.y + y)};
}

/// The step in the cell that a slope of `side` would run through from `start`.
static inline SlopeStep *edges_slope_from(const EdgeSet *set, HalfPoint start, Side side)
{
    return edges_slope_in(set, edge_cell_behind(start, side));
}

/// The merged edge that the slope in `cell` is part of. There must be one.
static inline Edge edges_through(const EdgeSet *set, Cell cell)
{
    const SlopeStep slope = *edges_slope_in(set, cell);
    assert(slope.side >= SIDE_FIRST_SLOPE);
    const HalfPoint step = SIDES[slope.side].step;
    const HalfPoint start = slope_step_start(slope, cell);
    Edge edge = {start, half_point_moved(start, step, 1), slope.side, slope.material};
    for (SlopeStep first = slope; first.joins_previous;) {
        edge.from = half_point_moved(edge.from, step, -1);
        first = *edges_slope_from(set, edge.from, edge.side);
    }
    for (SlopeStep last = slope; last.joins_next;) {
        last = *edges_slope_from(set, edge.to, edge.side);
        edge.to = half_point_moved(edge.to, step, 1);
    }
    return edge;
}

/// How many materials there can be edges of.
static inline Material edges_material_count(const EdgeSet *set)
{
    return set->has_mirrors ? MATERIAL_COUNT : MATERIAL_MIRROR;
}

/// Where the borders on one flat side of a cell are kept in that side's bit grids.
typedef struct BorderPlace {
    int line; ///< The row of the grid.
    int bit;  ///< The first of two.
} BorderPlace;

static inline bool side_is_level(Side side)
{
    return side == SIDE_UP || side == SIDE_DOWN;
}

static inline BorderPlace border_place(Cell cell, Side side)
{
    const int is_far_side = side == SIDE_DOWN || side == SIDE_RIGHT;
    return side_is_level(side) ? (BorderPlace){cell.y + is_far_side, 2 * cell.x}
                               : (BorderPlace){cell.x + is_far_side, 2 * cell.y};
}

/// Which halves of the flat side at `place` are borders of `material`, as in Shape.covers.
static inline unsigned edges_halves(const EdgeSet *set, Material material, Side side,
                                    BorderPlace place)
{
    return *bits_word(&set->runs[material][side], place.line, place.bit) >> (place.bit & 63) & 3;
}

/// The merged edge that the borders at `place` are part of. If there are none, it has no length.
static inline Edge edges_run_at(const EdgeSet *set, Material material, Side side, BorderPlace place)
{
    // Looking both ways from the middle of the side finds a run that covers either half, or both.
    const BitRun run = bits_run_around(&set->runs[material][side], place.line, place.bit + 1);
    const bool runs_forward = side == SIDE_UP || side == SIDE_RIGHT;
    const int16_t from = (int16_t)(runs_forward ? run.first : run.end);
    const int16_t to = (int16_t)(runs_forward ? run.end : run.first);
    const int16_t across = (int16_t)(2 * place.line);
    return side_is_level(side) ? (Edge){{from, across}, {to, across}, side, material}
                               : (Edge){{across, from}, {across, to}, side, material};
}

/// The merged edge, of whichever material, that runs along a flat `side` of `cell`.
static inline Edge edges_along(const EdgeSet *set, Cell cell, Side side)
{
    const BorderPlace place = border_place(cell, side);
    const bool is_mirror = set->has_mirrors && edges_halves(set, MATERIAL_MIRROR, side, place) != 0;
    return edges_run_at(set, is_mirror ? MATERIAL_MIRROR : MATERIAL_MATTE, side, place);
}

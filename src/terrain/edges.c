#include "terrain/edges.h"

typedef struct Visit {
    const EdgeSet *set;
    CellRange cells;
    EdgeVisitor *visitor;
    void *context;
} Visit;

/// Scans each grid line that touches the cells, and skips from run to run.
static void visit_runs(const Visit *visit, Material material, Side side)
{
    const CellRange cells = visit->cells;
    const BitGrid *grid = &visit->set->runs[material][side];
    const bool is_level = side_is_level(side);
    const int last_line = (is_level ? cells.max.y : cells.max.x) + 1;
    const int first = 2 * (is_level ? cells.min.x : cells.min.y);
    const int last = 2 * (is_level ? cells.max.x : cells.max.y) + 1;
    for (int line = is_level ? cells.min.y : cells.min.x; line <= last_line; line++) {
        for (int bit = bits_next(grid, line, first, last, true); bit <= last;) {
            const Edge edge =
                edges_run_at(visit->set, material, side, (BorderPlace){line, bit & ~1});
            visit->visitor(visit->context, edge);
            const int end =
                is_level ? int_max(edge.from.x, edge.to.x) : int_max(edge.from.y, edge.to.y);
            bit = bits_next(grid, line, end, last, true);
        }
    }
}

/// An edge may cross many of the cells. It is visited from the first of them that it enters.
static bool enters_range_at(const Visit *visit, SlopeStep slope, Cell cell)
{
    const HalfPoint start = slope_step_start(slope, cell);
    const HalfPoint before = half_point_moved(start, SIDES[slope.side].step, -1);
    return !slope.joins_previous ||
           !cell_range_holds(visit->cells, edge_cell_behind(before, slope.side));
}

static void visit_slopes(const Visit *visit, SideMask sides)
{
    for (int y = visit->cells.min.y; y <= visit->cells.max.y; y++) {
        for (int x = visit->cells.min.x; x <= visit->cells.max.x; x++) {
            const Cell cell = {x, y};
            const SlopeStep slope = *edges_slope_in(visit->set, cell);
            if (slope.side != 0 && (sides >> slope.side & 1) &&
                enters_range_at(visit, slope, cell)) {
                visit->visitor(visit->context, edges_through(visit->set, cell));
            }
        }
    }
}

void edges_visit(const EdgeSet *set, CellRange cells, SideMask sides, EdgeVisitor *visit,
                 void *context)
{
    if (cells.min.x > cells.max.x || cells.min.y > cells.max.y) {
        return;
    }
    assert(cells.min.x >= 0 && cells.max.x < set->width);
    assert(cells.min.y >= 0 && cells.max.y < set->height);
    const Visit state = {set, cells, visit, context};
    for (Material material = 0; material < edges_material_count(set); material++) {
        for (Side side = 0; side < SIDE_FIRST_SLOPE; side++) {
            if (sides >> side & 1) {
                visit_runs(&state, material, side);
            }
        }
    }
    visit_slopes(&state, sides);
}

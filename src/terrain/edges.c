#include "terrain/edges.h"

#include "terrain/borders.h"

/// The set bits from `first` up to, but not including, `end`.
typedef struct Run {
    int first, end;
} Run;

static bool is_level(Side side)
{
    return side == SIDE_UP || side == SIDE_DOWN;
}

static Run run_around(const Terrain *terrain, Side side, int line, int bit)
{
    const uint64_t *row = bits_row(&terrain->borders[side], line);
    const int length = 2 * (is_level(side) ? terrain->width : terrain->height);
    return (Run){bits_previous(row, 0, bit, false) + 1, bits_next(row, bit, length, false)};
}

static Edge edge_of_run(Side side, int line, Run run)
{
    const bool runs_forward = side == SIDE_UP || side == SIDE_RIGHT;
    const int16_t from = (int16_t)(runs_forward ? run.first : run.end);
    const int16_t to = (int16_t)(runs_forward ? run.end : run.first);
    const int16_t across = (int16_t)(2 * line);
    return is_level(side) ? (Edge){{from, across}, {to, across}, side}
                          : (Edge){{across, from}, {across, to}, side};
}

static Edge slope_through(const Terrain *terrain, HalfPoint point, Side side)
{
    Edge edge = {point, point, side};
    while (borders_has_slope(terrain, borders_advance(edge.from, side, -1), side)) {
        edge.from = borders_advance(edge.from, side, -1);
    }
    while (borders_has_slope(terrain, edge.to, side)) {
        edge.to = borders_advance(edge.to, side, 1);
    }
    return edge;
}

static void visit_flat(const Terrain *terrain, CellRange cells, Side side, EdgeVisitor *visit,
                       void *context)
{
    const bool level = is_level(side);
    const int last_line = (level ? cells.max.y : cells.max.x) + 1;
    const int first = 2 * (level ? cells.min.x : cells.min.y);
    const int last = 2 * (level ? cells.max.x : cells.max.y) + 1;
    for (int line = level ? cells.min.y : cells.min.x; line <= last_line; line++) {
        const uint64_t *row = bits_row(&terrain->borders[side], line);
        for (int bit = bits_next(row, first, last, true); bit <= last;) {
            const Run run = run_around(terrain, side, line, bit);
            visit(context, edge_of_run(side, line, run));
            bit = bits_next(row, run.end, last, true);
        }
    }
}

/// Whether the slope in `cell` is the first part of its edge to lie in `cells`.
static bool is_first_in_range(const Terrain *terrain, CellRange cells, HalfPoint start, Side side)
{
    const HalfPoint previous = borders_advance(start, side, -1);
    const Cell cell = borders_cell_behind(previous, side);
    return cell.x < cells.min.x || cell.x > cells.max.x || cell.y < cells.min.y ||
           cell.y > cells.max.y || !borders_has_slope(terrain, previous, side);
}

static void visit_slopes(const Terrain *terrain, CellRange cells, SideMask sides,
                         EdgeVisitor *visit, void *context)
{
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        for (int x = cells.min.x; x <= cells.max.x; x++) {
            const Shape *shape = terrain_shape(terrain, (Cell){x, y});
            if (shape->is_sloped && (sides >> shape->slope & 1)) {
                const HalfPoint start = borders_slope_start(shape, (Cell){x, y});
                if (is_first_in_range(terrain, cells, start, shape->slope)) {
                    visit(context, slope_through(terrain, start, shape->slope));
                }
            }
        }
    }
}

void edges_visit(const Terrain *terrain, CellRange cells, SideMask sides, EdgeVisitor *visit,
                 void *context)
{
    if (cells.min.x > cells.max.x || cells.min.y > cells.max.y) {
        return;
    }
    for (Side side = SIDE_UP; side < SIDE_FIRST_SLOPE; side++) {
        if (sides >> side & 1) {
            visit_flat(terrain, cells, side, visit, context);
        }
    }
    visit_slopes(terrain, cells, sides, visit, context);
}

AreaId edges_area(const Terrain *terrain, Edge edge)
{
    return terrain_area(terrain, borders_cell_behind(edge.from, edge.side));
}

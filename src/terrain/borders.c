#include "terrain/borders.h"

Cell borders_cell_behind(HalfPoint point, Side side)
{
    // In eighths of a half tile: the step's middle, then a little to its right. The two tiles
    // added keep the division from meeting a negative number.
    const HalfPoint step = SIDES[side].step;
    return (Cell){(8 * point.x + 4 * step.x - step.y + 32) / 16 - 2,
                  (8 * point.y + 4 * step.y + step.x + 32) / 16 - 2};
}

bool borders_has_slope(const Terrain *terrain, HalfPoint point, Side side)
{
    const Cell cell = borders_cell_behind(point, side);
    const Shape *shape = terrain_shape(terrain, cell);
    const HalfPoint start = borders_slope_start(shape, cell);
    return shape->is_sloped && shape->slope == side && start.x == point.x && start.y == point.y;
}

/// How many runs start in a window of four bits, not counting its first.
static int run_starts(unsigned window)
{
    const unsigned starts = window & ~(window << 1);
    return (int)((starts >> 1 & 1) + (starts >> 2 & 1) + (starts >> 3 & 1));
}

/// Sets the two bits of one tile's side, and keeps the counts.
static void tag(Terrain *terrain, Side side, int line, int tile, unsigned halves)
{
    uint64_t *row = bits_row(&terrain->borders[side], line);
    uint64_t *word = &row[tile / 32];
    const int shift = 2 * (tile % 32);
    const unsigned old_halves = (*word >> shift) & 3;
    if (halves == old_halves) {
        return;
    }
    *word ^= (uint64_t)(halves ^ old_halves) << shift;
    const unsigned before = tile > 0 && bits_get(row, 2 * tile - 1);
    const unsigned neighbours = before | (unsigned)bits_get(row, 2 * tile + 2) << 3;
    terrain->border_count += (halves != 0) - (old_halves != 0);
    terrain->merged_edge_count +=
        run_starts(neighbours | halves << 1) - run_starts(neighbours | old_halves << 1);
}

/// Tags the line between `cell` and the tile above. It is a border where only one covers it.
static void tag_top(Terrain *terrain, Cell cell)
{
    const unsigned above = terrain_shape(terrain, (Cell){cell.x, cell.y - 1})->covers[SIDE_DOWN];
    const unsigned below = terrain_shape(terrain, cell)->covers[SIDE_UP];
    tag(terrain, SIDE_UP, cell.y, cell.x, below & ~above);
    tag(terrain, SIDE_DOWN, cell.y, cell.x, above & ~below);
}

static void tag_left(Terrain *terrain, Cell cell)
{
    const unsigned left = terrain_shape(terrain, (Cell){cell.x - 1, cell.y})->covers[SIDE_RIGHT];
    const unsigned right = terrain_shape(terrain, cell)->covers[SIDE_LEFT];
    tag(terrain, SIDE_LEFT, cell.x, cell.y, right & ~left);
    tag(terrain, SIDE_RIGHT, cell.x, cell.y, left & ~right);
}

/// Whether the slope in `cell` goes on one step ahead (1) or behind (-1).
static bool slope_continues(const Terrain *terrain, Cell cell, const Shape *shape, int way)
{
    const HalfPoint next = borders_advance(borders_slope_start(shape, cell), shape->slope, way);
    return borders_has_slope(terrain, next, shape->slope);
}

/// Counts a slope in (1) or out (-1). It starts an edge, lengthens one, or joins two.
static void count_slope(Terrain *terrain, Cell cell, const Shape *shape, int change)
{
    if (shape->is_sloped) {
        terrain->border_count += change;
        terrain->merged_edge_count += change * (1 - slope_continues(terrain, cell, shape, -1) -
                                                slope_continues(terrain, cell, shape, 1));
    }
}

static void build_row(Terrain *terrain, int y)
{
    const Tile *row = &terrain->tiles[terrain_index(terrain, (Cell){0, y})];
    const Tile *above = &terrain->tiles[terrain_index(terrain, (Cell){0, y - 1})];
    for (int x = 0; x <= terrain->width; x++) {
        const Cell cell = {x, y};
        const Shape *shape = &terrain->shapes[row[x]];
        if (shape->is_sloped || row[x] != above[x]) {
            tag_top(terrain, cell);
        }
        if (shape->is_sloped || row[x] != row[x - 1]) {
            tag_left(terrain, cell);
        }
        if (shape->is_sloped) {
            terrain->border_count++;
            terrain->merged_edge_count += !slope_continues(terrain, cell, shape, -1);
        }
    }
}

void borders_build(Terrain *terrain)
{
    // One tile longer than the map, for the ring of rock that build_row ends on.
    const int columns = terrain->width + 1;
    const int rows = terrain->height + 1;
    terrain->borders[SIDE_UP] = bits_create(rows, 2 * columns);
    terrain->borders[SIDE_DOWN] = bits_create(rows, 2 * columns);
    terrain->borders[SIDE_LEFT] = bits_create(columns, 2 * rows);
    terrain->borders[SIDE_RIGHT] = bits_create(columns, 2 * rows);
    for (int y = 0; y < rows; y++) {
        build_row(terrain, y);
    }
}

void borders_update(Terrain *terrain, Cell cell, const Shape *before)
{
    tag_top(terrain, cell);
    tag_top(terrain, (Cell){cell.x, cell.y + 1});
    tag_left(terrain, cell);
    tag_left(terrain, (Cell){cell.x + 1, cell.y});
    count_slope(terrain, cell, before, -1);
    count_slope(terrain, cell, terrain_shape(terrain, cell), 1);
}

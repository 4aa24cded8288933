// A spatial index that leads a ray to the merged edges in its way.
//
// A ray can only meet an edge that faces it, and which edges those are depends on little more than
// its quadrant. So each quadrant has its own index, with a bit for each cell that holds an edge
// which may face its rays. Each is stored in a frame of its own: the map turned so that the rays go
// down and to the right. One piece of code then serves all four.
//
//         on the map                    in its own frame
//
//        2    |    3                    origin ──> columns
//       ──────┼──────                     │   ┌─────  front
//        1    |    0                      v   │
//                                       rows  flank
//
// In that frame, the flat edges that face the rays are a tile's top, its front, and its left side,
// its flank.
#pragma once

#include "terrain/edges.h"

enum {
    QUADRANT_COUNT = 4,
    STRIP_WIDTH = 32, ///< So many cells can be read from any column in one go.
};

/// How a quadrant's frame lies on the map.
typedef struct Quadrant {
    Cell right, down; ///< One column on and one row on, as steps on the map.
    Side front, flank;
} Quadrant;

/// In order of growing angle. They are in the header so that the compiler can fold them away.
static const Quadrant QUADRANTS[QUADRANT_COUNT] = {
    {{1, 0}, {0, 1}, SIDE_UP, SIDE_LEFT},
    {{0, 1}, {-1, 0}, SIDE_RIGHT, SIDE_UP},
    {{-1, 0}, {0, -1}, SIDE_DOWN, SIDE_RIGHT},
    {{0, -1}, {1, 0}, SIDE_LEFT, SIDE_DOWN},
};

/// A bit for each of some cells of one row, from left to right.
typedef struct IndexBits {
    uint64_t facing; ///< It holds an edge that may face the quadrant.
    uint64_t plain;  ///< Besides, it shows a whole front and flank, and is no mirror.
} IndexBits;

/// Where in a cell the edges that may face a quadrant run: a chain from the cell's top right to its
/// bottom left. A slope cuts a plain cell's front or flank short, or takes the place of either.
typedef struct Silhouette {
    int count;
    Side sides[3];
    Vec2 corners[4]; ///< In the quadrant's frame, from the top left of the cell.
} Silhouette;

/// The cells are kept in upright strips, so that the rows which a ray crosses lie side by side in
/// memory. Each strip also repeats the next one, so that no read has to join two.
typedef struct QuadrantIndex {
    int columns, rows; ///< The last of each is the ring of cells around the map.
    Cell corner;       ///< The cell of the map that is in column 0 of row 0.
    SideMask facing_sides;
    IndexBits *strips;
    Silhouette *silhouettes; ///< See edge_index_silhouette.
} QuadrantIndex;

typedef struct EdgeIndex {
    QuadrantIndex quadrants[QUADRANT_COUNT];
} EdgeIndex;

/// Returns false if memory runs out. Destroy the index in either case.
INTERNAL bool edge_index_build(EdgeIndex *index, const Allocator *allocator, const EdgeSet *set);
INTERNAL void edge_index_destroy(EdgeIndex *index, const Allocator *allocator);

/// Brings the index up to date after the borders of `cell` have changed in `set`.
INTERNAL void edge_index_update(EdgeIndex *index, const EdgeSet *set, Cell cell);

/// The bits of the strip that `column` is in. Those of the next rows follow in memory.
static inline const IndexBits *edge_index_strip(const QuadrantIndex *index, int column, int row)
{
    assert(column >= 0 && column < index->columns && row >= 0 && row < index->rows);
    return &index->strips[(unsigned)column / STRIP_WIDTH * (unsigned)index->rows + (unsigned)row];
}

/// Reads STRIP_WIDTH cells of `row` from `column` on. Bits past those may be missing.
static inline IndexBits edge_index_read(const QuadrantIndex *index, int column, int row)
{
    const IndexBits *bits = edge_index_strip(index, column, row);
    const unsigned shift = (unsigned)column % STRIP_WIDTH;
    return (IndexBits){bits->facing >> shift, bits->plain >> shift};
}

/// The silhouette of a cell that holds `slope`, which may be none.
static inline Silhouette *edge_index_silhouette(const QuadrantIndex *index, SlopeStep slope)
{
    return &index->silhouettes[slope.side + SIDE_COUNT * slope.is_offset];
}

/// Turns a vector from the map into a quadrant's frame.
static inline Vec2 quadrant_from_map(int quadrant, Vec2 v)
{
    const Vec2 turned[] = {v, {v.y, -v.x}, {-v.x, -v.y}, {-v.y, v.x}};
    return turned[quadrant];
}

static inline Vec2 quadrant_to_map(int quadrant, Vec2 v)
{
    return quadrant_from_map((QUADRANT_COUNT - quadrant) % QUADRANT_COUNT, v);
}

static inline Vec2 quadrant_point_from_map(const QuadrantIndex *index, int quadrant, Vec2 point)
{
    const Vec2 offset = quadrant_from_map(quadrant, vec2_sub(point, cell_centre(index->corner)));
    return vec2_add(offset, cell_centre((Cell){0, 0}));
}

/// Returns the column (x) and the row (y) that a cell of the map has in a quadrant's frame.
static inline Cell quadrant_cell_from_map(const QuadrantIndex *index, int quadrant, Cell cell)
{
    const Quadrant *frame = &QUADRANTS[quadrant];
    const Cell offset = {cell.x - index->corner.x, cell.y - index->corner.y};
    return (Cell){offset.x * frame->right.x + offset.y * frame->right.y,
                  offset.x * frame->down.x + offset.y * frame->down.y};
}

/// How many whole rows of the frame lie above a point of the map.
static inline int quadrant_rows_above(const QuadrantIndex *index, int quadrant, HalfPoint point)
{
    // Measure in half tiles from the middle of the corner cell, which is half a row down.
    const Cell down = QUADRANTS[quadrant].down;
    const int halves =
        (point.x - 2 * index->corner.x - 1) * down.x + (point.y - 2 * index->corner.y - 1) * down.y;
    return (int)((unsigned)(halves + 1) / 2);
}

static inline Cell quadrant_cell_to_map(const QuadrantIndex *index, int quadrant, int column,
                                        int row)
{
    const Quadrant *frame = &QUADRANTS[quadrant];
    return (Cell){index->corner.x + column * frame->right.x + row * frame->down.x,
                  index->corner.y + column * frame->right.y + row * frame->down.y};
}

// The cone walk finds what the plain method would, but it meets the merged edges from front to
// back. So each cut is final, nothing is sorted, and no hidden edge is ever looked at. It is a
// relative of recursive shadowcasting, with true edges in place of cells.
//
// Each quadrant is walked in its own frame (see terrain/edge_index.h), where all rays go down and
// to the right. There, reading order is front-to-back order for every ray at once.
//
//     origin
//       o ─ ─ ─ ─ ─ ─ ─ ─ ─ ─ ─       A bundle of rays moves down a row at a time, until the index
//        ╲╲ ╲    ╲      ╲   1         shows an edge in the columns that it covers. Then it splits
//         ╲ ╲  ╲     2     ╲          into as many as four parts, in order of growing angle:
//          ╲  ╲   ┌───────────┐        1  passes on the right, and is walked by a recursive call;
//           ╲  3╲ │   front            2  ends on the front, and becomes a slice;
//          4 ╲    │ flank              3  ends on the flank, and becomes a slice;
//             ╲   └                    4  passes below, and walks on.
//
// Why it is exact. The origin lies on a lattice of 1/256, and so does its image in any mirror of
// the terrain. Each decision asks on which side of a corner some ray passes, and each ray was
// itself drawn through a corner, at most 2^13 tiles away. So it either meets the second corner
// exactly, or misses it by at least 2^-16 / 2^13 = 2^-29 tiles. Rounding moves it by about 2^-39. A
// threshold between the two, SNAP, therefore gives the answer that exact numbers would. Only a ray
// that was not drawn through a corner can come closer to one than that without meeting it: a side
// of the fan, or of a reflected beam that a wall has narrowed.
#include "fan/walk.h"

#define SNAP 0x1p-33

// The walk is compiled once for each quadrant, so that turning between the frames costs nothing.
// For that, its functions must all be inlined.
#define INLINE static inline __attribute__((always_inline))

/// The walk of one beam through one quadrant. All places are in that quadrant's frame.
typedef struct Walk {
    Slicer *slicer;
    const Terrain *terrain;
    QuadrantIndex index;
    Vec2 origin;
    double left_origin, right_origin; ///< The origin's x, plus and minus SNAP.
    double range_squared;
    Segment start;   ///< Of the beam, from the origin.
    Cell last_start; ///< Up to this cell, in both x and y, an edge may lie before a ray's start.
} Walk;

/// Some rays, and how far they have come: nothing before `column` of `row` is in their way.
typedef struct Bundle {
    double low, high; ///< Leans.
    int64_t column, row;
    double y;            ///< From the origin down to the top of the row.
    int64_t last_column; ///< Anything farther right,
    int64_t last_row;    ///< or farther down, is out of range.
} Bundle;

typedef void Advance(const Walk *walk, double low, double high, int64_t column, int64_t row);
static Advance advance_0, advance_1, advance_2, advance_3;
static Advance *const ADVANCE[QUADRANT_COUNT] = {advance_0, advance_1, advance_2, advance_3};

/// The leftmost column that the bundle is in at depth `y`. A ray right through a corner counts as
/// passing it on the bundle's inside, since the cell beyond gets no width of light.
INLINE int64_t leftmost(const Walk *walk, const Bundle *bundle, double y)
{
    return (int64_t)(walk->left_origin + bundle->low * y);
}

INLINE int64_t rightmost(const Walk *walk, const Bundle *bundle, double y)
{
    return (int64_t)(walk->right_origin + bundle->high * y);
}

/// Whether some of the rays pass on the left of `point`, which is relative to the origin.
INLINE bool passes_left_of(const Bundle *bundle, Vec2 point)
{
    return bundle->low * point.y + SNAP < point.x;
}

INLINE bool passes_right_of(const Bundle *bundle, Vec2 point)
{
    return bundle->high * point.y - SNAP > point.x;
}

INLINE void step_down(const Walk *walk, Bundle *bundle)
{
    bundle->row++;
    bundle->y += 1;
    bundle->column = leftmost(walk, bundle, bundle->y);
}

INLINE IndexBits read_ahead(const Walk *walk, const Bundle *bundle)
{
    return edge_index_read(&walk->index, (int)bundle->column, (int)bundle->row);
}

/// How many cells come before the first that holds an edge, or before the last that was read.
INLINE unsigned clear_cells(IndexBits cells)
{
    return (unsigned)__builtin_ctz((uint32_t)cells.facing | UINT32_C(1) << (STRIP_WIDTH - 1));
}

/// The column of the first cell in the bundle's row that clear_cells stops at.
INLINE int64_t next_edge_column(const Walk *walk, const Bundle *bundle)
{
    return bundle->column + clear_cells(read_ahead(walk, bundle));
}

/// Whether 0 ≤ the bundle's column < `column`. Before its mirror, a reflected ray may be left of
/// the map. As an unsigned number a negative column is huge, so one comparison makes both tests.
INLINE bool starts_on_map_before(const Bundle *bundle, int64_t column)
{
    return (uint64_t)bundle->column < (uint64_t)column;
}

/// Moves the bundle on to the next cell in its way that clear_cells stops at, and gives the index
/// from there on. Returns false if it runs out of range first.
INLINE bool find_cell(const Walk *walk, Bundle *bundle, IndexBits *found)
{
    for (; bundle->row <= bundle->last_row; step_down(walk, bundle)) {
        if (!starts_on_map_before(bundle, bundle->last_column + 1)) {
            if (bundle->column >= 0) {
                continue;
            }
            bundle->column = 0;
        }
        const IndexBits cells = read_ahead(walk, bundle);
        const unsigned clear = clear_cells(cells);
        bundle->column += clear;
        if (bundle->column <= rightmost(walk, bundle, bundle->y + 1) &&
            bundle->column <= bundle->last_column) {
            const double x = (double)bundle->column - walk->origin.x;
            // The margin is for the origin's own row and column, which start up to a tile before
            // it.
            if (x * x + bundle->y * bundle->y < walk->range_squared + 2) {
                *found = (IndexBits){cells.facing >> clear, cells.plain >> clear};
                return true;
            }
            bundle->last_column = bundle->column - 1;
        }
    }
    return false;
}

INLINE Cell cell_on_map(const Walk *walk, int quadrant, const Bundle *bundle)
{
    return quadrant_cell_to_map(&walk->index, quadrant, (int)bundle->column, (int)bundle->row);
}

/// Adds a slice that ends on the `lit` part of `edge`, which belongs to `cell` of the map.
/// `farthest` is the squared distance of the farther end.
INLINE void add_slice(const Walk *walk, int quadrant, Segment lit, double farthest, Edge edge,
                      Cell cell)
{
    Slicer *slicer = walk->slicer;
    Slice *slice = slicer->next;
    slice->from = quadrant_to_map(quadrant, lit.from);
    slice->end = SLICE_EDGE;
    slice->edge = edge;
    // On a large map the label is seldom in the cache. Rather than wait for it, note where it is
    // and prefetch it; walk_finish will pick it up.
    slice->cell = terrain_index(walk->terrain, cell);
    __builtin_prefetch(&walk->terrain->labels[slice->cell]);
    if (farthest <= walk->range_squared) {
        slicer->has_met_mirror |= edge.material == MATERIAL_MIRROR;
        slicer_commit(slicer, quadrant_to_map(quadrant, lit.to), end_key_of_edge(edge));
    } else {
        slice->to = quadrant_to_map(quadrant, lit.to);
        slicer_add(slicer, *slice);
    }
}

/// Ends the bundle's highest rays on a front, down to those that meet its left end, `corner`.
INLINE void end_on_front(const Walk *walk, int quadrant, const Bundle *bundle, Vec2 corner,
                         Edge edge, Cell cell)
{
    const Segment lit = {{bundle->high * corner.y, corner.y},
                         {real_max(bundle->low * corner.y, corner.x), corner.y}};
    add_slice(walk, quadrant, lit, vec2_dot(lit.from, lit.from), edge, cell);
}

/// Does the same for a flank, whose lower end is `corner`. `all` says that no ray gets past it.
INLINE void end_on_flank(const Walk *walk, int quadrant, const Bundle *bundle, Vec2 corner,
                         bool all, Edge edge, Cell cell)
{
    const Segment lit = {{corner.x, corner.x * lean_ray(bundle->high).y / bundle->high},
                         {corner.x, all ? corner.x / bundle->low : corner.y}};
    add_slice(walk, quadrant, lit, vec2_dot(lit.to, lit.to), edge, cell);
}

INLINE void end_on_slope(const Walk *walk, int quadrant, const Bundle *bundle, Segment piece,
                         bool all, Cell cell)
{
    const Segment lit = {segment_hit_toward(piece, lean_ray(bundle->high)),
                         all ? segment_hit_toward(piece, vec2(bundle->low, 1)) : piece.to};
    add_slice(walk, quadrant, lit, real_max(vec2_dot(lit.from, lit.from), vec2_dot(lit.to, lit.to)),
              edges_through(&walk->terrain->light_edges, cell), cell);
}

/// Hands the rays that pass on the right of `corner` to a walk of their own, from `column` on.
INLINE void split_off(const Walk *walk, int quadrant, Bundle *bundle, Vec2 corner, int64_t column)
{
    assert(corner.y > 0);
    const double lean = corner.x / corner.y;
    ADVANCE[quadrant](walk, lean, bundle->high, column, bundle->row);
    bundle->high = lean;
}

INLINE Edge matte_edge(const Walk *walk, Cell cell, Side side)
{
    return edges_run_at(&walk->terrain->light_edges, MATERIAL_MATTE, side,
                        border_place(cell, side));
}

/// What lies behind the origin is in no ray's way. Nor is what lies between the image of an origin
/// and the mirror, since no real light travels there. If nothing of `piece` is left, the result is
/// a segment of no length.
static Segment part_after_start(const Walk *walk, Segment piece)
{
    const Segment left_side = {{0, 1}, {0, 0}};
    const Segment top_side = {{0, 0}, {1, 0}};
    const Segment mirror = {walk->start.to, walk->start.from};
    const bool is_direct = vec2_cross(walk->start.from, walk->start.to) == 0;
    const bool remains = segment_keep_behind(&piece, left_side, 0) &&
                         segment_keep_behind(&piece, top_side, 0) &&
                         (is_direct || segment_keep_behind(&piece, mirror, SNAP));
    return remains ? piece : (Segment){0};
}

// Each of the next three meets what is in the bundle's cell. It leaves the bundle with the rays
// that pass on the left, and returns whether there are any.

/// Meets the front of the plain cells from the bundle's own on, as the one edge that it is.
INLINE bool meet_front(const Walk *walk, int quadrant, Bundle *bundle, uint64_t plain_cells)
{
    const int64_t right = rightmost(walk, bundle, bundle->y);
    if (right < bundle->column) {
        return true; // All the rays cross the top of the row before they come to this cell.
    }
    const Vec2 corner = {(double)bundle->column - walk->origin.x, bundle->y};
    const int length = __builtin_ctzll(~(plain_cells & UINT32_MAX));
    if (bundle->column + length <= right) {
        split_off(walk, quadrant, bundle, vec2(corner.x + length, corner.y),
                  bundle->column + length);
    }
    const Cell cell = cell_on_map(walk, quadrant, bundle);
    const double lean = corner.x / corner.y;
    end_on_front(walk, quadrant, bundle, corner, matte_edge(walk, cell, QUADRANTS[quadrant].front),
                 cell);
    bundle->high = lean;
    return leftmost(walk, bundle, bundle->y) < bundle->column;
}

/// Meets the flank of a plain cell, and follows that edge down for as long as nothing hides it.
INLINE bool meet_flank(const Walk *walk, int quadrant, Bundle *bundle)
{
    const Cell cell = cell_on_map(walk, quadrant, bundle);
    const Edge edge = matte_edge(walk, cell, QUADRANTS[quadrant].flank);
    // A flank runs upward, so it is its start that says in which row it ends.
    const int64_t last_row =
        int64_min(quadrant_rows_above(&walk->index, quadrant, edge.from) - 1, bundle->last_row);
    const int64_t column = bundle->column;
    // Go down for as long as the flank does, and is still the first thing that the rays meet.
    do {
        step_down(walk, bundle);
    } while (starts_on_map_before(bundle, column) && bundle->row <= last_row &&
             next_edge_column(walk, bundle) == column);

    const Vec2 corner = {(double)column - walk->origin.x, bundle->y};
    const bool goes_on = bundle->column < column;
    const double lean = corner.x / corner.y;
    end_on_flank(walk, quadrant, bundle, corner, !goes_on, edge, cell);
    bundle->high = lean;
    return goes_on;
}

/// Meets any cell, one piece of its silhouette after another. This is the general way, of which the
/// two above are the fast case.
INLINE bool meet_silhouette(const Walk *walk, int quadrant, Bundle *bundle, bool is_at_start)
{
    const EdgeSet *edges = &walk->terrain->light_edges;
    const Cell cell = cell_on_map(walk, quadrant, bundle);
    const Silhouette *silhouette =
        edge_index_silhouette(&walk->index, *edges_slope_in(edges, cell));
    const Vec2 top_left = {(double)bundle->column - walk->origin.x, bundle->y};
    // Rays may pass under a slope and stay in the row, so all go on from the next column.
    bundle->column++;
    for (int i = 0; i < silhouette->count; i++) {
        Segment piece = {vec2_add(top_left, silhouette->corners[i]),
                         vec2_add(top_left, silhouette->corners[i + 1])};
        if (is_at_start) {
            piece = part_after_start(walk, piece);
        }
        // A slope that faces the quadrant may still have its back to this origin.
        if (!passes_right_of(bundle, piece.to) || !passes_left_of(bundle, piece.from) ||
            vec2_cross(piece.from, piece.to) <= 0) {
            continue;
        }
        if (passes_right_of(bundle, piece.from)) {
            split_off(walk, quadrant, bundle, piece.from, bundle->column);
        }
        const Side front = QUADRANTS[quadrant].front;
        const Side flank = QUADRANTS[quadrant].flank;
        const bool all = !passes_left_of(bundle, piece.to);
        if (silhouette->sides[i] == front) {
            end_on_front(walk, quadrant, bundle, piece.to, edges_along(edges, cell, front), cell);
        } else if (silhouette->sides[i] == flank) {
            end_on_flank(walk, quadrant, bundle, piece.to, all, edges_along(edges, cell, flank),
                         cell);
        } else {
            end_on_slope(walk, quadrant, bundle, piece, all, cell);
        }
        if (all) {
            return false;
        }
        bundle->high = piece.to.x / piece.to.y;
    }
    return true;
}

/// Adds the slices of the rays between two leans, which have come as far as `column` of `row`. The
/// recursion is at most one call deep for each column in range.
INLINE void advance(const Walk *walk, int quadrant, double low, double high, int64_t column,
                    int64_t row)
{
    assert(low >= 0 && low < high);
    // The ray that leans least gets farthest down.
    const double depth = walk->slicer->range / sqrt(1 + low * low);
    Bundle bundle = {
        .low = low,
        .high = high,
        .column = column,
        .row = row,
        .y = (double)row - walk->origin.y,
        .last_column = walk->index.columns - 1,
        .last_row = int64_min((int64_t)(walk->origin.y + depth), walk->index.rows - 1),
    };
    bool has_rays = true;
    IndexBits cells;
    while (has_rays && find_cell(walk, &bundle, &cells)) {
        const bool is_at_start =
            bundle.row <= walk->last_start.y && bundle.column <= walk->last_start.x;
        if ((cells.plain & 1) && !is_at_start) {
            has_rays = meet_front(walk, quadrant, &bundle, cells.plain) &&
                       meet_flank(walk, quadrant, &bundle);
        } else if (cells.facing & 1) {
            has_rays = meet_silhouette(walk, quadrant, &bundle, is_at_start);
        } // Otherwise a wide bundle has only come to the end of what was read.
    }
    if (has_rays) {
        walk_add_arc(walk->slicer, quadrant, (Leans){low, bundle.high});
    }
}

static void advance_0(const Walk *walk, double low, double high, int64_t column, int64_t row)
{
    advance(walk, 0, low, high, column, row);
}

static void advance_1(const Walk *walk, double low, double high, int64_t column, int64_t row)
{
    advance(walk, 1, low, high, column, row);
}

static void advance_2(const Walk *walk, double low, double high, int64_t column, int64_t row)
{
    advance(walk, 2, low, high, column, row);
}

static void advance_3(const Walk *walk, double low, double high, int64_t column, int64_t row)
{
    advance(walk, 3, low, high, column, row);
}

/// Turns a beam into one quadrant's frame, and walks its rays there as one bundle.
INLINE void set_out(Slicer *slicer, const Terrain *terrain, const Beam *beam, int quadrant,
                    Leans leans)
{
    const QuadrantIndex *index = &terrain->light_index.quadrants[quadrant];
    const Vec2 origin = quadrant_point_from_map(index, quadrant, beam->origin);
    const Segment start = {quadrant_from_map(quadrant, beam->start.from),
                           quadrant_from_map(quadrant, beam->start.to)};
    const Box start_box = segment_box(start);
    // A mirror on a grid line must not count the cells just past it as holding the start. Direct
    // light always counts the origin's own cell.
    const double margin = beam->bounces > 0 ? SNAP : 0;
    const Walk walk = {
        .slicer = slicer,
        .terrain = terrain,
        .index = *index,
        .origin = origin,
        .left_origin = origin.x + SNAP,
        .right_origin = origin.x - SNAP,
        .range_squared = slicer->range * slicer->range,
        .start = start,
        .last_start = {(int)(origin.x + start_box.max.x - margin),
                       (int)(origin.y + start_box.max.y - margin)},
    };
    // Direct light starts in the origin's row, and a reflection in that of its mirror's top.
    const int row = (int)(origin.y + real_max(start_box.min.y, 0));
    const double y = row - origin.y;
    // A bundle no wider than SNAP on each side could slip between two tiles. It lights nothing. Its
    // width is taken at the first line of the grid below the origin that it crosses. An image in a
    // free mirror is off the lattice, and counts as on a line that it misses by a hair.
    if ((leans.high - leans.low) * (y > FAN_ORIGIN_STEP / 2 ? y : y + 1) > 2 * SNAP) {
        // It starts where its lowest ray enters that row, but not before the mirror's left end.
        const double x = real_max(leans.low * real_max(y, 0), start_box.min.x);
        ADVANCE[quadrant](&walk, leans.low, leans.high, (int64_t)(walk.left_origin + x), row);
    }
}

void walk_quadrant(Slicer *slicer, const Terrain *terrain, const Beam *beam, int quadrant,
                   Leans leans)
{
    switch (quadrant) {
    case 0:
        set_out(slicer, terrain, beam, 0, leans);
        break;
    case 1:
        set_out(slicer, terrain, beam, 1, leans);
        break;
    case 2:
        set_out(slicer, terrain, beam, 2, leans);
        break;
    default:
        set_out(slicer, terrain, beam, 3, leans);
    }
}

void walk_finish(const Fan *fan, const Terrain *terrain)
{
    // An arc's cell is 0, which is in the ring around the map, and so has no area.
    const AreaId *labels = terrain->labels;
    const Slice *end = fan->slices.items + fan->slices.count;
    for (Slice *slice = fan->slices.items; slice < end; slice++) {
        if (slice->end != SLICE_WALL) {
            slice->area = labels[slice->cell];
        }
    }
}

INLINE void prefetch_quadrant(const Terrain *terrain, int quadrant, Cell cell, int depth)
{
    enum {
        ROWS_AT_ONCE = 8, ///< A cache line of a bit grid, and two of the index.
    };
    const QuadrantIndex *index = &terrain->light_index.quadrants[quadrant];
    const Quadrant *frame = &QUADRANTS[quadrant];
    const Cell place = quadrant_cell_from_map(index, quadrant, cell);
    const IndexBits *strip = edge_index_strip(index, place.x, place.y);
    const BitGrid *fronts = &terrain->light_edges.runs[MATERIAL_MATTE][frame->front];
    const BorderPlace border = border_place(cell, frame->front);
    const uint64_t *words = bits_word(fronts, border.line, border.bit);
    for (int row = 0; row < int_min(depth, index->rows - place.y - ROWS_AT_ONCE);
         row += ROWS_AT_ONCE) {
        __builtin_prefetch(strip + row);
        __builtin_prefetch(strip + row + ROWS_AT_ONCE / 2);
        const uint64_t *word = words + row * (frame->down.x + frame->down.y);
        __builtin_prefetch(word - fronts->row_count);
        __builtin_prefetch(word);
        __builtin_prefetch(word + fronts->row_count);
    }
}

// Each row that the walk reads decides which it reads next, so on a map that is too large for the
// cache it would wait for one after the other. Asking for all at once takes as long as one.
void walk_prefetch(const Terrain *terrain, Vec2 origin, double range)
{
    enum {
        SMALL_MAP_TILES = 128 * 128,
        MOST_ROWS = 32,
    };
    const Cell cell = {(int)origin.x, (int)origin.y};
    if (terrain->width * terrain->height > SMALL_MAP_TILES && terrain_contains(terrain, cell)) {
        const int depth = (int)real_min(range, MOST_ROWS);
        prefetch_quadrant(terrain, 0, cell, depth);
        prefetch_quadrant(terrain, 1, cell, depth);
        prefetch_quadrant(terrain, 2, cell, depth);
        prefetch_quadrant(terrain, 3, cell, depth);
    }
}

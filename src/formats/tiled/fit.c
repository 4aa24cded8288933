#include "formats/tiled/fit.h"

#include <assert.h>
#include <stdlib.h>

enum {
    POINTS = 64,
    COLLISION_TOLERANCE = 7, ///< Points that may differ, for a tile's own shape to be a slope.
    OUTLINE_TOLERANCE = 10,  ///< The same for part of an object, which has no art to go by.
};

#define GOLDEN_FRACTION 0.6180339887498949
#define STEEP_SLOPE 1.5 ///< Between the slope of 1, which is a floor, and that of 2, which is not.
#define AXIS_TOLERANCE 0.125 ///< A line that is drawn by hand may lean this much, and is straight.

/// Golden-ratio steps spread the points evenly, and keep them off the lines that slopes follow.
static Vec2 point_at(int index)
{
    const double turns = (index + 0.5) * GOLDEN_FRACTION;
    return vec2(turns - floor(turns), (index + 0.5) / POINTS);
}

/// Adds what a polygon covers to a row of `width` cells that starts at `first`.
///
/// This is a scanline fill by the even-odd rule, for all 64 points at once. A point lies at the
/// same height in every cell of the row, so it has one scanline. Where an edge crosses that line,
/// the point's bit is toggled in `switches` at the first cell whose point is right of the crossing.
/// A running XOR from the left then says which points are inside. `switches` starts and ends clear,
/// and has one more item than the row.
static void cover_row(const Vec2 *corners, int count, Cell first, int width, Coverage *switches,
                      Coverage *row)
{
    int left = width;
    int right = 0;
    for (int i = 0; i < count; i++) {
        const Vec2 a = vec2_sub(corners[i], vec2(first.x, first.y));
        const Vec2 b = vec2_sub(corners[(i + 1) % count], vec2(first.x, first.y));
        const bool meets_row = real_min(a.y, b.y) < 1 && real_max(a.y, b.y) > 0;
        for (int bit = 0; meets_row && bit < POINTS; bit++) {
            const Vec2 point = point_at(bit);
            if ((a.y < point.y) != (b.y < point.y)) {
                const double x = real_lerp(a.x, b.x, (point.y - a.y) / (b.y - a.y));
                const int column = real_ceil(real_clamp(x - point.x, 0, width));
                switches[column] ^= UINT64_C(1) << bit;
                left = int_min(left, column);
                right = int_max(right, column);
            }
        }
    }
    Coverage inside = 0;
    for (int x = left; x < right; x++) {
        inside ^= switches[x];
        switches[x] = 0;
        row[x] |= inside;
    }
    switches[right] = 0;
}

/// The same for a band under each stretch of the outline: below it, or beside it if it is steep.
static void trace_row(const Outline *outline, Cell first, int width, Coverage *switches,
                      Coverage *row)
{
    const int count = outline->points.count;
    for (int i = 0; i < count - !outline->is_closed; i++) {
        const Vec2 a = outline->points.items[i];
        const Vec2 b = outline->points.items[(i + 1) % count];
        const Vec2 along = vec2_sub(b, a);
        const bool is_steep = fabs(along.y) > STEEP_SLOPE * fabs(along.x);
        const Vec2 depth = is_steep ? vec2(along.x * along.y > 0 ? -1 : 1, 0) : vec2(0, 1);
        const Vec2 band[] = {a, b, vec2_add(b, depth), vec2_add(a, depth)};
        cover_row(band, COUNT_OF(band), first, width, switches, row);
    }
}

static Coverage cover_cell(const Vec2 *corners, int count)
{
    Coverage switches[2] = {0};
    Coverage cover = 0;
    cover_row(corners, count, (Cell){0, 0}, 1, switches, &cover);
    return cover;
}

Fitter tiled_fit_begin(void)
{
    Fitter fitter = {0};
    for (int kind = 0; kind < TILE_KIND_COUNT; kind++) {
        Vec2 corners[COUNT_OF(TILES[kind].def.corners)] = {0};
        for (int i = 0; i < TILES[kind].def.corner_count; i++) {
            corners[i] = half_point_position(TILES[kind].def.corners[i]);
        }
        fitter.covers[kind] = cover_cell(corners, TILES[kind].def.corner_count);
    }
    return fitter;
}

void tiled_fit_cover(const Outline *outline, Cell size, Coverage *covers)
{
    Coverage *switches = memory_alloc((size_t)size.x + 1, sizeof *switches);
    for (Cell first = {0, 0}; first.y < size.y; first.y++, covers += size.x) {
        if (outline->is_closed) {
            cover_row(outline->points.items, outline->points.count, first, size.x, switches,
                      covers);
        } else {
            trace_row(outline, first, size.x, switches, covers);
        }
    }
    free(switches);
}

bool tiled_fit_is_near(const Fitter *fitter, Coverage cover, Tile tile)
{
    if (tile == TILE_ONE_WAY) {
        // Only its top matters. Points are numbered downward, so the low bits are the upper half.
        return cover == 0 || (cover & UINT32_MAX) != 0;
    }
    return tiled_fit_points(cover ^ fitter->covers[tile]) <= COLLISION_TOLERANCE;
}

static bool is_made_of(Tile tile, Tile material)
{
    assert(material == TILE_ROCK || material == TILE_GLASS || material == TILE_MIRROR);
    if (material == TILE_ROCK) {
        return tile_is_bedrock(tile);
    }
    return tile_is_glazing(tile) && TILES[tile].def.reflects == TILES[material].def.reflects;
}

/// Returns the material's nearest shape within the tolerance, unless `otherwise` is nearer still.
static DraftCell nearest_shape(const Fitter *fitter, Coverage cover, int tolerance, Tile material,
                               Tile otherwise)
{
    Tile nearest = otherwise;
    int least = int_min(tolerance + 1, tiled_fit_points(cover ^ fitter->covers[otherwise]));
    for (int kind = 0; kind < TILE_KIND_COUNT && least > 0; kind++) {
        const int distance = tiled_fit_points(cover ^ fitter->covers[kind]);
        if (distance < least && is_made_of((Tile)kind, material)) {
            least = distance;
            nearest = (Tile)kind;
        }
    }
    // Rough rock plays much as it was drawn, but a mirror at another angle sends light elsewhere.
    return least > tolerance && tile_is_glazing(material) ? nearest | DRAFT_MISFIT : nearest;
}

DraftCell tiled_fit_slope(const Fitter *fitter, Coverage cover, Tile material, Tile otherwise)
{
    return nearest_shape(fitter, cover, COLLISION_TOLERANCE, material, otherwise);
}

Box tiled_fit_bounds(const Outline *outline)
{
    Box box = {outline->points.items[0], outline->points.items[0]};
    for (int i = 1; i < outline->points.count; i++) {
        box = box_union(box, (Box){outline->points.items[i], outline->points.items[i]});
    }
    return box;
}

/// The edge from corner `index` to the next. The gap in an open outline has no length.
static Vec2 edge_at(const Outline *outline, int index)
{
    const int next = (index + 1) % outline->points.count;
    return next > 0 || outline->is_closed
               ? vec2_sub(outline->points.items[next], outline->points.items[index])
               : vec2(0, 0);
}

static bool keeps_to_axis(double along, double across)
{
    return fabs(across) < fabs(along) * AXIS_TOLERANCE;
}

bool tiled_fit_is_slanted(const Outline *outline)
{
    for (int i = 0; i < outline->points.count; i++) {
        const Vec2 edge = edge_at(outline, i);
        if (edge.x != 0 && !keeps_to_axis(edge.x, edge.y) && !keeps_to_axis(edge.y, edge.x)) {
            return true;
        }
    }
    return false;
}

void tiled_fit_snap(Outline *outline)
{
    const int count = outline->points.count;
    const Vec2 closing = edge_at(outline, count - 1);
    Vec2 before = closing;
    for (int i = 0; i < count; i++) {
        const Vec2 after = i + 1 < count ? edge_at(outline, i) : closing;
        Vec2 *point = &outline->points.items[i];
        const bool is_horizontal =
            keeps_to_axis(before.x, before.y) || keeps_to_axis(after.x, after.y);
        const bool is_vertical =
            keeps_to_axis(before.y, before.x) || keeps_to_axis(after.y, after.x);
        // The end of such a line is a square corner of its band.
        const bool is_end = !outline->is_closed && (i == 0 || i == count - 1);
        if (is_horizontal || (is_vertical && is_end)) {
            point->y = floor(point->y + 0.5);
        }
        if (is_vertical || (is_horizontal && is_end)) {
            point->x = floor(point->x + 0.5);
        }
        before = after;
    }
}

CellRange tiled_fit_range(const Outline *outline)
{
    const Box box = tiled_fit_bounds(outline);
    return (CellRange){{real_floor(box.min.x) - 1, real_floor(box.min.y)},
                       {real_floor(box.max.x) + 1, real_floor(box.max.y) + 1}};
}

/// Returns how many cells it filled.
static int fill(const Fitter *fitter, const Outline *outline, bool traces, Tile material,
                CellRange range, DraftCell *cells)
{
    const int width = draft_cells_size(range).x;
    Coverage *row = memory_alloc((size_t)width, sizeof *row);
    Coverage *switches = memory_alloc((size_t)width + 1, sizeof *switches);
    int filled = 0;
    for (Cell first = range.min; first.y <= range.max.y; first.y++, cells += width) {
        if (traces) {
            trace_row(outline, first, width, switches, row);
        } else {
            cover_row(outline->points.items, outline->points.count, first, width, switches, row);
        }
        for (int x = 0; x < width; x++) {
            const Tile most = tiled_fit_points(row[x]) >= POINTS / 2 ? material : TILE_OPEN;
            cells[x] = row[x] != 0
                           ? nearest_shape(fitter, row[x], OUTLINE_TOLERANCE, material, most)
                           : TILE_OPEN;
            filled += cells[x] != TILE_OPEN; // A misfit counts, even if it is left open.
            row[x] = 0;
        }
    }
    free(row);
    free(switches);
    return filled;
}

void tiled_fit_outline(const Fitter *fitter, const Outline *outline, Tile material, CellRange range,
                       DraftCell *cells)
{
    int filled = outline->is_closed ? fill(fitter, outline, false, material, range, cells) : 0;
    const CellRange whole = tiled_fit_range(outline);
    if (!cell_equals(range.min, whole.min) || !cell_equals(range.max, whole.max)) {
        // Only a part is being fitted, which says little of how thin the whole shape is.
        if (filled == 0) {
            fill(fitter, outline, true, material, range, cells);
        }
        return;
    }
    // A thin polygon fills fewer cells than it is long, which would leave gaps, so its rim is
    // traced like a line. Whatever still fills nothing gets the cell of its centre.
    const Box box = tiled_fit_bounds(outline);
    const double length = real_max(box.max.x - box.min.x, box.max.y - box.min.y);
    if (filled == 0 || filled < real_floor(length + 0.25)) {
        filled = length >= 1 || !outline->is_closed
                     ? fill(fitter, outline, true, material, range, cells)
                     : 0;
    }
    if (filled == 0) {
        const Vec2 centre = vec2_sub(box_centre(box), vec2(range.min.x, range.min.y));
        cells[real_floor(centre.y) * draft_cells_size(range).x + real_floor(centre.x)] =
            tile_is_glazing(material) ? material | DRAFT_MISFIT : material;
    }
}

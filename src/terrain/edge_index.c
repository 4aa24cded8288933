#include "terrain/edge_index.h"

/// The sides of the edges that run along or through one cell, with the cell behind them.
typedef struct CellEdges {
    SideMask sides;
    SlopeStep slope;
    bool is_mirror;
} CellEdges;

static CellEdges edges_of(const EdgeSet *set, Cell cell)
{
    if (!edges_cover(set, cell)) {
        return (CellEdges){0};
    }
    const SlopeStep slope = *edges_slope_in(set, cell);
    CellEdges edges = {(SideMask)(slope.side != 0) << slope.side, slope,
                       slope.material == MATERIAL_MIRROR};
    for (Side side = 0; side < SIDE_FIRST_SLOPE; side++) {
        // A cell of the ring has a side only toward the map.
        const Cell faced = {cell.x + (int)SIDES[side].normal.x, cell.y + (int)SIDES[side].normal.y};
        if (cell_range_holds((CellRange){{0, 0}, {set->width - 1, set->height - 1}}, faced)) {
            const BorderPlace place = border_place(cell, side);
            const bool is_matte = edges_halves(set, MATERIAL_MATTE, side, place) != 0;
            const bool is_mirror =
                set->has_mirrors && edges_halves(set, MATERIAL_MIRROR, side, place) != 0;
            edges.sides |= (SideMask)(is_matte || is_mirror) << side;
            edges.is_mirror |= is_mirror;
        }
    }
    return edges;
}

/// A slope on the far side of a cell may leave all that the rays meet of it like a square.
static bool is_square(const Silhouette *silhouette)
{
    return silhouette->count == 2 && silhouette->sides[0] < SIDE_FIRST_SLOPE &&
           silhouette->sides[1] < SIDE_FIRST_SLOPE && silhouette->corners[0].x == 1 &&
           silhouette->corners[2].y == 1;
}

static void put_cell(EdgeIndex *index, Cell cell, CellEdges edges)
{
    for (int quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        const QuadrantIndex *own = &index->quadrants[quadrant];
        const Cell place = quadrant_cell_from_map(own, quadrant, cell);
        if (place.x < 0 || place.y < 0) {
            continue; // This part of the ring lies behind all of the quadrant's rays.
        }
        const bool is_facing = (edges.sides & own->facing_sides) != 0;
        const bool is_plain =
            is_facing && !edges.is_mirror &&
            (edges.slope.side == 0 || is_square(edge_index_silhouette(own, edges.slope)));
        const int strip = place.x / STRIP_WIDTH;
        for (int holder = int_max(strip - 1, 0); holder <= strip; holder++) {
            IndexBits *bits = &own->strips[holder * own->rows + place.y];
            bits->facing = bits_with(bits->facing, place.x - holder * STRIP_WIDTH, is_facing);
            bits->plain = bits_with(bits->plain, place.x - holder * STRIP_WIDTH, is_plain);
        }
    }
}

/// What lies behind a step of slope within its cell: a convex polygon, clockwise on screen.
typedef struct Outline {
    int count;
    Segment lines[5];
    Side sides[5];
} Outline;

static Outline outline_behind(SlopeStep slope)
{
    static const Side BOX_SIDES[] = {SIDE_UP, SIDE_RIGHT, SIDE_DOWN, SIDE_LEFT};
    const HalfPoint start = slope_step_start(slope, (Cell){0, 0});
    const Segment cut = {half_point_position(start),
                         half_point_position(half_point_moved(start, SIDES[slope.side].step, 1))};
    Outline outline = {0};
    for (int i = 0; i < COUNT_OF(BOX_SIDES); i++) {
        Segment line = box_side(cell_box((Cell){0, 0}), i);
        if (slope.side != 0 && !segment_keep_behind(&line, cut, 0)) {
            continue;
        }
        outline.lines[outline.count] = line;
        outline.sides[outline.count++] = BOX_SIDES[i];
        if (slope.side != 0 && line.to.x == cut.from.x && line.to.y == cut.from.y) {
            outline.lines[outline.count] = cut;
            outline.sides[outline.count++] = slope.side;
        }
    }
    return outline;
}

static Vec2 corner_in_frame(int quadrant, Vec2 corner)
{
    const Vec2 centre = {0.5, 0.5};
    return vec2_add(centre, quadrant_from_map(quadrant, vec2_sub(corner, centre)));
}

/// The outline is convex, so its facing sides are neighbours. They are taken backward.
static Silhouette silhouette_of(SlopeStep slope, int quadrant, SideMask facing_sides)
{
    const Outline outline = outline_behind(slope);
    int hidden = 0;
    while (facing_sides >> outline.sides[hidden] & 1) {
        hidden++;
    }
    Silhouette silhouette = {0};
    for (int back = outline.count - 1; back > 0; back--) {
        const int i = (hidden + back) % outline.count;
        if (facing_sides >> outline.sides[i] & 1) {
            assert(silhouette.count < COUNT_OF(silhouette.sides));
            silhouette.sides[silhouette.count] = outline.sides[i];
            silhouette.corners[silhouette.count++] = corner_in_frame(quadrant, outline.lines[i].to);
            silhouette.corners[silhouette.count] = corner_in_frame(quadrant, outline.lines[i].from);
        }
    }
    return silhouette;
}

/// Its arrays are NULL if memory ran out.
static QuadrantIndex empty_index(const Allocator *allocator, const EdgeSet *set, int quadrant)
{
    const Quadrant *frame = &QUADRANTS[quadrant];
    const bool is_on_its_side = frame->right.x == 0;
    QuadrantIndex index = {
        .columns = (is_on_its_side ? set->height : set->width) + 1,
        .rows = (is_on_its_side ? set->width : set->height) + 1,
        .corner = {frame->right.x + frame->down.x < 0 ? set->width - 1 : 0,
                   frame->right.y + frame->down.y < 0 ? set->height - 1 : 0},
    };
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Vec2 normal = quadrant_from_map(quadrant, SIDES[side].normal);
        index.facing_sides |= (SideMask)(normal.x < 0 || normal.y < 0) << side;
    }
    const int strip_count = (index.columns - 1) / STRIP_WIDTH + 1;
    index.strips =
        allocator_take(allocator, (size_t)strip_count * (size_t)index.rows, sizeof *index.strips);
    index.silhouettes =
        allocator_take(allocator, (size_t)2 * SIDE_COUNT, sizeof *index.silhouettes);
    return index;
}

static void find_silhouettes(const QuadrantIndex *index, int quadrant)
{
    const SlopeStep square = {0};
    *edge_index_silhouette(index, square) = silhouette_of(square, quadrant, index->facing_sides);
    for (unsigned i = 0; i < 2 * (SIDE_COUNT - SIDE_FIRST_SLOPE); i++) {
        const SlopeStep slope = {.side = (SIDE_FIRST_SLOPE + i / 2) & 15, .is_offset = i & 1};
        *edge_index_silhouette(index, slope) = silhouette_of(slope, quadrant, index->facing_sides);
    }
}

bool edge_index_build(EdgeIndex *index, const Allocator *allocator, const EdgeSet *set)
{
    *index = (EdgeIndex){0};
    for (int quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        QuadrantIndex *own = &index->quadrants[quadrant];
        *own = empty_index(allocator, set, quadrant);
        if (own->strips == NULL || own->silhouettes == NULL) {
            return false;
        }
        find_silhouettes(own, quadrant);
    }
    for (int y = -1; y <= set->height; y++) {
        for (int x = -1; x <= set->width; x++) {
            const CellEdges edges = edges_of(set, (Cell){x, y});
            if (edges.sides != 0) {
                put_cell(index, (Cell){x, y}, edges);
            }
        }
    }
    return true;
}

void edge_index_destroy(EdgeIndex *index, const Allocator *allocator)
{
    for (int quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        allocator_release(allocator, index->quadrants[quadrant].strips);
        allocator_release(allocator, index->quadrants[quadrant].silhouettes);
    }
    *index = (EdgeIndex){0};
}

void edge_index_update(EdgeIndex *index, const EdgeSet *set, Cell cell)
{
    // A tile hides or exposes the sides of its four neighbours.
    static const Cell CHANGED[] = {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    for (int i = 0; i < COUNT_OF(CHANGED); i++) {
        const Cell changed = {cell.x + CHANGED[i].x, cell.y + CHANGED[i].y};
        put_cell(index, changed, edges_of(set, changed));
    }
}

// A border is a side of a tile with blocking on one hand and open space on the other. Writing one
// into the set is all that merging takes (see edges.h), so most of this file only keeps the counts.
#include "terrain/borders.h"

typedef struct Tagger {
    EdgeSet *set;
    const Terrain *terrain;
    const Shape *shapes;
} Tagger;

static const Shape *shape_in(const Tagger *tagger, Cell cell)
{
    return &tagger->shapes[tagger->terrain->tiles[terrain_index(tagger->terrain, cell)]];
}

/// Counts the runs that start in bits 1 to 3 of `window`. A run starts at a set bit that follows
/// a clear one.
static int run_starts(unsigned window)
{
    const unsigned starts = window & ~(window << 1);
    return (int)((starts >> 1 & 1) + (starts >> 2 & 1) + (starts >> 3 & 1));
}

/// Writes the two bits of one side of a tile.
static void put_halves(EdgeSet *set, Material material, Side side, BorderPlace place,
                       unsigned halves)
{
    const unsigned old_halves = edges_halves(set, material, side, place);
    if (halves == old_halves) {
        return;
    }
    const BitGrid *grid = &set->runs[material][side];
    *bits_word(grid, place.line, place.bit) ^= (uint64_t)(halves ^ old_halves) << (place.bit & 63);

    // An edge can have come or gone only where a run starts in these two bits, or just after them.
    const unsigned before = bits_get(grid, place.line, place.bit - 1);
    const unsigned neighbours = before | (unsigned)bits_get(grid, place.line, place.bit + 2) << 3;
    set->edge_count +=
        run_starts(neighbours | halves << 1) - run_starts(neighbours | old_halves << 1);
    set->border_count += (halves != 0) - (old_halves != 0);
}

/// Tags the side of `owner` that faces `neighbour`: it is a border where only `owner` covers it.
static void tag_side(const Tagger *tagger, Cell owner, Side side, Cell neighbour)
{
    const Shape *shape = shape_in(tagger, owner);
    const unsigned hidden = shape_in(tagger, neighbour)->covers[side_opposite(side)];
    const unsigned exposed = shape->covers[side] & ~hidden;
    tagger->set->has_mirrors |= shape->material == MATERIAL_MIRROR;
    for (Material material = 0; material < edges_material_count(tagger->set); material++) {
        put_halves(tagger->set, material, side, border_place(owner, side),
                   material == shape->material ? exposed : 0);
    }
}

static void tag_line_above(const Tagger *tagger, Cell cell)
{
    const Cell above = {cell.x, cell.y - 1};
    tag_side(tagger, cell, SIDE_UP, above);
    tag_side(tagger, above, SIDE_DOWN, cell);
}

static void tag_line_left_of(const Tagger *tagger, Cell cell)
{
    const Cell left = {cell.x - 1, cell.y};
    tag_side(tagger, cell, SIDE_LEFT, left);
    tag_side(tagger, left, SIDE_RIGHT, cell);
}

/// The step that would continue the slope in `cell`, before it (-1) or after it (1), or NULL.
static SlopeStep *continuation(const EdgeSet *set, Cell cell, int way)
{
    const SlopeStep slope = *edges_slope_in(set, cell);
    const HalfPoint start =
        half_point_moved(slope_step_start(slope, cell), SIDES[slope.side].step, way);
    const Cell next = edge_cell_behind(start, slope.side);
    SlopeStep *found = edges_slope_in(set, next);
    const bool fits = found->side == slope.side && found->material == slope.material &&
                      half_point_equals(slope_step_start(*found, next), start);
    return fits ? found : NULL;
}

/// Links the slope in `cell`, if any, into its chain, or takes it out.
static void link_slope(EdgeSet *set, Cell cell, bool is_linked)
{
    SlopeStep *slope = edges_slope_in(set, cell);
    if (slope->side == 0) {
        return;
    }
    SlopeStep *previous = continuation(set, cell, -1);
    SlopeStep *next = continuation(set, cell, 1);
    if (previous != NULL) {
        previous->joins_next = slope->joins_previous = is_linked;
    }
    if (next != NULL) {
        next->joins_previous = slope->joins_next = is_linked;
    }
    // Alone it is one edge more. If it lengthens an edge the count stays, and if it joins two there
    // is one fewer.
    const int change = is_linked ? 1 : -1;
    set->border_count += change;
    set->edge_count += change * (1 - (previous != NULL) - (next != NULL));
}

/// A slope runs through the inside of its tile, so no neighbour can hide it: it is always a border.
static void tag_slope(const Tagger *tagger, Cell cell)
{
    const Shape *shape = shape_in(tagger, cell);
    SlopeStep slope = {0};
    if (shape->is_sloped) {
        slope = (SlopeStep){.side = shape->slope & 15, .material = shape->material & 1};
        const HalfPoint usual_start = slope_step_start(slope, (Cell){0, 0});
        slope.is_offset = !half_point_equals(usual_start, shape->slope_from);
    }
    link_slope(tagger->set, cell, false);
    *edges_slope_in(tagger->set, cell) = slope;
    link_slope(tagger->set, cell, true);
}

static void tag_covered(const Tagger *tagger, Cell cell)
{
    bits_put(&tagger->set->covered, cell.y + 1, cell.x + 1, shape_in(tagger, cell)->points != 0);
}

static bool allocate_set(EdgeSet *set, const Allocator *allocator, int width, int height)
{
    const size_t cell_count = (size_t)(width + 2) * (size_t)(height + 2);
    *set = (EdgeSet){
        .width = width,
        .height = height,
        .slopes = allocator_take(allocator, cell_count, sizeof(SlopeStep)),
        .covered = bits_create(allocator, height + 2, width + 2),
    };
    bool is_whole = set->slopes != NULL && set->covered.words != NULL;
    // Each line is a tile longer than the map, for the ring that borders_build ends on.
    for (Material material = 0; material < MATERIAL_COUNT; material++) {
        for (Side side = 0; side < SIDE_FIRST_SLOPE; side++) {
            BitGrid *runs = &set->runs[material][side];
            *runs = side_is_level(side) ? bits_create(allocator, height + 1, 2 * width + 2)
                                        : bits_create(allocator, width + 1, 2 * height + 2);
            is_whole = is_whole && runs->words != NULL;
        }
    }
    return is_whole;
}

static void build_row(const Tagger *tagger, int y)
{
    const Terrain *terrain = tagger->terrain;
    const Tile *row = &terrain->tiles[terrain_index(terrain, (Cell){0, y})];
    const Tile *above = &terrain->tiles[terrain_index(terrain, (Cell){0, y - 1})];
    for (int x = 0; x <= terrain->width; x++) {
        const Cell cell = {x, y};
        const Shape *shape = &tagger->shapes[row[x]];
        // Most lines lie between two tiles of one kind, which leave no border unless sloped.
        if (shape->is_sloped || row[x] != above[x]) {
            tag_line_above(tagger, cell);
        }
        if (shape->is_sloped || row[x] != row[x - 1]) {
            tag_line_left_of(tagger, cell);
        }
        if (shape->is_sloped) {
            tag_slope(tagger, cell);
        }
    }
}

bool borders_build(EdgeSet *set, const Terrain *terrain, const Shape *shapes)
{
    if (!allocate_set(set, terrain->allocator, terrain->width, terrain->height)) {
        return false;
    }
    const Tagger tagger = {set, terrain, shapes};
    for (int y = -1; y <= terrain->height; y++) {
        for (int x = -1; x <= terrain->width; x++) {
            tag_covered(&tagger, (Cell){x, y});
        }
        if (y >= 0) {
            build_row(&tagger, y);
        }
    }
    return true;
}

void borders_destroy(EdgeSet *set, const Allocator *allocator)
{
    for (Material material = 0; material < MATERIAL_COUNT; material++) {
        for (Side side = 0; side < SIDE_FIRST_SLOPE; side++) {
            allocator_release(allocator, set->runs[material][side].words);
        }
    }
    allocator_release(allocator, set->slopes);
    allocator_release(allocator, set->covered.words);
    *set = (EdgeSet){0};
}

void borders_update(EdgeSet *set, const Terrain *terrain, const Shape *shapes, Cell cell)
{
    const Tagger tagger = {set, terrain, shapes};
    tag_line_above(&tagger, cell);
    tag_line_above(&tagger, (Cell){cell.x, cell.y + 1});
    tag_line_left_of(&tagger, cell);
    tag_line_left_of(&tagger, (Cell){cell.x + 1, cell.y});
    tag_slope(&tagger, cell);
    tag_covered(&tagger, cell);
}

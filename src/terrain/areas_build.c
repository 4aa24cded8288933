// Split and merge. The grid is split into quadrants until each is uniform, as in a quadtree. Each
// solid piece then gets a label, and a union-find forest records which labels have turned out to
// touch. A last pass gives each tree of that forest one area.
//
// The recursion is as deep as the logarithm of the side, whatever the map looks like. A recursive
// flood fill would be as deep as the longest winding wall.
#include "terrain/areas.h"

enum {
    SPARE_AREAS = 64 + AREAS_PER_CHANGE, ///< So that ordinary digging needs no allocator.
};

typedef struct Builder {
    Terrain *terrain;
    IndexList parents;  ///< A union-find forest over the labels handed out so far.
    AreaVisitor *visit; ///< NULL unless the build is being traced.
    void *context;
} Builder;

static void tell_visitor(const Builder *builder, AreaEvent event)
{
    if (builder->visit != NULL) {
        builder->visit(builder->context, event);
    }
}

/// It halves the path on the way, which keeps the trees flat.
static AreaId find_root(const Builder *builder, AreaId label)
{
    int32_t *parents = builder->parents.items;
    while (parents[label] != label) {
        parents[label] = parents[parents[label]];
        label = parents[label];
    }
    return label;
}

/// Joins `label`, which may be AREA_NONE so far, with the neighbour of `cell` if the two touch.
/// Returns the joint label, which is the lower one, so that parents always come first.
static AreaId join(const Builder *builder, AreaId label, Cell cell, int dx, int dy)
{
    const Terrain *terrain = builder->terrain;
    const Cell next = {cell.x + dx, cell.y + dy};
    const AreaId other = terrain->labels[terrain_index(terrain, next)];
    if (other == AREA_NONE || other == label ||
        !shape_touches(terrain_shape(terrain, cell), terrain_shape(terrain, next), dx, dy)) {
        return label;
    }
    const AreaId root = find_root(builder, other);
    if (label == AREA_NONE || label == root) {
        return root;
    }
    const AreaId parent = int_min(label, root);
    const AreaId child = int_max(label, root);
    builder->parents.items[child] = parent;
    tell_visitor(builder, (AreaEvent){AREA_UNION, {cell, cell}, parent, child});
    return parent;
}

/// Makes sure that one more label can be handed out.
static bool reserve_label(Builder *builder)
{
    return ARRAY_TRY_RESERVE(builder->terrain->allocator, builder->parents,
                             builder->parents.count + 1);
}

/// Only pieces above and to the left can have a label yet.
static void label_piece(Builder *builder, CellRange piece)
{
    AreaId label = join(builder, AREA_NONE, piece.min, -1, -1);
    label = join(builder, label, (Cell){piece.max.x, piece.min.y}, 1, -1);
    label = join(builder, label, (Cell){piece.min.x, piece.max.y}, -1, 1);
    for (int x = piece.min.x; x <= piece.max.x; x++) {
        label = join(builder, label, (Cell){x, piece.min.y}, 0, -1);
    }
    for (int y = piece.min.y; y <= piece.max.y; y++) {
        label = join(builder, label, (Cell){piece.min.x, y}, -1, 0);
    }
    const AreaEventKind kind = label == AREA_NONE ? AREA_NEW_LABEL : AREA_OLD_LABEL;
    if (kind == AREA_NEW_LABEL) {
        label = builder->parents.count;
        ARRAY_APPEND(builder->parents, label);
    }
    tell_visitor(builder, (AreaEvent){kind, piece, label, AREA_NONE});
    for (int y = piece.min.y; y <= piece.max.y; y++) {
        AreaId *row = &builder->terrain->labels[terrain_index(builder->terrain, (Cell){0, y})];
        for (int x = piece.min.x; x <= piece.max.x; x++) {
            row[x] = label;
        }
    }
}

/// Whether the piece is all square and solid, or all not solid. A slope is neither: two slopes side
/// by side need not touch.
static bool is_uniform(const Terrain *terrain, CellRange piece)
{
    const bool is_solid = terrain_shape(terrain, piece.min)->points != 0;
    for (int y = piece.min.y; y <= piece.max.y; y++) {
        const Tile *row = &terrain->tiles[terrain_index(terrain, (Cell){0, y})];
        for (int x = piece.min.x; x <= piece.max.x; x++) {
            const Shape *shape = &terrain->shapes[row[x]];
            if (is_solid ? !shape->is_square : shape->points != 0) {
                return false;
            }
        }
    }
    return true;
}

/// Returns false if memory runs out.
static bool split_quadrant(Builder *builder, Cell corner, int size)
{
    const Terrain *terrain = builder->terrain;
    const CellRange piece = {corner,
                             {int_min(corner.x + size, terrain->width) - 1,
                              int_min(corner.y + size, terrain->height) - 1}};
    if (!terrain_contains(terrain, corner)) {
        return true;
    }
    if (size == 1 || is_uniform(terrain, piece)) {
        if (terrain_shape(terrain, corner)->points != 0) {
            label_piece(builder, piece);
        }
        return reserve_label(builder);
    }
    const Cell last = {corner.x + size - 1, corner.y + size - 1};
    tell_visitor(builder, (AreaEvent){.kind = AREA_SPLIT, .cells = {corner, last}});
    const int half = size / 2;
    return split_quadrant(builder, corner, half) &&
           split_quadrant(builder, (Cell){corner.x + half, corner.y}, half) &&
           split_quadrant(builder, (Cell){corner.x, corner.y + half}, half) &&
           split_quadrant(builder, (Cell){corner.x + half, corner.y + half}, half);
}

/// Labels every piece, starting from the smallest quadrant that holds the map. Returns false if
/// memory runs out.
static bool label_pieces(Builder *builder)
{
    const Terrain *terrain = builder->terrain;
    if (!ARRAY_TRY_RESERVE(terrain->allocator, builder->parents, SPARE_AREAS)) {
        return false;
    }
    ARRAY_APPEND(builder->parents, AREA_NONE);
    int size = 1;
    while (size < terrain->width || size < terrain->height) {
        size *= 2;
    }
    return split_quadrant(builder, (Cell){0, 0}, size);
}

/// Gives each tree of labels one area, and counts its tiles.
static void number_areas(const Builder *builder)
{
    Terrain *terrain = builder->terrain;
    int32_t *ids = builder->parents.items;
    // The forest is overwritten with the ids. A parent comes before its child, so it has its id by
    // the time that the child asks.
    for (int label = 0; label < builder->parents.count; label++) {
        assert(ids[label] <= label);
        if (ids[label] == label) {
            ids[label] = terrain->areas.count;
            ARRAY_APPEND(terrain->areas, (Area){0});
        } else {
            ids[label] = ids[ids[label]];
        }
    }
    for (int y = 0; y < terrain->height; y++) {
        const int32_t row = terrain_index(terrain, (Cell){0, y});
        for (int x = 0; x < terrain->width; x++) {
            AreaId *label = &terrain->labels[row + x];
            if (*label != AREA_NONE) {
                *label = ids[*label];
                Area *area = &terrain->areas.items[*label];
                area->tile_count++;
                area->anchor_count +=
                    areas_is_anchor(terrain, (Cell){x, y}, terrain->tiles[row + x]);
            }
        }
    }
}

bool areas_build(Terrain *terrain)
{
    Builder builder = {.terrain = terrain};
    const bool is_built =
        label_pieces(&builder) && areas_reserve(terrain, builder.parents.count + SPARE_AREAS);
    if (is_built) {
        number_areas(&builder);
    }
    allocator_release(terrain->allocator, builder.parents.items);
    return is_built;
}

bool areas_trace(const Terrain *terrain, AreaVisitor *visit, void *context)
{
    // Labelling writes nothing but the labels, so the copy can share all the rest.
    const size_t cell_count = (size_t)(terrain->width + 2) * (size_t)(terrain->height + 2);
    Terrain copy = *terrain;
    copy.labels = allocator_take(terrain->allocator, cell_count, sizeof(AreaId));
    Builder builder = {.terrain = &copy, .visit = visit, .context = context};
    const bool is_traced = copy.labels != NULL && label_pieces(&builder);
    allocator_release(terrain->allocator, builder.parents.items);
    allocator_release(terrain->allocator, copy.labels);
    return is_traced;
}

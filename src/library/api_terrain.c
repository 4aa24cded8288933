#include "library/api.h"

_Static_assert((int)FL_MAX_SIDE == TERRAIN_MAX_SIDE, "the header states the core's limit");

static bool is_on_tile_lattice(fl_Vec2 point)
{
    return (point.x == 0 || point.x == 0.5 || point.x == 1) &&
           (point.y == 0 || point.y == 0.5 || point.y == 1);
}

static bool are_valid_flags(unsigned flags)
{
    const bool is_solid = flags & FL_SOLID;
    return flags < 2 * FL_ONE_WAY && (!(flags & FL_MIRROR) || flags & FL_OPAQUE) &&
           !(flags & (is_solid ? FL_ONE_WAY : FL_ANCHOR));
}

/// Only at 45° does a mirror keep the image of an origin on the lattice: see walk.c.
static bool is_valid_slope(fl_Segment slope, unsigned flags)
{
    const double width = fabs(slope.to.x - slope.from.x);
    const double height = fabs(slope.to.y - slope.from.y);
    return is_on_tile_lattice(slope.from) && is_on_tile_lattice(slope.to) &&
           width * height >= (flags & FL_MIRROR ? 1 : 0.5) && !(flags & FL_ONE_WAY);
}

static bool is_whole_tile(fl_Segment slope)
{
    return slope.from.x == 0 && slope.from.y == 0 && slope.to.x == 0 && slope.to.y == 0;
}

static bool is_valid_def(const fl_TerrainDef *def)
{
    if (def == NULL || def->tiles == NULL || def->kinds == NULL || def->width < 1 ||
        def->width > FL_MAX_SIDE || def->height < 1 || def->height > FL_MAX_SIDE ||
        def->kind_count < 1 || def->kind_count > FL_MAX_KINDS) {
        return false;
    }
    for (const fl_TileKind *kind = def->kinds; kind < def->kinds + def->kind_count; kind++) {
        if (!are_valid_flags(kind->flags) ||
            !(is_whole_tile(kind->slope) || is_valid_slope(kind->slope, kind->flags))) {
            return false;
        }
    }
    for (int i = 0; i < def->width * def->height; i++) {
        if (def->tiles[i] >= def->kind_count) {
            return false;
        }
    }
    return true;
}

static TileDef tile_def_of(fl_TileKind kind)
{
    TileDef def = {
        .is_solid = kind.flags & FL_SOLID,
        .is_opaque = kind.flags & FL_OPAQUE,
        .reflects = kind.flags & FL_MIRROR,
        .anchors = kind.flags & FL_ANCHOR,
        .is_one_way = kind.flags & FL_ONE_WAY,
    };
    // Go clockwise round the lattice points of the tile's sides. The outline has the slope's ends,
    // and those corners of the tile that lie behind the slope.
    static const HalfPoint RIM[] = {{0, 0}, {1, 0}, {2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}};
    const Vec2 from = to_core(kind.slope.from);
    const Vec2 along = vec2_sub(to_core(kind.slope.to), from);
    for (int i = 0; i < COUNT_OF(RIM); i++) {
        const double depth = vec2_cross(along, vec2_sub(half_point_position(RIM[i]), from));
        const bool is_corner = i % 2 == 0;
        if (is_whole_tile(kind.slope) ? is_corner : depth == 0 || (is_corner && depth > 0)) {
            assert(def.corner_count < COUNT_OF(def.corners));
            def.corners[def.corner_count++] = RIM[i];
        }
    }
    return def;
}

fl_Result fl_terrain_create(fl_Terrain **terrain, const fl_TerrainDef *def,
                            const fl_Allocator *allocator)
{
    if (terrain == NULL) {
        return FL_BAD_ARGUMENT;
    }
    *terrain = NULL;
    void *object = NULL;
    const Allocator *own = NULL;
    const fl_Result result = is_valid_def(def)
                                 ? object_create(&object, sizeof **terrain, allocator, &own)
                                 : FL_BAD_ARGUMENT;
    if (result != FL_OK) {
        return result;
    }

    // One kind more than the user's is for what lies outside the map.
    TileDef defs[FL_MAX_KINDS + 1];
    for (int kind = 0; kind < def->kind_count; kind++) {
        defs[kind] = tile_def_of(def->kinds[kind]);
    }
    defs[def->kind_count] = tile_def_of((fl_TileKind){.flags = FL_SOLID | FL_OPAQUE});
    const TileSet set = {defs, def->kind_count + 1, (Tile)def->kind_count};

    fl_Terrain *made = object;
    if (!terrain_create(&made->core, own, set, def->tiles, def->width, def->height)) {
        allocator_release(own, made);
        return FL_OUT_OF_MEMORY;
    }
    made->kind_count = def->kind_count;
    made->sight.fan.allocator = own;
    *terrain = made;
    return FL_OK;
}

void fl_terrain_destroy(fl_Terrain *terrain)
{
    if (terrain != NULL) {
        const Allocator *allocator = terrain->core.allocator;
        terrain_destroy(&terrain->core);
        clipper_destroy(&terrain->sight);
        allocator_release(allocator, terrain->areas.items);
        allocator_release(allocator, terrain->edges.items);
        allocator_release(allocator, terrain);
    }
}

static bool has_cell(const fl_Terrain *terrain, fl_Cell cell)
{
    return terrain != NULL && terrain_contains(&terrain->core, (Cell){cell.x, cell.y});
}

int fl_terrain_get(const fl_Terrain *terrain, fl_Cell cell)
{
    return has_cell(terrain, cell) ? terrain_tile(&terrain->core, (Cell){cell.x, cell.y})
                                   : FL_BAD_ARGUMENT;
}

fl_Result fl_terrain_set(fl_Terrain *terrain, fl_Cell cell, int kind)
{
    if (!has_cell(terrain, cell) || kind < 0 || kind >= terrain->kind_count) {
        return FL_BAD_ARGUMENT;
    }
    return terrain_set(&terrain->core, (Cell){cell.x, cell.y}, (Tile)kind) ? FL_OK
                                                                           : FL_OUT_OF_MEMORY;
}

static fl_Area describe_area(const Terrain *terrain, AreaId id)
{
    const Area *area = &terrain->areas.items[id];
    return (fl_Area){id, area->tile_count, area->anchor_count > 0};
}

fl_Area fl_terrain_area_at(const fl_Terrain *terrain, fl_Cell cell)
{
    return has_cell(terrain, cell)
               ? describe_area(&terrain->core, terrain_area(&terrain->core, (Cell){cell.x, cell.y}))
               : (fl_Area){0};
}

int fl_terrain_areas(fl_Terrain *terrain, const fl_Area **areas)
{
    if (terrain == NULL || areas == NULL) {
        return FL_BAD_ARGUMENT;
    }
    const Terrain *core = &terrain->core;
    if (!ARRAY_TRY_RESERVE(core->allocator, terrain->areas, terrain_area_count(core))) {
        return FL_OUT_OF_MEMORY;
    }
    terrain->areas.count = 0;
    for (AreaId id = 0; id < core->areas.count; id++) {
        if (core->areas.items[id].tile_count > 0) {
            ARRAY_APPEND(terrain->areas, describe_area(core, id));
        }
    }
    *areas = terrain->areas.items;
    return terrain->areas.count;
}

static void list_edge(void *context, Edge edge)
{
    fl_Terrain *terrain = context;
    const Segment segment = edge_segment(edge);
    ARRAY_APPEND(terrain->edges, (fl_Edge){{from_core(segment.from), from_core(segment.to)},
                                           terrain_edge_area(&terrain->core, edge),
                                           edge.material == MATERIAL_MIRROR});
}

int fl_terrain_edges(fl_Terrain *terrain, unsigned flag, const fl_Edge **edges)
{
    if (terrain == NULL || edges == NULL || (flag != FL_SOLID && flag != FL_OPAQUE)) {
        return FL_BAD_ARGUMENT;
    }
    const Terrain *core = &terrain->core;
    const EdgeSet *set = flag == FL_SOLID ? &core->solid_edges : &core->light_edges;
    if (!ARRAY_TRY_RESERVE(core->allocator, terrain->edges, set->edge_count)) {
        return FL_OUT_OF_MEMORY;
    }
    terrain->edges.count = 0;
    const CellRange all = {{0, 0}, {core->width - 1, core->height - 1}};
    edges_visit(set, all, SIDES_ALL, list_edge, terrain);
    *edges = terrain->edges.items;
    return terrain->edges.count;
}

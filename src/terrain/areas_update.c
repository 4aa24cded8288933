// Dynamic connectivity: keeps the labels right as single tiles come and go, at a cost set by the
// smaller side of a join or a split.
//
// A new tile may join areas, and then the smaller ones are flood-filled with the largest's label.
//
// A removed tile may split its area, but nobody knows beforehand which side is the small one. So a
// breadth-first search starts from each side, and they take one step each in turn (Even and
// Shiloach's method). Searches that meet are in one group. A group that runs out of tiles has
// found a new area. When one group is left it keeps the old label, and stops, however large it is.
//
//     # # # # # # a a . b b        The tile at . is gone. After two steps b has run out, so its
//     # # # # # # # #              tiles are a new area, and a need go no farther.
//
// A search has to list the tiles that it finds. Their labels are about to be replaced anyway, so
// the list is linked through them, and a change needs no memory however far it reaches.
#include "terrain/areas.h"

enum {
    AROUND_COUNT = 8,
    NO_TILE = 0, ///< The index of a corner of the ring around the map, which is in no area.
};

/// The eight neighbours, in order round the ring.
static const Cell AROUND[AROUND_COUNT] = {{-1, -1}, {0, -1}, {1, -1}, {1, 0},
                                          {1, 1},   {0, 1},  {-1, 1}, {-1, 0}};

static int32_t neighbour(const Terrain *terrain, int32_t index, int way)
{
    return index + AROUND[way].y * (terrain->width + 2) + AROUND[way].x;
}

static const Shape *shape_at(const Terrain *terrain, int32_t index)
{
    return &terrain->shapes[terrain->tiles[index]];
}

static bool touches(const Terrain *terrain, int32_t index, int way)
{
    return shape_touches(shape_at(terrain, index),
                         shape_at(terrain, neighbour(terrain, index, way)), AROUND[way].x,
                         AROUND[way].y);
}

/// A breadth-first search. Each member is the index of a tile on its list, or NO_TILE.
typedef struct Search {
    int number; ///< Under AROUND_COUNT. It tells this search's tiles from those of others.
    int32_t first, last;
    int32_t unexpanded; ///< The first whose neighbours have not been looked at.
} Search;

/// The label of a listed tile. It is negative, and so is no area's.
static AreaId link_label(int search, int32_t next)
{
    return -1 - (next * AROUND_COUNT + search);
}

static int link_search(AreaId label)
{
    assert(label < 0);
    return (int)((unsigned)(-1 - label) % AROUND_COUNT);
}

static int32_t link_next(AreaId label)
{
    assert(label < 0);
    return (int32_t)((unsigned)(-1 - label) / AROUND_COUNT);
}

static void search_add(Search *search, AreaId *labels, int32_t index)
{
    labels[index] = link_label(search->number, NO_TILE);
    if (search->last == NO_TILE) {
        search->first = index;
    } else {
        labels[search->last] = link_label(search->number, index);
    }
    search->last = index;
    if (search->unexpanded == NO_TILE) {
        search->unexpanded = index;
    }
}

/// Returns the next tile to expand. There must be one.
static int32_t search_take(Search *search, const AreaId *labels)
{
    const int32_t index = search->unexpanded;
    search->unexpanded = link_next(labels[index]);
    return index;
}

/// Takes the first tile off the list, gives it the label `id`, and returns it.
static int32_t search_label_first(Search *search, AreaId *labels, AreaId id)
{
    const int32_t index = search->first;
    search->first = link_next(labels[index]);
    labels[index] = id;
    return index;
}

static AreaId new_area(Terrain *terrain)
{
    if (terrain->unused_areas.count > 0) {
        return terrain->unused_areas.items[--terrain->unused_areas.count];
    }
    ARRAY_APPEND(terrain->areas, (Area){0});
    return terrain->areas.count - 1;
}

/// Counts the tile at `index` into (1) or out of (-1) an area.
static void count_tile(Terrain *terrain, AreaId id, int32_t index, int change)
{
    const Cell cell = terrain_cell(terrain, index);
    Area *area = &terrain->areas.items[id];
    area->tile_count += change;
    area->anchor_count += change * areas_is_anchor(terrain, cell, terrain->tiles[index]);
    assert(area->anchor_count >= 0 && area->anchor_count <= area->tile_count);
    if (area->tile_count == 0) {
        ARRAY_APPEND(terrain->unused_areas, id);
    }
}

/// Moves every tile of the area that holds `start` into area `into`.
static void absorb(Terrain *terrain, AreaId into, int32_t start)
{
    const AreaId from = terrain->labels[start];
    Search fill = {0};
    search_add(&fill, terrain->labels, start);
    while (fill.unexpanded != NO_TILE) {
        const int32_t index = search_take(&fill, terrain->labels);
        for (int way = 0; way < AROUND_COUNT; way++) {
            const int32_t next = neighbour(terrain, index, way);
            if (terrain->labels[next] == from) {
                search_add(&fill, terrain->labels, next);
            }
        }
        search_label_first(&fill, terrain->labels, into);
    }
    Area *areas = terrain->areas.items;
    areas[into].tile_count += areas[from].tile_count;
    areas[into].anchor_count += areas[from].anchor_count;
    areas[from] = (Area){0};
    ARRAY_APPEND(terrain->unused_areas, from);
}

void areas_add(Terrain *terrain, Cell cell)
{
    const int32_t index = terrain_index(terrain, cell);
    assert(terrain->labels[index] == AREA_NONE);
    AreaId largest = AREA_NONE;
    for (int way = 0; way < AROUND_COUNT; way++) {
        const AreaId id = terrain->labels[neighbour(terrain, index, way)];
        if (touches(terrain, index, way) &&
            terrain->areas.items[id].tile_count > terrain->areas.items[largest].tile_count) {
            largest = id;
        }
    }
    const AreaId joint = largest != AREA_NONE ? largest : new_area(terrain);
    for (int way = 0; way < AROUND_COUNT; way++) {
        const int32_t next = neighbour(terrain, index, way);
        const AreaId id = terrain->labels[next];
        if (id != AREA_NONE && id != joint && touches(terrain, index, way)) {
            absorb(terrain, joint, next);
        }
    }
    terrain->labels[index] = joint;
    count_tile(terrain, joint, index, 1);
}

/// Searches that spread in turn from each side of a removed tile.
typedef struct Split {
    Terrain *terrain;
    AreaId area;
    Search searches[AROUND_COUNT];
    int count;
    int group[AROUND_COUNT]; ///< Searches that have met share a group.
    int groups_left;         ///< Groups that have not been found to be an area of their own.
} Split;

/// Whether two neighbours of the tile at `index` touch each other.
static bool neighbours_touch(const Terrain *terrain, int32_t index, int first, int second)
{
    const int dx = AROUND[second].x - AROUND[first].x;
    const int dy = AROUND[second].y - AROUND[first].y;
    return shape_touches(shape_at(terrain, neighbour(terrain, index, first)),
                         shape_at(terrain, neighbour(terrain, index, second)), dx, dy);
}

/// Picks one neighbour from each stretch of the ring that hangs together without the centre.
/// Most removals leave one stretch, and so cannot split anything.
static int find_sides(const Terrain *terrain, int32_t index, int32_t starts[AROUND_COUNT])
{
    unsigned touching = 0;
    for (int way = 0; way < AROUND_COUNT; way++) {
        const bool in_map = terrain->labels[neighbour(terrain, index, way)] != AREA_NONE;
        touching |= (unsigned)(in_map && touches(terrain, index, way)) << way;
    }
    int count = 0;
    for (int way = 0; way < AROUND_COUNT; way++) {
        // A neighbour starts a stretch unless it touches the one before it in the ring. The odd
        // ways are beside the centre, and may meet across a missing corner.
        const int last = (way + AROUND_COUNT - 1) % AROUND_COUNT;
        const bool skips_corner = way % 2 != 0 && !(touching >> last & 1);
        const int before = skips_corner ? (way + AROUND_COUNT - 2) % AROUND_COUNT : last;
        const bool continues =
            (touching >> before & 1) && neighbours_touch(terrain, index, before, way);
        if ((touching >> way & 1) && !continues) {
            starts[count++] = neighbour(terrain, index, way);
        }
    }
    return count;
}

static void merge_groups(Split *split, int kept, int gone)
{
    for (int search = 0; search < split->count; search++) {
        if (split->group[search] == gone) {
            split->group[search] = kept;
        }
    }
    split->groups_left--;
}

static bool has_run_out(const Split *split, int search)
{
    return split->searches[search].unexpanded == NO_TILE;
}

static void expand(Split *split, int search)
{
    const Terrain *terrain = split->terrain;
    const int32_t index = search_take(&split->searches[search], terrain->labels);
    for (int way = 0; way < AROUND_COUNT; way++) {
        const int32_t next = neighbour(terrain, index, way);
        const AreaId label = terrain->labels[next];
        if (label == split->area) {
            if (touches(terrain, index, way)) {
                search_add(&split->searches[search], terrain->labels, next);
            }
        } else if (label < 0 && split->group[link_search(label)] != split->group[search] &&
                   touches(terrain, index, way)) {
            merge_groups(split, split->group[search], split->group[link_search(label)]);
        }
    }
}

/// If no search of `group` can go on, its tiles are cut off from the rest: they get a new area.
static void split_off_if_enclosed(Split *split, int group)
{
    for (int search = 0; search < split->count; search++) {
        if (split->group[search] == group && !has_run_out(split, search)) {
            return;
        }
    }
    Terrain *terrain = split->terrain;
    const AreaId id = new_area(terrain);
    for (int search = 0; search < split->count; search++) {
        Search *found = &split->searches[search];
        while (split->group[search] == group && found->first != NO_TILE) {
            const int32_t index = search_label_first(found, terrain->labels, id);
            count_tile(terrain, id, index, 1);
            count_tile(terrain, split->area, index, -1);
        }
    }
    split->groups_left--;
}

static void run_searches(Split *split)
{
    for (int search = 0; split->groups_left > 1;
         search = search + 1 < split->count ? search + 1 : 0) {
        if (!has_run_out(split, search)) {
            expand(split, search);
            if (split->groups_left > 1 && has_run_out(split, search)) {
                split_off_if_enclosed(split, split->group[search]);
            }
        }
    }
    // The last group keeps the old area, with all the tiles that it never reached.
    for (int search = 0; search < split->count; search++) {
        Search *found = &split->searches[search];
        while (found->first != NO_TILE) {
            search_label_first(found, split->terrain->labels, split->area);
        }
    }
}

void areas_remove(Terrain *terrain, Cell cell)
{
    const int32_t index = terrain_index(terrain, cell);
    const AreaId area = terrain->labels[index];
    assert(area > AREA_NONE);
    terrain->labels[index] = AREA_NONE;
    count_tile(terrain, area, index, -1);

    int32_t starts[AROUND_COUNT];
    const int count = find_sides(terrain, index, starts);
    if (count > 1) {
        Split split = {.terrain = terrain, .area = area, .count = count, .groups_left = count};
        for (int search = 0; search < count; search++) {
            split.group[search] = search;
            split.searches[search].number = search;
            search_add(&split.searches[search], terrain->labels, starts[search]);
        }
        run_searches(&split);
    }
}

// Breaking one tile, against building the terrain anew.
#include <stdlib.h>

#include "base/random.h"
#include "bench/measure.h"

enum {
    BREAKS = 20000,
    BATCH = 20, ///< Broken in one go, and then put back off the clock, so the map stays itself.
};

typedef struct Breaking {
    Workload *workload;
    ARRAY(Cell) border;
} Breaking;

static bool is_on_border(const Terrain *terrain, Cell cell)
{
    bool meets_open = false;
    for (Side side = SIDE_UP; side < SIDE_FIRST_SLOPE; side++) {
        const Cell next = {cell.x + (int)SIDES[side].normal.x, cell.y + (int)SIDES[side].normal.y};
        meets_open |= !tile_blocks(terrain_tile(terrain, next));
    }
    return meets_open && tile_blocks(terrain_tile(terrain, cell));
}

static double run_breaking(void *context)
{
    const Breaking *breaking = context;
    Terrain *terrain = &breaking->workload->terrain;
    Random random = {.seed = 4};
    double spent = 0;
    for (int batch = 0; batch < BREAKS / BATCH; batch++) {
        Cell cells[BATCH];
        for (int i = 0; i < BATCH; i++) {
            cells[i] = breaking->border.items[random_below(&random, breaking->border.count)];
        }
        const double start = measure_now();
        for (int i = 0; i < BATCH; i++) {
            terrain_set(terrain, cells[i], TILE_OPEN);
        }
        spent += measure_now() - start;
        for (int i = BATCH - 1; i >= 0; i--) {
            terrain_set(terrain, cells[i], *level_tile(breaking->workload->level, cells[i]));
        }
    }
    return spent / BREAKS;
}

static double run_rebuild(void *context)
{
    const Level *level = ((const Workload *)context)->level;
    const double start = measure_now();
    Terrain terrain = tile_terrain(level->tiles, level->width, level->height);
    const double spent = measure_now() - start;
    terrain_destroy(&terrain);
    return spent;
}

void measure_edits(Workload *workload, Figures *figures)
{
    const Terrain *terrain = &workload->terrain;
    Breaking breaking = {.workload = workload};
    for (int i = 0; i < terrain->width * terrain->height; i++) {
        const Cell cell = {i % terrain->width, i / terrain->width};
        if (is_on_border(terrain, cell)) {
            ARRAY_PUSH(breaking.border, cell);
        }
    }
    const int areas = terrain_area_count(terrain);
    const Contender contenders[] = {
        {run_rebuild, workload, &figures->us[CASE_REBUILD][METHOD_FANLIGHT]},
        {run_breaking, &breaking, &figures->us[CASE_BREAK][METHOD_FANLIGHT]},
    };
    measure_in_turn(contenders, breaking.border.count > 0 ? 2 : 1);
    measure_expect(figures,
                   terrain_area_count(terrain) == areas &&
                       terrain->solid_edges.edge_count == workload->map.edge_count,
                   "undoing the breaks does not give the first terrain back");
    free(breaking.border.items);
}

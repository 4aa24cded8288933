#include "bench/workload.h"

#include <stdlib.h>

#include "base/random.h"
#include "terrain/edges.h"

typedef ARRAY(PeerEdge) PeerEdges;

static void collect(void *context, Edge edge)
{
    const Segment line = edge_segment(edge);
    ARRAY_PUSH(*(PeerEdges *)context,
               (PeerEdge){{line.from.x, line.from.y}, {line.to.x, line.to.y}});
}

Workload *workload_create(const Level *level)
{
    Workload *workload = memory_alloc(1, sizeof *workload);
    workload->level = level;
    workload->terrain = tile_terrain(level->tiles, level->width, level->height);

    IndexList open = {0};
    unsigned char *blocked = memory_alloc((size_t)level->width * (size_t)level->height, 1);
    for (int i = 0; i < level->width * level->height; i++) {
        blocked[i] = level->tiles[i] == TILE_MIRROR ? PEER_MIRROR : tile_blocks(level->tiles[i]);
        workload->slope_count += workload->terrain.shapes[level->tiles[i]].is_sloped;
        if (!blocked[i]) {
            ARRAY_PUSH(open, i);
        }
    }
    PeerEdges edges = {0};
    edges_visit(&workload->terrain.solid_edges,
                (CellRange){{0, 0}, {level->width - 1, level->height - 1}}, SIDES_ALL, collect,
                &edges);
    workload->map = (PeerMap){level->width, level->height, blocked, edges.items, edges.count};

    Random random = {.seed = 3};
    for (int i = 0; i < WORKLOAD_FANS && open.count > 0; i++) {
        const div_t cell = div(open.items[random_below(&random, open.count)], level->width);
        workload->fans[i].origin.x = cell.rem + (1 + random_below(&random, 255)) / 256.0;
        workload->fans[i].origin.y = cell.quot + (1 + random_below(&random, 255)) / 256.0;
        workload->fans[i].aim = random_below(&random, 360);
    }
    free(open.items);
    return workload;
}

void workload_destroy(Workload *workload)
{
    terrain_destroy(&workload->terrain);
    free((void *)workload->map.blocked);
    free((void *)workload->map.edges);
    free(workload);
}

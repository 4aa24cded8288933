// The usual way to draw a fan, done well: a grid walk for each ray, with the directions and their
// inverses in a table, single precision, and a ring of rock in place of bounds checks.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/trig.h"
#include "bench/peers.h"

typedef struct Heading {
    float per_column, per_row; ///< The ray's length across one tile.
    int column_step, row_step; ///< In the grid.
} Heading;

typedef struct GridRays {
    unsigned char *blocked;
    int stride;
    Heading headings[721]; ///< Two turns, so that a fan needs no wrap.
} GridRays;

static void *create(const PeerMap *map)
{
    GridRays *rays = memory_alloc(1, sizeof *rays);
    rays->stride = map->width + 2;
    const size_t size = (size_t)rays->stride * (size_t)(map->height + 2);
    rays->blocked = memset(memory_alloc(size, 1), 1, size);
    for (int y = 0; y < map->height; y++) {
        memcpy(&rays->blocked[(y + 1) * rays->stride + 1], &map->blocked[y * map->width],
               (size_t)map->width);
    }
    for (int degrees = 0; degrees < COUNT_OF(rays->headings); degrees++) {
        const Vec2 way = trig_direction(degrees);
        rays->headings[degrees] =
            (Heading){(float)(1 / fmax(fabs(way.x), 1e-20)), (float)(1 / fmax(fabs(way.y), 1e-20)),
                      way.x < 0 ? -1 : 1, way.y < 0 ? -rays->stride : rays->stride};
    }
    return rays;
}

static void cast(void *peer, const PeerFan *fan, float *lengths)
{
    const GridRays *rays = peer;
    const int column = (int)fan->origin.x;
    const int row = (int)fan->origin.y;
    const float left = (float)(fan->origin.x - column);
    const float top = (float)(fan->origin.y - row);
    const float range = (float)fan->range;
    const unsigned char *start = &rays->blocked[(row + 1) * rays->stride + column + 1];
    const Heading *headings = &rays->headings[(fan->aim - fan->spread / 2 + 360) % 360];
    for (int i = 0; i <= fan->spread; i++) {
        const Heading heading = headings[i];
        float next_column = (heading.column_step < 0 ? left : 1 - left) * heading.per_column;
        float next_row = (heading.row_step < 0 ? top : 1 - top) * heading.per_row;
        const unsigned char *tile = start;
        float length = 0;
        do {
            if (next_column < next_row) {
                length = next_column;
                next_column += heading.per_column;
                tile += heading.column_step;
            } else {
                length = next_row;
                next_row += heading.per_row;
                tile += heading.row_step;
            }
        } while (length < range && !*tile);
        lengths[i] = length < range ? length : range;
    }
}

static void destroy(void *peer)
{
    free(((GridRays *)peer)->blocked);
    free(peer);
}

const RayPeer GRID_RAYS = {create, cast, destroy};

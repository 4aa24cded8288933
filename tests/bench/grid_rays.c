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
    rays->blocked = memset(memory_alloc(size, 1), PEER_ROCK, size);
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

static inline float shorter(float a, float b)
{
    return a < b ? a : b;
}

/// It is inlined twice, so that the rays that never bounce pay nothing for those that do.
static inline __attribute__((always_inline)) void cast_fan(void *peer, const PeerFan *fan,
                                                           float *lengths, int max_bounces)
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
        Heading heading = headings[i];
        float next_column = (heading.column_step < 0 ? left : 1 - left) * heading.per_column;
        float next_row = (heading.row_step < 0 ? top : 1 - top) * heading.per_row;
        const unsigned char *tile = start;
        float length = 0;
        for (int bounces = 0;; bounces++) {
            bool crossed_column = false;
            do {
                crossed_column = next_column < next_row;
                if (crossed_column) {
                    length = next_column;
                    next_column += heading.per_column;
                    tile += heading.column_step;
                } else {
                    length = next_row;
                    next_row += heading.per_row;
                    tile += heading.row_step;
                }
            } while (length < range && !*tile);
            if (bounces == max_bounces || length >= range || *tile != PEER_MIRROR) {
                break;
            }
            // The distances between grid lines stay the same, so a bounce is only a step back.
            if (crossed_column) {
                heading.column_step = -heading.column_step;
                tile += heading.column_step;
            } else {
                heading.row_step = -heading.row_step;
                tile += heading.row_step;
            }
        }
        lengths[i] = shorter(length, range);
    }
}

static void cast(void *peer, const PeerFan *fan, float *lengths)
{
    cast_fan(peer, fan, lengths, 0);
}

static void cast_bouncing(void *peer, const PeerFan *fan, float *lengths)
{
    cast_fan(peer, fan, lengths, PEER_MAX_BOUNCES);
}

static void destroy(void *peer)
{
    free(((GridRays *)peer)->blocked);
    free(peer);
}

const RayPeer GRID_RAYS = {create, cast, destroy};
const RayPeer BOUNCING_GRID_RAYS = {create, cast_bouncing, destroy};

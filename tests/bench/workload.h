// One map with the seeded questions that every method is asked about it.
#pragma once

#include "bench/peers.h"
#include "game/level.h"
#include "terrain/terrain.h"

enum {
    WORKLOAD_FANS = 2000, ///< Too many for a branch predictor to learn.
};

typedef struct Workload {
    const Level *level;
    Terrain terrain;
    PeerMap map;
    int slope_count;
    PeerFan fans[WORKLOAD_FANS]; ///< From anywhere in open tiles. Each case sets spread and range.
} Workload;

/// The level must have an open tile.
Workload *workload_create(const Level *level);
void workload_destroy(Workload *workload);

// The cone walk: the fast way to clip rays against the terrain. Private to this folder.
#pragma once

#include "fan/slicer.h"

/// The lean of a level ray. It leaves any map within 1/256 of a row.
#define LEAN_LEVEL 0x1p40

/// The rays between two leans. In a quadrant's frame, the lean of a ray is its x / y. It falls from
/// LEAN_LEVEL to 0 as the angle grows.
typedef struct Leans {
    double low, high;
} Leans;

static inline Vec2 lean_ray(double lean)
{
    return vec2(lean, lean < LEAN_LEVEL ? 1 : 0);
}

/// Adds the slices of `beam`, quadrant by quadrant. With no terrain, they are all arcs.
INTERNAL void cone_clip(Slicer *slicer, const Terrain *terrain, const Beam *beam);

/// Prefetches the memory that a walk from `origin` will read first. It affects only the speed.
INTERNAL void walk_prefetch(const Terrain *terrain, Vec2 origin, double range);

/// Adds the slices of those rays of `beam` that lie between `leans` of a quadrant, as the terrain's
/// light edges clip them. Each ray must start in open space.
INTERNAL void walk_quadrant(Slicer *slicer, const Terrain *terrain, const Beam *beam, int quadrant,
                            Leans leans);

/// Completes the slices after the fan's last beam. Until then their areas are not set.
INTERNAL void walk_finish(const Fan *fan, const Terrain *terrain);

/// Adds rays that meet nothing.
static inline void walk_add_arc(Slicer *slicer, int quadrant, Leans leans)
{
    slicer_add_arc(slicer, quadrant_to_map(quadrant, lean_ray(leans.high)),
                   quadrant_to_map(quadrant, vec2(leans.low, 1)));
}

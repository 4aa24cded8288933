// Collects the slices of each beam in order of angle, cuts them to the circle, and joins neighbours
// that end on the same thing. The walk and the plain method both write through it. Private to this
// folder.
#pragma once

#include "fan/fan.h"

/// Says what a slice ends on, just well enough to tell whether its neighbour ends on the same.
/// Edges have even keys, and walls odd ones.
typedef int32_t EndKey;
enum {
    END_KEY_GAP = -1, ///< There is no neighbour.
    END_KEY_ARC = -3,
};

typedef struct Slicer {
    Fan *fan;            ///< The beam's slices are the last in its list,
    int first;           ///< from this one on.
    Slice *next, *limit; ///< The free part of that list, which always has room for one more.
    EndKey last_end;
    bool has_met_mirror;
    bool is_out_of_memory; ///< Some slices were dropped, so the fan is of no use.
    double range;
} Slicer;

/// Starts on a fan that has no slices yet, and room for one.
INTERNAL Slicer slicer_create(Fan *fan);
INTERNAL void slicer_grow(Slicer *slicer);

static inline void slicer_begin_beam(Slicer *slicer)
{
    slicer->first = slicer->fan->slices.count;
    slicer->last_end = END_KEY_GAP;
    slicer->has_met_mirror = false;
}

/// Brings the count of Fan.slices up to date.
static inline void slicer_count(const Slicer *slicer)
{
    slicer->fan->slices.count = (int)(slicer->next - slicer->fan->slices.items);
}

static inline Slice *slicer_first(const Slicer *slicer)
{
    return &slicer->fan->slices.items[slicer->first];
}

/// Whether no gap lies between two slices, given the end of one and the start of the next.
static inline bool rays_coincide(Vec2 a, Vec2 b)
{
    return fabs(vec2_cross(a, b)) < 1e-9 * vec2_dot(a, b);
}

/// Notes that some rays stay dark, so that the next slice joins none before it.
static inline void slicer_leave_gap(Slicer *slicer)
{
    slicer->last_end = END_KEY_GAP;
}

/// Adds the light between two rays, less than 180° apart, that nothing stops.
INTERNAL void slicer_add_arc(Slicer *slicer, Vec2 from, Vec2 to);

/// Adds any slice, whether its end is in range or not.
INTERNAL void slicer_add(Slicer *slicer, Slice slice);

/// Neighbours that end on one line share a point of it. So if the side and the material are the
/// same too, they end on one merged edge.
static inline EndKey end_key_of_edge(Edge edge)
{
    const HalfPoint step = SIDES[edge.side].step;
    const int line = edge.from.x * step.y - edge.from.y * step.x; // The same for all its points.
    return ((line * SIDE_COUNT + (int)edge.side) * MATERIAL_COUNT + (int)edge.material) * 2;
}

/// Takes what has been written to `next`, which must be wholly in range, as a slice that reaches to
/// `to`. It may only lengthen the last one. That is as good as random, and a branch on it would
/// often be mispredicted, so the same stores serve either way.
static inline void slicer_commit(Slicer *slicer, Vec2 to, EndKey end)
{
    Slice *next = slicer->next + (end != slicer->last_end);
    next[-1].to = to;
    slicer->next = next;
    slicer->last_end = end;
    if (next == slicer->limit) {
        slicer_grow(slicer);
    }
}

/// The plain method, in plain.c. Cuts the slices that `beam` has so far by `segment`, a stretch of
/// the map with its back on its right. The slices that come to end on it are like `model` in all
/// but their two points.
INTERNAL void plain_cut(Slicer *slicer, const Beam *beam, Segment segment, const Slice *model);

// Turns cones, in order of angle, into slices: it joins the pieces of one merged edge, and only
// then cuts them to the circle. Private to this folder.
#pragma once

#include "fan/cone.h"

typedef struct Slicer {
    Fan *fan;
    Ray from;  ///< Where `held` starts.
    Cone held; ///< The latest cone, which the next may lengthen.
} Slicer;

static inline Slicer slicer_begin(Fan *fan, Ray first)
{
    return (Slicer){fan, first, {.to = first, .fate = CONE_BLOCKED}};
}

/// Writes out the cone that is held. Call it once more after the last slicer_add.
void slicer_flush(const Slicer *slicer);

/// `cone` must be under 180° wide.
static inline void slicer_add(Slicer *slicer, Cone cone)
{
    // Neighbouring pieces of one line share an end, so they lie on one merged edge.
    if (cone.fate == slicer->held.fate && cone.line == slicer->held.line &&
        (cone.fate != CONE_ARC || ray_precedes(slicer->from, cone.to))) {
        slicer->held.to = cone.to;
        return;
    }
    slicer_flush(slicer);
    slicer->from = slicer->held.to;
    slicer->held = cone;
}

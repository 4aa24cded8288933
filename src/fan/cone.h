// Clips one beam against the terrain: it drops the rays that start into something opaque, and hands
// the rest to the walk, a quadrant at a time. Private to this folder.
#pragma once

#include "fan/slicer.h"

/// Adds the slices of `beam`. With no terrain, they are all arcs.
void cone_clip(Slicer *slicer, const Terrain *terrain, const Beam *beam);

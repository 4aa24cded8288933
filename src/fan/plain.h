// The plain method: a beam cut by one segment after another. Private to this folder.
#pragma once

#include "fan/slicer.h"

/// Cuts the slices that `beam` has so far by `segment`, a stretch of the map with its back on its
/// right. The slices that come to end on it are like `model` in all but their two points.
void plain_cut(Slicer *slicer, const Beam *beam, Segment segment, const Slice *model);

// Turns resolved cones into slices, and cuts them to the circle. Private to this folder.
#pragma once

#include "fan/cone.h"

/// Adds the slices of Fan.cones, as walk_cone left it for `way`. Takes the fate of the rays just
/// before them in angle, or CONE_BLOCKED if there are none, and returns the fate of their last.
Fate slicer_add(Fan *fan, int way, Fate before);

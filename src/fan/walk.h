// Finds what each ray of a cone meets first. Private to this folder.
#pragma once

#include "fan/cone.h"

/// Fills Fan.cones with the fates of the rays between two leans, with neighbours of one fate
/// joined, after an empty cone that ends at `from`. `way` is 1 to go down and -1 to go up.
void walk_cone(Fan *fan, const Terrain *terrain, double from, double to, int way);

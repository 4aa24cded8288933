// Finds what each ray of a cone meets first. Private to this folder.
#pragma once

#include "fan/slicer.h"

/// Resolves the rays from where `slicer` has got to up to `to`, under 180° further, and hands
/// them to it in order of angle. They must all point down or level if `way` is 1, and all up or
/// level if it is -1.
void walk_cone(Slicer *slicer, const Terrain *terrain, Ray to, int way);

// Seeded maps for the benchmark.
#pragma once

#include "game/level.h"

/// Smoothed noise. Caves of every size are alike from close by.
Level generate_cave(int side);

/// Open space with a tenth of its tiles blocked at random.
Level generate_pillars(int side);

/// Returns a copy with slopes of every kind cut into the rock, corners first, until a third of the
/// border is sloped. Whatever was open stays open.
Level generate_sloped(const Level *level);

/// Returns a copy in which one tile in ten of the border, taken at random, is a mirror.
Level generate_mirrored(const Level *level);

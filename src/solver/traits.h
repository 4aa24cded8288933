// Decides which differences between two moments of a game matter to a search.
#pragma once

#include "solver/archive.h"
#include "solver/guide.h"

Traits traits_of(const Trial *trial, const Chart *chart);

/// Covers which sentries are gone, and which pods swell or have burst.
Hash traits_destroyed(const Game *game);

/// Covers roughly where fallen rock lies.
Hash traits_fallen_rock(const Game *game);

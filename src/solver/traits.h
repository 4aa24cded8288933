// Decides which differences between two moments of a game matter to a search.
#pragma once

#include "solver/archive.h"
#include "solver/guide.h"

Traits traits_of(const Trial *trial, const Chart *chart);

/// Covers roughly where fallen rock lies.
Hash traits_fallen_rock(const Game *game);

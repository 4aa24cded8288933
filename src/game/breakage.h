// Rock that light breaks. It is marked first and taken out afterwards, so that a tile that goes
// cannot expose the one behind it, to the same fan or to another that strikes at the same time.
#pragma once

#include "game/game.h"

/// Marks each tile that `fan` lights and that is no stronger than `hardest`.
void breakage_mark(Game *game, const Fan *fan, Strength hardest);

/// Breaks the marked tiles, and lets go of what they held up.
void breakage_apply(Game *game);

// Changes to the terrain during play. Each goes into a journal, which lets a death put the tiles
// back.
//
// Rock that light breaks is marked first and taken out afterwards. So a tile that goes cannot
// expose the one behind it, to the same fan or to another that strikes at the same time.
#pragma once

#include "game/game.h"

/// Covers the tiles that differed from the level's after the first `count` changes.
Hash changes_hash(const Game *game, int count);

/// Changes a tile and notes it.
void changes_make(Game *game, Cell cell, Tile tile, ChangeCause cause);

/// Undoes all but the first `count` changes.
void changes_undo_to(Game *game, int count);

/// Marks each tile that `fan` lights and that is no stronger than `hardest`.
void breakage_mark(Game *game, const Fan *fan, Strength hardest);

/// Breaks the marked tiles, and lets go of what they held up.
void breakage_apply(Game *game);

// The journal of changes to a game's terrain, which lets a death put the tiles back.
#pragma once

#include "game/game.h"

/// Covers the tiles that differed from the level's after the first `count` changes.
Hash changes_hash(const Game *game, int count);

/// Changes a tile and notes it.
void changes_make(Game *game, Cell cell, Tile tile, ChangeCause cause);

/// Undoes all but the first `count` changes.
void changes_undo_to(Game *game, int count);

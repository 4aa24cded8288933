// A game's whole state as bytes, to go back to. It is for memory only, never for a file.
#pragma once

#include "game/game.h"

/// How many bytes snapshot_save would write now.
size_t snapshot_size(const Game *game);

/// `bytes` needs no alignment.
void snapshot_save(const Game *game, void *bytes);

/// `bytes` must come from a game of the same level. Only the tiles that differ are touched.
void snapshot_restore(Game *game, const void *bytes);

/// The same as saving `from` and restoring that into `game`, with no bytes between.
void snapshot_copy(Game *game, const Game *from);

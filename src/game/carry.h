// Moving the player from one game into another, as when a map is changed under them.
#pragma once

#include "game/game.h"

/// Puts the player of `from` into a `game` that has just been created: at the same place if there
/// is room, else at rest in the nearest free one, else at the checkpoint. No replay can do this.
/// The level of `from` is not read, so it may be gone.
void carry_player(Game *game, const Game *from);

// Where a death or a retry returns to, and what it keeps.
#pragma once

#include "game/game.h"

/// Makes `cell` the checkpoint, and keeps what has been broken and done so far.
void checkpoint_reach(Game *game, Cell cell);

/// Puts the player at the checkpoint, with the terrain and the entities as they were there.
void checkpoint_return(Game *game);

/// Forgets the checkpoint, and so returns to the level as it was written.
void checkpoint_restart(Game *game);

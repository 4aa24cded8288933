// The goal, which ends the game.
#pragma once

typedef struct Game Game;

/// Stands the player of a won game at rest at the foot of the goal, for a closing picture.
void goal_stand_winner(Game *game);

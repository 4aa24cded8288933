// The goal ends the game.
#include "game/game.h"

static void goal_touch(Game *game, Cell cell)
{
    game->won = true;
    game_report(game, EVENT_WIN, cell_centre(cell));
}

const TileRule RULE_GOAL = {.touch = goal_touch};

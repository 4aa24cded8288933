// Spikes kill, except in the tick when the player reaches the goal.
#include "game/game.h"
#include "game/trigger.h"

static void spikes_touch(Game *game, Cell cell)
{
    if (!trigger_find(game, body_box(&game->player.body), TILE_GOAL, &cell)) {
        game_hurt_player(game);
    }
}

const TileRule RULE_SPIKES = {.touch = spikes_touch};

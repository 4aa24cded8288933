// A checkpoint becomes the place that a death or a retry returns to.
#include "game/checkpoint.h"

static void checkpoint_touch(Game *game, Cell cell)
{
    if (!cell_equals(cell, game->checkpoint.cell)) {
        checkpoint_reach(game, cell);
    }
}

const TileRule RULE_CHECKPOINT = {.touch = checkpoint_touch};

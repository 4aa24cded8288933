// The tiles that do one thing when the player touches them: spikes, the checkpoint and the goal.
#include <assert.h>

#include "game/game.h"

/// Spikes kill, except in the tick when the player reaches the goal.
static void spikes_touch(Game *game, Cell cell)
{
    if (!trigger_find(game, body_box(&game->player.body), TILE_GOAL, &cell)) {
        game_hurt_player(game);
    }
}

const TileRule RULE_SPIKES = {.touch = spikes_touch};

static void checkpoint_touch(Game *game, Cell cell)
{
    if (!cell_equals(cell, game->checkpoint.cell)) {
        checkpoint_reach(game, cell);
    }
}

const TileRule RULE_CHECKPOINT = {.touch = checkpoint_touch};

static void goal_touch(Game *game, Cell cell)
{
    game->won = true;
    game_report(game, EVENT_WIN, cell_centre(cell));
}

const TileRule RULE_GOAL = {.touch = goal_touch};

void goal_stand_winner(Game *game)
{
    assert(game->won);
    const Box reach = box_grown(body_box(&game->player.body), 0.5);
    const Space space = game_space(game);
    for (Cell cell = {-1, 0}; level_find_next(game->level, TILE_GOAL, &cell);) {
        if (box_overlaps(reach, cell_box(cell))) {
            while (terrain_tile(&game->terrain, (Cell){cell.x, cell.y + 1}) == TILE_GOAL) {
                cell.y++;
            }
            game->player = player_spawn(&space, &game->tuning, cell);
            game->player.facing = 2 * cell.x < game->level->width ? 1 : -1;
            return;
        }
    }
}

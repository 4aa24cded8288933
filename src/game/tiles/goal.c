#include "game/tiles/goal.h"

#include <assert.h>

#include "game/game.h"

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

static void goal_touch(Game *game, Cell cell)
{
    game->won = true;
    game_report(game, EVENT_WIN, cell_centre(cell));
}

const TileRule RULE_GOAL = {.touch = goal_touch};

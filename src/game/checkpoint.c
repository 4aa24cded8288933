#include "game/checkpoint.h"

#include "game/changes.h"

void checkpoint_reach(Game *game, Cell cell)
{
    // Rock that is in the air is in no tile, so the terrain is kept as it was before it came loose.
    // Half a chain of pods might never be lit again, so the same goes for a chain that is running.
    game->checkpoint = (Checkpoint){cell, game->settled_change_count};
    entities_keep(game);
    game_report(game, EVENT_CHECKPOINT, cell_centre(cell));
}

void checkpoint_return(Game *game)
{
    changes_undo_to(game, game->checkpoint.change_count);
    memset(game->spent_crystals, 0, sizeof game->spent_crystals);
    game->settled_tick = game->fuse_end_tick = game->tick;
    game->settled_change_count = game->changes.count;
    game->bullets.count = 0;
    game->slabs.count = 0;
    entities_start(game);
    game_list_movers(game);
    const Space space = game_space(game);
    game->player = player_spawn(&space, &game->tuning, game->checkpoint.cell);
    game->lantern = (Lantern){.spread = game->lantern.spread};
    game->dead_ticks = 0;
    game_report(game, EVENT_RESPAWN, game->player.body.position);
}

void checkpoint_restart(Game *game)
{
    game->checkpoint = (Checkpoint){.cell = game->start};
    for (int i = 0; i < game->entities.count; i++) {
        game->entities.items[i].kept = 0;
    }
    game->lantern = lantern_create(&game->tuning);
    checkpoint_return(game);
}

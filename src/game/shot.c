#include "game/shot.h"

#include "base/trig.h"
#include "fan/hit.h"
#include "game/changes.h"

static void break_tile(void *context, Cell cell)
{
    Game *game = context;
    const Tile tile = terrain_tile(&game->terrain, cell);
    if (lantern_breaks(&game->tuning, game->shot.query.spread, tile)) {
        changes_make(game, cell, TILE_OPEN);
        game->broken++;
        events_add(&game->events, (Event){EVENT_BREAK, cell_centre(cell),
                                          trig_direction(game->shot.query.aim), tile});
    }
}

void shot_clip(Game *game)
{
    light_clip(game, &game->shot,
               lantern_query(&game->tuning, game->player.body.position, game->lantern.aim,
                             game->lantern.spread));
}

void shot_fire(Game *game, const PlayerContext *context)
{
    const FanQuery query = game->shot.query;
    events_add(
        &game->events,
        (Event){.kind = EVENT_SHOT, .position = query.origin, .vector = trig_direction(query.aim)});
    player_recoil(&game->player, context, trig_direction(query.aim));
    tile_rules_take_shot(game);
    bullets_take_shot(game);
    entities_shine(game, &game->shot, LIGHT_SHOT);

    // The slices settle every hit, so a tile that goes cannot expose the one behind it.
    const int first_change = game->changes.count;
    fan_visit_lit_cells(&game->shot, break_tile, game);
    const int change_end = game->changes.count;
    for (int i = first_change; i < change_end; i++) {
        rockfall_loosen_around(game, game->changes.items[i].cell);
    }
    game_list_movers(game);
}

#include "game/breakage.h"

#include "fan/hit.h"
#include "game/changes.h"

typedef struct Blow {
    Game *game;
    Vec2 origin;
    Strength hardest;
} Blow;

static void mark(void *context, Cell cell)
{
    const Blow *blow = context;
    if (tile_yields_to(terrain_tile(&blow->game->terrain, cell), blow->hardest)) {
        ARRAY_PUSH(blow->game->cracks, (Crack){cell, blow->origin});
    }
}

void breakage_mark(Game *game, const Fan *fan, Strength hardest)
{
    fan_visit_lit_cells(fan, mark, &(Blow){game, fan->query.origin, hardest});
}

void breakage_apply(Game *game)
{
    if (game->cracks.count == 0) {
        return;
    }
    const int first_change = game->changes.count;
    for (int i = 0; i < game->cracks.count; i++) {
        const Crack crack = game->cracks.items[i];
        const Tile tile = terrain_tile(&game->terrain, crack.cell);
        // A tile is marked once for each slice that lights it.
        if (tile != TILE_OPEN) {
            const Vec2 centre = cell_centre(crack.cell);
            changes_make(game, crack.cell, TILE_OPEN, CHANGE_BROKEN);
            game->broken++;
            events_add(&game->events,
                       (Event){EVENT_BREAK, centre,
                               vec2_with_length(vec2_sub(centre, crack.origin), 1), .tile = tile});
        }
    }
    game->cracks.count = 0;
    const int change_end = game->changes.count;
    for (int i = first_change; i < change_end; i++) {
        rockfall_loosen_around(game, game->changes.items[i].cell);
    }
    game_list_movers(game);
}

#include "game/changes.h"

#include <assert.h>

#include "fan/hit.h"

static Hash tile_hash(Cell cell, Tile tile)
{
    return hash_int(hash_int(hash_int(0, cell.x), cell.y), TILES[tile].glyph);
}

Hash changes_hash(const Game *game, int count)
{
    assert(count <= game->changes.count);
    return count > 0 ? game->changes.items[count - 1].hash : 0;
}

void changes_make(Game *game, Cell cell, Tile tile, ChangeCause cause)
{
    const Tile before = terrain_tile(&game->terrain, cell);
    // Exclusive or makes the hash depend on the tiles alone, not on the order of the changes.
    const Hash hash =
        changes_hash(game, game->changes.count) ^ tile_hash(cell, before) ^ tile_hash(cell, tile);
    ARRAY_PUSH(game->changes, (TileChange){cell, before, tile, cause, .hash = hash});
    terrain_set(&game->terrain, cell, tile);
}

void changes_undo_to(Game *game, int count)
{
    while (game->changes.count > count) {
        const TileChange change = game->changes.items[--game->changes.count];
        terrain_set(&game->terrain, change.cell, change.before);
    }
}

typedef struct Strike {
    Game *game;
    Vec2 origin;
    Strength hardest;
} Strike;

static void mark_cell(void *context, Cell cell)
{
    const Strike *strike = context;
    if (tile_yields_to(terrain_tile(&strike->game->terrain, cell), strike->hardest)) {
        ARRAY_PUSH(strike->game->cracks, (Crack){cell, strike->origin});
    }
}

void breakage_mark(Game *game, const Fan *fan, Strength hardest)
{
    fan_visit_lit_cells(fan, mark_cell, &(Strike){game, fan->query.origin, hardest});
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
    // Only now that all are gone can it be told what has lost its support. Loosening adds changes
    // of its own, which this loop must not visit.
    const int change_end = game->changes.count;
    for (int i = first_change; i < change_end; i++) {
        rockfall_loosen_around(game, game->changes.items[i].cell);
    }
    game_list_movers(game);
}

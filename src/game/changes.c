#include "game/changes.h"

#include <assert.h>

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

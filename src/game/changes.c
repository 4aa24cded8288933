#include "game/changes.h"

static Hash tile_hash(Cell cell, Tile tile)
{
    return hash_int(hash_int(hash_int(0, cell.x), cell.y), TILES[tile].glyph);
}

static void replace(Game *game, Cell cell, Tile before, Tile after)
{
    terrain_set(&game->terrain, cell, after);
    // Exclusive or makes the hash depend on the tiles alone, not on the order of the changes.
    game->changes_hash ^= tile_hash(cell, before) ^ tile_hash(cell, after);
}

void changes_make(Game *game, Cell cell, Tile tile)
{
    const Tile before = terrain_tile(&game->terrain, cell);
    ARRAY_PUSH(game->changes, (TileChange){cell, before, tile});
    replace(game, cell, before, tile);
}

void changes_undo_to(Game *game, int count)
{
    while (game->changes.count > count) {
        const TileChange change = game->changes.items[--game->changes.count];
        replace(game, change.cell, change.after, change.before);
    }
}

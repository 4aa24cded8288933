#include "game/changes.h"
#include "game/first_hash.h"

/// The journal matters for the three terrains in it: the present one, and the two that a checkpoint
/// may go back to.
static Hash add_terrain(Hash hash, const Game *game)
{
    hash = hash_bits(hash, changes_hash(game, game->changes.count));
    hash = hash_bits(hash, changes_hash(game, game->settled_change_count));
    return hash_bits(hash, changes_hash(game, game->checkpoint.change_count));
}

static Hash hash_all_state(const Game *game)
{
    Hash hash = lantern_hash(player_hash(add_terrain(0, game), &game->player), &game->lantern);
    hash = HASH_INTS(hash, game->checkpoint.cell.x, game->checkpoint.cell.y, game->start.x,
                     game->start.y, (int)game->held, game->retry_ticks, game->dead_ticks,
                     game->tick, game->settled_tick, game->fuse_end_tick, game->won);
    for (int i = 0; i < CRYSTALS_MAX_SPENT; i++) {
        const SpentCrystal *spent = &game->spent_crystals[i];
        if (spent->ticks_left != 0) {
            hash = HASH_INTS(hash, i, spent->cell.x, spent->cell.y, spent->ticks_left);
        }
    }
    for (int i = 0; i < game->entities.count; i++) {
        hash = entity_hash(hash, &game->entities.items[i], &game->level->entities.items[i]);
    }
    for (int i = 0; i < game->bullets.count; i++) {
        const Bullet *bullet = &game->bullets.items[i];
        hash = hash_int(hash_vec2(hash_vec2(hash, bullet->position), bullet->velocity),
                        bullet->bounces);
    }
    for (int i = 0; i < game->slabs.count; i++) {
        const Slab *slab = &game->slabs.items[i];
        hash = HASH_INTS(hash, slab->cell.x, slab->cell.y, TILES[slab->tile].glyph,
                         slab->starts_piece, slab->age, slab->drop, slab->speed);
    }
    return hash;
}

Hash game_hash(const Game *game)
{
    return game->edition->hash_scope == HASH_FIRST_RELEASE ? first_hash(game)
                                                           : hash_all_state(game);
}

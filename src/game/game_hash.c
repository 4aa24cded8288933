#include "game/game.h"

Hash game_hash(const Game *game)
{
    Hash hash = lantern_hash(player_hash(game->changes_hash, &game->player), &game->lantern);
    const int numbers[] = {
        game->checkpoint.cell.x,
        game->checkpoint.cell.y,
        game->checkpoint.change_count,
        (int)game->held,
        game->retry_ticks,
        game->dead_ticks,
        game->tick,
        game->won,
    };
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        hash = hash_int(hash, numbers[i]);
    }
    for (int i = 0; i < CRYSTALS_MAX_SPENT; i++) {
        const SpentCrystal *spent = &game->spent_crystals[i];
        if (spent->ticks_left > 0) {
            hash = hash_int(hash_vec2(hash, cell_centre(spent->cell)), spent->ticks_left);
        }
    }
    for (int i = 0; i < game->entities.count; i++) {
        if (entity_type_affects_play(game->level->entities.items[i].type)) {
            hash = entity_hash(hash, &game->entities.items[i]);
        }
    }
    for (int i = 0; i < game->bullets.count; i++) {
        const Bullet *bullet = &game->bullets.items[i];
        hash = hash_vec2(hash_vec2(hash, bullet->position), bullet->velocity);
        // Leaving out a zero keeps the hashes in recordings of rooms that have no mirrors.
        if (bullet->bounces != 0) {
            hash = hash_int(hash, bullet->bounces);
        }
    }
    for (int i = 0; i < game->slabs.count; i++) {
        const Slab *slab = &game->slabs.items[i];
        hash = hash_int(hash_int(hash_vec2(hash, slab_box(slab).min), slab->speed), slab->age);
    }
    return hash;
}

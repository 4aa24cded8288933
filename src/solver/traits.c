#include "solver/traits.h"

#include "game/changes.h"

#define PLATFORM_NEARNESS 7.0

static Hash hash_square(Hash hash, Vec2 position, double side)
{
    return hash_int(hash_int(hash, real_floor(position.x / side)), real_floor(position.y / side));
}

Hash traits_fallen_rock(const Game *game)
{
    uint64_t squares = 0;
    for (int i = 0; i < game->changes.count; i++) {
        const TileChange *change = &game->changes.items[i];
        if (tile_blocks(change->after) && tile_blocks(terrain_tile(&game->terrain, change->cell))) {
            squares |= (uint64_t)1 << hash_square(0, cell_centre(change->cell), 3) % 64;
        }
    }
    return squares;
}

Hash traits_destroyed(const Game *game)
{
    Hash hash = 0;
    for (int i = 0; i < game->entities.count; i++) {
        const EntityType *type = game->level->entities.items[i].type;
        const Entity *entity = &game->entities.items[i];
        if (type == &ENTITY_SENTRY && entity->sentry.is_gone) {
            hash = hash_int(hash, i);
        } else if (type == &ENTITY_POD && entity->pod.phase != POD_RESTING) {
            hash = HASH_INTS(hash, i, (int)entity->pod.phase);
        }
    }
    return hash;
}

static Hash setting_of(const Game *game)
{
    const Body *player = &game->player.body;
    Hash hash = hash_bits(traits_destroyed(game), traits_fallen_rock(game));
    if (game->slabs.count > 0) {
        const Slab *slab = game->slabs.items;
        hash = hash_int(hash_square(hash, cell_centre(slab->cell), 4), slab->age / 20);
    }
    for (int i = 0; i < game->entities.count; i++) {
        const EntitySpec *spec = &game->level->entities.items[i];
        const Entity *entity = &game->entities.items[i];
        if (spec->type == &ENTITY_PLATFORM && player->grounded &&
            box_overlaps(box_grown(entity_box(entity, spec), PLATFORM_NEARNESS),
                         body_box(player))) {
            const Platform *platform = &entity->platform;
            hash = hash_int(hash_square(hash, platform->position, 3),
                            real_sign(platform->velocity.x + platform->velocity.y));
        }
    }
    return hash;
}

/// The most ticks that any lamp has been burning while it waits for the rest of its group.
static int burn_age(const Game *game)
{
    int age = 0;
    for (int i = 0; i < game->entities.count; i++) {
        const EntitySpec *spec = &game->level->entities.items[i];
        const Entity *entity = &game->entities.items[i];
        if (spec->type == &ENTITY_LAMP && !entity->lamp.burns_for_good &&
            entity->lamp.burn_ticks > 0) {
            age = int_max(age, tuning_ticks(spec->settings[LAMP_BURN]) - entity->lamp.burn_ticks);
        }
    }
    return age;
}

Traits traits_of(const Trial *trial, const Chart *chart)
{
    const Game *game = trial->game;
    const Player *player = &game->player;
    const Body *body = &player->body;
    const bool has_dash = player->has_dash || body->grounded;
    const bool has_recoil = player->has_recoil || body->grounded;
    const int footing = body->grounded ? 2 : body->velocity.y < 0;
    const Hash place = hash_square(guide_stage(game, trial->rules), body->position, 1);
    const Hash detail = hash_square(changes_hash(game, game->changes.count), body->velocity, 7);
    const int age = burn_age(game);
    return (Traits){
        .place = hash_int(place, 4 * footing + 2 * has_dash + has_recoil),
        .setting = hash_int(setting_of(game), age / 60),
        .detail = hash_int(detail, real_floor(sqrt(game->lantern.spread) / 2)),
        .cost = trial->effort + 2 * game->broken + 8 * age,
        .distance = chart_distance(chart, game) + (float)(2 * !has_dash + 2 * !has_recoil) +
                    (float)(2 - footing) + (float)age / 20,
    };
}

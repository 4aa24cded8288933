// The hash of a game, which a replay holds for every tick to tell whether it still plays the same.
// Recordings depend on what is hashed and on its order, so neither may change.
#include "game/changes.h"

// The first release's hash. It misses some state that affects later ticks. Types of entity that
// came later add their own `hash` to it.

/// In the first release every type of entity kept its state in these same members.
typedef struct FirstEntity {
    Body body;
    Vec2 target;
    double aim;
    int phase, timer, age;
    bool done;
} FirstEntity;

static Hash add_body(Hash hash, const Body *body)
{
    return hash_int(hash_vec2(hash_vec2(hash, body->position), body->velocity), body->grounded);
}

static Hash add_player(Hash hash, const Player *player, const Lantern *lantern)
{
    hash = HASH_INTS(hash, (int)player->state, player->state_ticks, player->facing,
                     player->has_dash, player->coyote_ticks, player->wall_coyote_ticks,
                     player->jump_buffer_ticks, player->dash_buffer_ticks,
                     player->steering_lock_ticks, player->dash_cooldown_ticks, player->drop_ticks,
                     player->last_wall, player->has_recoil);
    hash = add_body(hash_vec2(hash, player->dash_direction), &player->body);
    hash = hash_real(hash_real(hash, lantern->aim), lantern->spread);
    return HASH_INTS(hash, lantern->focus_spent, lantern->slows_time, lantern->held_ticks,
                     lantern->swing_ticks);
}

/// Returns false for a type that the first release lacked.
static bool as_first(const Entity *entity, const EntitySpec *spec, FirstEntity *first)
{
    *first = (FirstEntity){.body.position = cell_centre(spec->cell)};
    if (spec->type == &ENTITY_SENTRY) {
        const Sentry *sentry = &entity->sentry;
        *first = (FirstEntity){sentry->body,       sentry->target,      sentry->aim,
                               (int)sentry->phase, sentry->phase_ticks, sentry->sweep_ticks,
                               sentry->is_gone};
    } else if (spec->type == &ENTITY_LAMP) {
        first->timer = entity->lamp.burn_ticks;
        first->done = entity->lamp.burns_for_good;
    } else if (spec->type == &ENTITY_DOOR) {
        first->body.position = vec2_add(door_frame(spec).min, door_half_size(&entity->door, spec));
        first->age = (int)entity->door.slide_ticks;
        first->done = entity->door.is_unlocked;
    } else if (spec->type == &ENTITY_PLATFORM) {
        first->body.position = entity->platform.position;
        first->body.velocity = entity->platform.velocity;
        first->timer = entity->platform.boarded_ticks;
        first->age = entity->platform.trip_ticks;
    } else if (spec->type == &ENTITY_EMBER) {
        first->done = entity->ember.is_taken;
    } else {
        return false;
    }
    return true;
}

static Hash add_entity(Hash hash, const Entity *entity, const EntitySpec *spec)
{
    FirstEntity first;
    if (!as_first(entity, spec, &first)) {
        return entity_hash(hash, entity, spec);
    }
    hash = hash_real(hash_vec2(add_body(hash, &first.body), first.target), first.aim);
    return HASH_INTS(hash, first.phase, first.timer, first.age, 2 * first.done + entity->kept);
}

static Hash hash_first_release(const Game *game)
{
    Hash hash = add_player(changes_hash(game, game->changes.count), &game->player, &game->lantern);
    hash = HASH_INTS(hash, game->checkpoint.cell.x, game->checkpoint.cell.y,
                     game->checkpoint.change_count, (int)game->held, game->retry_ticks,
                     game->dead_ticks, game->tick, game->won);
    for (int i = 0; i < CRYSTALS_MAX_SPENT; i++) {
        const SpentCrystal *spent = &game->spent_crystals[i];
        if (spent->ticks_left > 0) {
            hash = hash_int(hash_vec2(hash, cell_centre(spent->cell)), spent->ticks_left);
        }
    }
    for (int i = 0; i < game->entities.count; i++) {
        hash = add_entity(hash, &game->entities.items[i], &game->level->entities.items[i]);
    }
    for (int i = 0; i < game->bullets.count; i++) {
        const Bullet *bullet = &game->bullets.items[i];
        hash = hash_vec2(hash_vec2(hash, bullet->position), bullet->velocity);
        // The first release had no mirrors, and so no bounces.
        if (bullet->bounces != 0) {
            hash = hash_int(hash, bullet->bounces);
        }
    }
    for (int i = 0; i < game->slabs.count; i++) {
        const Slab *slab = &game->slabs.items[i];
        hash = HASH_INTS(hash_vec2(hash, slab_box(slab).min), slab->speed, slab->age);
    }
    return hash;
}

// The hash of every later edition.

/// Three terrains in the journal can affect later ticks: the present one, the one that a checkpoint
/// would keep if it were reached now, and the one that a death returns to.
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
    return game->edition->hash_scope == HASH_FIRST_RELEASE ? hash_first_release(game)
                                                           : hash_all_state(game);
}

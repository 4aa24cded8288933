// The archive, and the traits that decide which of its niches a moment belongs in.
#include <stdlib.h>

#include "game/changes.h"
#include "solver/search.h"

/// A platform within this many tiles of the player is part of their setting.
#define PLATFORM_NEARNESS 7.0

enum {
    NICHE_MOMENTS = 6,
    SLOT_COUNT = 1 << 18,
    STALE_TRIES = 3, ///< A moment tried this often makes way for any other.
};

/// For each queue, how many tiles nearer a niche must be to get twice the tries.
static const float DOUBLING_DISTANCES[ARCHIVE_QUEUES] = {1.5F, 5, 20, 400};

typedef struct Entry {
    Moment moment;
    int cost;
    int tries;
} Entry;

typedef struct Niche {
    float distance;
    int visits[ARCHIVE_QUEUES];
    Entry kept[NICHE_MOMENTS]; ///< The first is the cheapest. The rest come and go.
} Niche;

typedef struct ArchiveSlot {
    Hash key;
    int number; ///< For a niche its index plus 1, for a place its count of niches, or 0 if free.
} ArchiveSlot;

void archive_destroy(Archive *archive, Trial *trial)
{
    for (int i = 0; i < archive->niches.count; i++) {
        for (int k = 0; k < NICHE_MOMENTS; k++) {
            trial_forget(trial, &archive->niches.items[i].kept[k].moment);
        }
    }
    for (int i = 0; i < ARCHIVE_QUEUES; i++) {
        free(archive->queues[i].items);
    }
    free(archive->niches.items);
    free(archive->slots);
    *archive = (Archive){0};
}

bool archive_is_full(const Archive *archive, const Trial *trial)
{
    return trial->bytes > TRIAL_MAX_BYTES || archive->used_slots > SLOT_COUNT * 3 / 4;
}

static ArchiveSlot *find_slot(Archive *archive, Hash key)
{
    if (archive->slots == NULL) {
        archive->slots = memory_alloc(SLOT_COUNT, sizeof *archive->slots);
    }
    Hash at = key % SLOT_COUNT;
    while (archive->slots[at].number != 0 && archive->slots[at].key != key) {
        at = (at + 1) % SLOT_COUNT;
    }
    archive->slots[at].key = key;
    return &archive->slots[at];
}

/// A logarithm that runs straight between the powers of two. Unlike log2, it is the same with every
/// maths library.
static float rough_log2(int value)
{
    int exponent = 0;
    const double fraction = frexp(value, &exponent);
    return (float)(exponent + 2 * fraction - 2);
}

/// A niche comes up sooner the nearer it is to the goal, and the less it has been visited.
static void enqueue(Archive *archive, int queue, int index)
{
    const Niche *niche = &archive->niches.items[index];
    const float key =
        rough_log2(niche->visits[queue]) + niche->distance / DOUBLING_DISTANCES[queue];
    heap_push(&archive->queues[queue], (HeapEntry){key, index});
}

/// A place that is already known in many settings is less of a find in yet another. So its new
/// niche starts as if it had been visited once for each.
static void add_niche(Archive *archive, ArchiveSlot *slot, Traits traits)
{
    ARRAY_PUSH(archive->niches, (Niche){.distance = traits.distance});
    slot->number = archive->niches.count;
    const int rank = ++find_slot(archive, traits.place)->number;
    archive->used_slots += rank == 1 ? 2 : 1;
    for (int queue = 0; queue < ARCHIVE_QUEUES; queue++) {
        archive->niches.items[slot->number - 1].visits[queue] = rank;
        enqueue(archive, queue, slot->number - 1);
    }
}

static void keep(Entry *entry, Trial *trial, int cost)
{
    trial_save(trial, &entry->moment);
    entry->cost = cost;
    entry->tries = 0;
}

bool archive_offer(Archive *archive, Trial *trial, Traits traits)
{
    ArchiveSlot *slot = find_slot(archive, hash_bits(traits.place, traits.setting));
    const bool is_new = slot->number == 0;
    if (is_new) {
        add_niche(archive, slot, traits);
    }
    Entry *kept = archive->niches.items[slot->number - 1].kept;
    Entry *like = &kept[1 + traits.detail % (NICHE_MOMENTS - 1)];
    if (is_new || traits.cost < kept->cost) {
        keep(kept, trial, traits.cost);
    } else if (like->moment.snapshot == NULL || traits.cost < like->cost ||
               like->tries >= STALE_TRIES) {
        keep(like, trial, traits.cost);
    }
    return is_new;
}

void archive_revisit(Archive *archive, Trial *trial)
{
    const int queue = archive->turn = (archive->turn + 1) % ARCHIVE_QUEUES;
    const int index = heap_pop(&archive->queues[queue]).index;
    Niche *niche = &archive->niches.items[index];
    niche->visits[queue]++;
    enqueue(archive, queue, index);

    Entry *chosen = &niche->kept[trial_chance(trial, 20) ? 0 : trial_roll(trial, NICHE_MOMENTS)];
    chosen = chosen->moment.snapshot != NULL ? chosen : niche->kept;
    chosen->tries++;
    trial_restore(trial, &chosen->moment);
}

// Traits. Each rounds the state to a coarse grid, so that moments that are nearly alike hash alike.

/// Hashes which square of a grid with this `side` holds `position`.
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

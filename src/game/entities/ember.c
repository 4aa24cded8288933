// The ember, which is taken by touch.
#include "game/game.h"

int ember_count_taken(const Game *game)
{
    int count = 0;
    for (int i = 0; i < game->entities.count; i++) {
        const Entity *entity = entity_of_type(game, i, &ENTITY_EMBER);
        count += entity != NULL && entity->ember.is_taken;
    }
    return count;
}

static void ember_start(Entity *entity, const EntitySpec *spec, Game *game)
{
    (void)spec;
    (void)game;
    entity->ember.is_taken = entity->kept;
}

static void ember_step(Entity *entity, const EntitySpec *spec, Game *game)
{
    if (!entity->ember.is_taken &&
        box_overlaps(body_box(&game->player.body), cell_box(spec->cell))) {
        entity->ember.is_taken = true;
        game_report(game, EVENT_EMBER, cell_centre(spec->cell));
    }
}

static int ember_keep(const Entity *entity, const Game *game)
{
    (void)game;
    return entity->ember.is_taken;
}

static Hash ember_hash(Hash hash, const Entity *entity)
{
    return hash_int(hash, entity->ember.is_taken);
}

const EntityType ENTITY_EMBER = {
    .name = "ember",
    .help = "An optional prize, kept by reaching a checkpoint or the goal",
    .check = entity_check_in_open,
    .start = ember_start,
    .step = ember_step,
    .keep = ember_keep,
    .hash = ember_hash,
};

#include "game/entity.h"

#include "game/game.h"

const EntityType *const ENTITY_TYPES[] = {
#define ENTITY(type) &(type),
#include "game/entities/table.inc"
#undef ENTITY
};
const int ENTITY_TYPE_COUNT = COUNT_OF(ENTITY_TYPES);

bool entity_type_affects_play(const EntityType *type)
{
    return type->start != NULL || type->step != NULL || type->shot != NULL;
}

EntitySpec entity_spec(const EntityType *type, Cell cell)
{
    EntitySpec spec = {.type = type, .cell = cell};
    field_set_defaults(type->fields, type->field_count, spec.settings);
    return spec;
}

const char *entity_check_in_open(const EntitySpec *spec, const Level *level)
{
    const Tile tile = *level_tile(level, spec->cell);
    if (tile_is_glazing(tile)) {
        return TILES[tile].def.reflects ? "is inside a mirror" : "is inside glass";
    }
    return tile_blocks(tile) ? "is inside rock" : NULL;
}

const char *entity_check_clear_of_start(Box box, const Level *level)
{
    for (int y = int_max(real_floor(box.min.y), 0); y < box.max.y && y < level->height; y++) {
        for (int x = int_max(real_floor(box.min.x), 0); x < box.max.x && x < level->width; x++) {
            const Tile tile = *level_tile(level, (Cell){x, y});
            if (tile == TILE_START || tile == TILE_CHECKPOINT) {
                return "covers the start or a checkpoint";
            }
        }
    }
    return NULL;
}

static void act(EntityAction *action, Game *game, int index)
{
    if (action != NULL) {
        action(&game->entities.items[index], &game->level->entities.items[index], game);
    }
}

static const EntityType *type_at(const Game *game, int index)
{
    return game->level->entities.items[index].type;
}

/// A solid that has shrunk to nothing is no mover.
static void add_mover(Game *game, const Body *body)
{
    if (body->half_size.x > 0 && body->half_size.y > 0) {
        ARRAY_PUSH(game->movers, (Mover){.box = body_box(body),
                                         .move = vec2_scale(body->velocity, TICK_SECONDS)});
    }
}

void entities_list_movers(Game *game)
{
    for (int i = 0; i < game->entities.count; i++) {
        if (type_at(game, i)->is_solid) {
            add_mover(game, &game->entities.items[i].body);
        }
    }
}

void entities_start(Game *game)
{
    for (int i = 0; i < game->entities.count; i++) {
        const bool done = game->entities.items[i].done_at_checkpoint;
        game->entities.items[i] = (Entity){
            .body.position = cell_centre(game->level->entities.items[i].cell),
            .done = done,
            .done_at_checkpoint = done,
        };
        act(type_at(game, i)->start, game, i);
    }
}

void entities_step(Game *game, bool solids)
{
    for (int i = 0; i < game->entities.count; i++) {
        if (type_at(game, i)->is_solid == solids) {
            act(type_at(game, i)->step, game, i);
        }
    }
}

void entities_take_shot(Game *game)
{
    for (int i = 0; i < game->entities.count; i++) {
        act(type_at(game, i)->shot, game, i);
    }
}

Hash entity_hash(Hash hash, const Entity *entity)
{
    hash = hash_real(hash_vec2(body_hash(hash, &entity->body), entity->target), entity->aim);
    hash = hash_int(hash_int(hash_int(hash, entity->phase), entity->timer), entity->age);
    return hash_int(hash, 2 * entity->done + entity->done_at_checkpoint);
}

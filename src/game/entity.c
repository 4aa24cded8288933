#include "game/entity.h"

#include "base/trig.h"
#include "fan/hit.h"
#include "game/game.h"

const EntityType *const ENTITY_TYPES[] = {
#define ENTITY(type) &(type),
#include "game/entities/table.inc"
#undef ENTITY
};
const int ENTITY_TYPE_COUNT = COUNT_OF(ENTITY_TYPES);

bool entity_type_affects_play(const EntityType *type)
{
    return type->hash != NULL;
}

EntitySpec entity_spec(const EntityType *type, Cell cell)
{
    EntitySpec spec = {.type = type, .cell = cell};
    for (int i = 0; i < type->field_count; i++) {
        spec.settings[i] = type->fields[i].initial;
    }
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

int entity_count_before(const EntitySpec *spec, const Level *level)
{
    int count = 0;
    for (int i = 0; i < level->entities.count && &level->entities.items[i] != spec; i++) {
        count += level->entities.items[i].type == spec->type;
    }
    return count;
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

double entity_sweep(double sweep, double period, double offset, int ticks)
{
    const double cycle = 360 * (ticks * TICK_SECONDS / period + offset);
    return sweep == 180 ? cycle : sweep * trig_direction(cycle).y;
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

Box entity_box(const Entity *entity, const EntitySpec *spec)
{
    return spec->type->place != NULL ? spec->type->place(entity, spec).box
                                     : box_around(cell_centre(spec->cell), vec2(0, 0));
}

Hash entity_hash(Hash hash, const Entity *entity, const EntitySpec *spec)
{
    return spec->type->hash != NULL ? spec->type->hash(hash_int(hash, entity->kept), entity) : hash;
}

const Entity *entity_of_type(const Game *game, int index, const EntityType *type)
{
    return type_at(game, index) == type ? &game->entities.items[index] : NULL;
}

static bool responds_to(const Game *game, int index, LightKind kind)
{
    const EntityType *type = type_at(game, index);
    return type->responds_to != NULL &&
           (type->responds_to(&game->entities.items[index], &game->tuning) & kind);
}

Box entity_box_at(const Game *game, int index)
{
    return entity_box(&game->entities.items[index], &game->level->entities.items[index]);
}

Vec2 entity_centre(const Game *game, int index)
{
    return box_centre(entity_box_at(game, index));
}

bool entity_is_struck(const Game *game, int index, const Fan *fan, LightKind kind)
{
    return responds_to(game, index, kind) &&
           fan_touches_circle(fan, entity_centre(game, index), type_at(game, index)->radius);
}

void entities_start(Game *game)
{
    for (int i = 0; i < game->entities.count; i++) {
        Entity *entity = &game->entities.items[i];
        const int kept = entity->kept;
        memset(entity, 0, sizeof *entity); // An initialiser would clear only the first member.
        entity->kept = kept;
        act(type_at(game, i)->start, game, i);
    }
}

void entities_keep(Game *game)
{
    for (int i = 0; i < game->entities.count; i++) {
        Entity *entity = &game->entities.items[i];
        entity->kept = type_at(game, i)->keep != NULL ? type_at(game, i)->keep(entity, game) : 0;
    }
}

void entities_step(Game *game, EntityTurn turn)
{
    for (int i = 0; i < game->entities.count; i++) {
        if (type_at(game, i)->turn == turn) {
            act(type_at(game, i)->step, game, i);
        }
    }
}

void entities_list_movers(Game *game)
{
    for (int i = 0; i < game->entities.count; i++) {
        const EntitySpec *spec = &game->level->entities.items[i];
        if (spec->type->turn == TURN_SOLID) {
            const Mover mover = spec->type->place(&game->entities.items[i], spec);
            // A solid that has shrunk to nothing is no mover.
            if (mover.box.min.x < mover.box.max.x && mover.box.min.y < mover.box.max.y) {
                ARRAY_PUSH(game->movers, mover);
            }
        }
    }
}

bool entities_could_respond(const Game *game, FanQuery query, LightKind kind)
{
    for (int i = 0; i < game->entities.count; i++) {
        if (responds_to(game, i, kind) && vec2_distance(entity_centre(game, i), query.origin) <=
                                              query.range + type_at(game, i)->radius) {
            return true;
        }
    }
    return false;
}

void entities_shine(Game *game, const Fan *fan, LightKind kind)
{
    for (int i = 0; i < game->entities.count; i++) {
        if (entity_is_struck(game, i, fan, kind)) {
            const EntitySpec *spec = &game->level->entities.items[i];
            spec->type->lit(&game->entities.items[i], spec, game, kind);
        }
    }
}

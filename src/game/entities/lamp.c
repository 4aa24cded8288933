// The lamp, and how a group of them opens its doors.
#include "game/game.h"

static const Field FIELDS[] = {
    WHOLE_SETTING(LAMP_GROUP, "group", 1, 1, 99, "It helps to open the doors of this group"),
    SETTING(LAMP_BURN, "burn", 1.5, 0, 60,
            "Seconds that it burns; at 0, one shot must light the whole group"),
};

static bool group_burns(const Game *game, double group)
{
    for (int i = 0; i < game->entities.count; i++) {
        if (lamp_is_in_group(&game->level->entities.items[i], group) &&
            game->entities.items[i].lamp.burn_ticks == 0) {
            return false;
        }
    }
    return true;
}

static void finish_group(Game *game, double group)
{
    for (int i = 0; i < game->entities.count; i++) {
        if (lamp_is_in_group(&game->level->entities.items[i], group)) {
            game->entities.items[i].lamp.burns_for_good = true;
        }
    }
    door_unlock_group(game, group);
}

static LightKinds lamp_responds_to(const Entity *entity, const Tuning *tuning)
{
    (void)tuning;
    return entity->lamp.burns_for_good ? 0 : LIGHT_SHOT | LIGHT_BEACON;
}

static void lamp_lit(Entity *entity, const EntitySpec *spec, Game *game, LightKind kind)
{
    Lamp *lamp = &entity->lamp;
    const bool is_kindled = kind == LIGHT_SHOT || lamp->burn_ticks == 0;
    // lamp_step takes one off later in this tick. A lamp in a beacon's light gets one more at
    // least, since a shot in the next tick acts before the beacon does, and must find it burning.
    lamp->burn_ticks = int_max(tuning_ticks(spec->settings[LAMP_BURN]), kind == LIGHT_BEACON) + 1;
    if (is_kindled) {
        game_report(game, EVENT_LAMP, cell_centre(spec->cell));
        if (group_burns(game, spec->settings[LAMP_GROUP])) {
            finish_group(game, spec->settings[LAMP_GROUP]);
        }
    }
}

static void lamp_start(Entity *entity, const EntitySpec *spec, Game *game)
{
    (void)spec;
    (void)game;
    entity->lamp.burns_for_good = entity->kept;
}

static void lamp_step(Entity *entity, const EntitySpec *spec, Game *game)
{
    (void)spec;
    (void)game;
    count_down(&entity->lamp.burn_ticks);
}

static int lamp_keep(const Entity *entity, const Game *game)
{
    (void)game;
    return entity->lamp.burns_for_good;
}

static Hash lamp_hash(Hash hash, const Entity *entity)
{
    return HASH_INTS(hash, entity->lamp.burn_ticks, entity->lamp.burns_for_good);
}

const EntityType ENTITY_LAMP = {
    .name = "lamp",
    .help = "Burns for a while when a shot or a beacon lights it",
    .fields = FIELDS,
    .field_count = COUNT_OF(FIELDS),
    .turn = TURN_LIT,
    .check = entity_check_in_open,
    .start = lamp_start,
    .step = lamp_step,
    .radius = LAMP_RADIUS,
    .responds_to = lamp_responds_to,
    .lit = lamp_lit,
    .keep = lamp_keep,
    .hash = lamp_hash,
};

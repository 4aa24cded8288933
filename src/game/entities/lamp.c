#include "game/entities/lamp.h"

#include "fan/hit.h"
#include "game/entities/door.h"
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
            game->entities.items[i].timer == 0) {
            return false;
        }
    }
    return true;
}

static void finish_group(Game *game, double group)
{
    for (int i = 0; i < game->entities.count; i++) {
        const EntitySpec *spec = &game->level->entities.items[i];
        if (lamp_is_in_group(spec, group) || door_is_in_group(spec, group)) {
            game->entities.items[i].done = true;
        }
    }
}

static void lamp_shot(Entity *lamp, const EntitySpec *spec, Game *game)
{
    if (!lamp->done && fan_touches_circle(&game->shot, lamp->body.position, LAMP_RADIUS)) {
        lamp->timer = tuning_ticks(spec->settings[LAMP_BURN]) + 1;
        game_report(game, EVENT_LAMP, lamp->body.position);
        if (group_burns(game, spec->settings[LAMP_GROUP])) {
            finish_group(game, spec->settings[LAMP_GROUP]);
        }
    }
}

static void lamp_step(Entity *lamp, const EntitySpec *spec, Game *game)
{
    (void)spec;
    (void)game;
    lamp->timer -= lamp->timer > 0;
}

const EntityType ENTITY_LAMP = {
    .name = "lamp",
    .help = "Burns for a while when a shot touches it",
    .fields = FIELDS,
    .field_count = COUNT_OF(FIELDS),
    .check = entity_check_in_open,
    .step = lamp_step,
    .shot = lamp_shot,
};

// The beacon, whose fan is clipped in each tick when something in range could respond.
#include "base/trig.h"
#include "game/game.h"
#include "game/interpolation.h"

enum {
    MAX_BEACONS = 64, ///< Each may be clipped, through every mirror, in every tick and frame.
};

static const Field FIELDS[] = {
    SETTING(BEACON_AIM, "aim", 90, -360, 360, "Where it shines"),
    SETTING(BEACON_SPREAD, "spread", 20, 1, 360, "The opening of its light"),
    SETTING(BEACON_RANGE, "range", 16, 1, 64, "How far it shines"),
    SWEEP_SETTINGS(BEACON),
};

FanQuery beacon_query(const EntitySpec *spec, double aim)
{
    return (FanQuery){cell_centre(spec->cell), aim, spec->settings[BEACON_SPREAD],
                      spec->settings[BEACON_RANGE], LIGHT_MAX_BOUNCES};
}

static const char *beacon_check(const EntitySpec *spec, const Level *level)
{
    return entity_count_before(spec, level) == MAX_BEACONS
               ? "is one more than the 64 beacons that a map may have"
               : entity_check_in_open(spec, level);
}

static void beacon_point(Entity *entity, const EntitySpec *spec, Game *game)
{
    (void)game;
    const double *settings = spec->settings;
    entity->beacon.aim = trig_wrap(
        settings[BEACON_AIM] + entity_sweep(settings[BEACON_SWEEP], settings[BEACON_PERIOD],
                                            settings[BEACON_OFFSET], entity->beacon.sweep_ticks));
}

static void beacon_step(Entity *entity, const EntitySpec *spec, Game *game)
{
    entity->beacon.sweep_ticks += spec->settings[BEACON_SWEEP] > 0;
    beacon_point(entity, spec, game);
    const FanQuery query = beacon_query(spec, entity->beacon.aim);
    if (entities_could_respond(game, query, LIGHT_BEACON)) {
        light_clip(game, &game->sight, query);
        entities_shine(game, &game->sight, LIGHT_BEACON);
    }
}

static Hash beacon_hash(Hash hash, const Entity *entity)
{
    return hash_int(hash_real(hash, entity->beacon.aim), entity->beacon.sweep_ticks);
}

static void beacon_interpolate(Entity *entity, const Entity *before, double lag)
{
    entity->beacon.aim = interpolation_aim(entity->beacon.aim, before->beacon.aim, lag);
}

const EntityType ENTITY_BEACON = {
    .name = "beacon",
    .help = "A steady light that keeps lamps burning, sets off pods and burns sentries",
    .fields = FIELDS,
    .field_count = COUNT_OF(FIELDS),
    .turn = TURN_LIGHT,
    .check = beacon_check,
    .start = beacon_point,
    .step = beacon_step,
    .hash = beacon_hash,
    .interpolate = beacon_interpolate,
};

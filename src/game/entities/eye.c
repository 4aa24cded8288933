// The Eye: how it is wounded, follows the player, and eats rock.
#include "base/trig.h"
#include "game/changes.h"
#include "game/interpolation.h"

enum {
    MAX_EYES = 8,  ///< Each is clipped, through every mirror, in every tick.
    CALM_PACE = 4, ///< Each wound adds 1 to this, and so a quarter to its speed.
};

// clang-format off
static const Field FIELDS[] = {
    SETTING(EYE_AIM, "aim", 90, -360, 360, "Where it looks at first"),
    SETTING(EYE_SPREAD, "spread", 20, 1, 360, "The opening of its gaze"),
    SETTING(EYE_RANGE, "range", 24, 1, 64, "How far it sees"),
    SWEEP_SETTINGS(EYE),
    SETTING(EYE_CHASE, "chase", 40, 0, 360, "Degrees a second at which it turns toward the player"),
    SETTING(EYE_WARN, "warn", 0.5, 0.1, 5, "Seconds in its gaze that kill the player"),
    SETTING(EYE_BITE, "bite", 0.8, 0.1, 60, "Seconds between bites, each of all the brittle rock that it sees"),
    WHOLE_SETTING(EYE_LIVES, "lives", 3, 1, 8, "The wounds that put it out"),
    WHOLE_SETTING(EYE_GROUP, "group", 1, 1, 99, "Its first wound opens the doors of this group, the next those of the next"),
};
// clang-format on

FanQuery eye_query(const EntitySpec *spec, double aim)
{
    return (FanQuery){cell_centre(spec->cell), aim, spec->settings[EYE_SPREAD],
                      spec->settings[EYE_RANGE], LIGHT_MAX_BOUNCES};
}

double eye_daylight(const Game *game)
{
    double daylight = 1;
    for (int i = 0; i < game->entities.count; i++) {
        const Entity *entity = entity_of_type(game, i, &ENTITY_EYE);
        if (entity != NULL) {
            const double presence = eye_presence(&entity->eye, &game->level->entities.items[i]);
            daylight = real_min(daylight, 1 - presence);
        }
    }
    return daylight;
}

static const char *eye_check(const EntitySpec *spec, const Level *level)
{
    return entity_count_before(spec, level) == MAX_EYES
               ? "is one more than the 8 eyes that a map may have"
               : entity_check_in_open(spec, level);
}

static double aim_now(const Eye *eye, const EntitySpec *spec)
{
    const double *settings = spec->settings;
    return trig_wrap(eye->bearing + entity_sweep(settings[EYE_SWEEP],
                                                 CALM_PACE * settings[EYE_PERIOD],
                                                 settings[EYE_OFFSET], eye->sweep_ticks));
}

static void eye_start(Entity *entity, const EntitySpec *spec, Game *game)
{
    (void)game;
    Eye *eye = &entity->eye;
    *eye = (Eye){.bearing = trig_wrap(spec->settings[EYE_AIM]), .wounds = entity->kept};
    eye->shut_ticks = eye_is_out(eye, spec) ? 0 : EYE_WAKE_TICKS;
    eye->aim = aim_now(eye, spec);
}

/// The beacons that made its earlier wounds shine on, so only one more than those can hurt it.
static void take_damage(Eye *eye, const EntitySpec *spec, Game *game)
{
    eye->scorch_ticks = eye->beacons > eye->wounds ? eye->scorch_ticks + 1 : 0;
    if (eye->scorch_ticks == EYE_SCORCH_TICKS) {
        door_unlock_group(game, spec->settings[EYE_GROUP] + eye->wounds);
        eye->wounds++;
        eye->scorch_ticks = 0;
        eye->shut_ticks = EYE_WINCE_TICKS;
        game_report(game, EVENT_WOUND, cell_centre(spec->cell));
    }
}

/// It knows where the player is even behind cover, and sweeps to and fro across that line.
static void track_player(Eye *eye, const EntitySpec *spec, Vec2 to_player)
{
    const int pace = CALM_PACE + eye->wounds;
    const double most = spec->settings[EYE_CHASE] * TICK_SECONDS * pace / CALM_PACE;
    const double turn = trig_turn(eye->bearing, trig_angle(to_player));
    eye->bearing = trig_wrap(eye->bearing + real_clamp(turn, -most, most));
    eye->sweep_ticks += eye->shut_ticks == 0 && spec->settings[EYE_SWEEP] > 0 ? pace : 0;
    eye->aim = aim_now(eye, spec);
}

static void gaze(Eye *eye, const EntitySpec *spec, Game *game)
{
    const FanQuery query = eye_query(spec, eye->aim);
    const Vec2 player = game->player.body.position;
    const bool sees =
        light_look(game, query, player, PLAYER_RADIUS) != NULL || light_passes_cover(game, query);
    eye->stare_ticks = sees ? eye->stare_ticks + 1 : 0;
    if (eye->stare_ticks == 1) {
        game_report(game, EVENT_ALERT, player);
    }
    if (eye->stare_ticks >= tuning_ticks(spec->settings[EYE_WARN])) {
        game_hurt_player(game);
    }
    if (++eye->bite_ticks >= tuning_ticks(spec->settings[EYE_BITE])) {
        eye->bite_ticks = 0;
        light_clip(game, &game->sight, query);
        breakage_mark(game, &game->sight, STRENGTH_BRITTLE);
        breakage_apply(game);
    }
}

static void eye_step(Entity *entity, const EntitySpec *spec, Game *game)
{
    Eye *eye = &entity->eye;
    count_down(&eye->shut_ticks);
    if (!eye_is_out(eye, spec)) {
        const Vec2 to_player = vec2_sub(game->player.body.position, cell_centre(spec->cell));
        take_damage(eye, spec, game);
        track_player(eye, spec, to_player);
        if (vec2_length(to_player) < EYE_RADIUS + PLAYER_RADIUS) {
            game_hurt_player(game);
        }
    }
    eye->beacons = 0;
    if (eye_gazes(eye, spec) && eye->scorch_ticks == 0) {
        gaze(eye, spec, game);
    } else {
        eye->stare_ticks = 0;
    }
}

static LightKinds eye_responds_to(const Entity *entity, const Tuning *tuning)
{
    (void)entity;
    (void)tuning;
    return LIGHT_BEACON;
}

static void eye_lit(Entity *entity, const EntitySpec *spec, Game *game, LightKind kind)
{
    (void)spec;
    (void)game;
    (void)kind;
    entity->eye.beacons++;
}

static int eye_keep(const Entity *entity, const Game *game)
{
    (void)game;
    return entity->eye.wounds;
}

static Hash eye_hash(Hash hash, const Entity *entity)
{
    const Eye *eye = &entity->eye;
    return HASH_INTS(hash_real(hash_real(hash, eye->bearing), eye->aim), eye->wounds, eye->beacons,
                     eye->scorch_ticks, eye->shut_ticks, eye->sweep_ticks, eye->stare_ticks,
                     eye->bite_ticks);
}

static void eye_interpolate(Entity *entity, const Entity *before, double lag)
{
    entity->eye.aim = interpolation_aim(entity->eye.aim, before->eye.aim, lag);
}

const EntityType ENTITY_EYE = {
    .name = "eye",
    .help = "Hunts the player with a gaze that kills and eats brittle rock. Only beacons hurt it",
    .fields = FIELDS,
    .field_count = COUNT_OF(FIELDS),
    .check = eye_check,
    .start = eye_start,
    .step = eye_step,
    .radius = EYE_RADIUS,
    .responds_to = eye_responds_to,
    .lit = eye_lit,
    .keep = eye_keep,
    .hash = eye_hash,
    .interpolate = eye_interpolate,
};

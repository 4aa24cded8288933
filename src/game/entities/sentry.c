// The sentry: how it patrols, looks for the player, and leads its shot.
#include "base/trig.h"
#include "fan/hit.h"
#include "game/game.h"
#include "game/interpolation.h"
#include "physics/ride.h"

/// A patrol that must turn again before it has walked either this far or this long is in a notch.
#define SHORTEST_WALK 0.5

enum {
    SHORTEST_WALK_TICKS = 8,
    NOTCH_PAUSE_TICKS = TICKS_PER_SECOND,
    LEAD_ROUNDS = 3,
};

// clang-format off
static const Field FIELDS[] = {
    SETTING(SENTRY_AIM, "aim", 180, -360, 360, "Where it looks; on patrol this is mirrored when it turns"),
    SETTING(SENTRY_SPREAD, "spread", 40, 1, 360, "The opening of its view"),
    SETTING(SENTRY_RANGE, "range", 8, 1, 32, "How far it sees"),
    SWEEP_SETTINGS(SENTRY),
    SETTING(SENTRY_PATROL, "patrol", 0, 0, 4096, "How far it walks each way, turning at walls and ledges; at 0 it hangs in place"),
    SETTING(SENTRY_SPEED, "speed", 2.5, 0.1, 20, "Its walking speed"),
    SETTING(SENTRY_WARN, "warn", 0.5, 0.1, 5, "Seconds from seeing the player to firing"),
    SETTING(SENTRY_RELOAD, "reload", 0.4, 0, 10, "Seconds from firing to watching again"),
    SETTING(SENTRY_BULLET_SPEED, "bullet_speed", 16, 2, 40, "The speed of its bullets"),
};
// clang-format on

FanQuery sentry_query(const EntitySpec *spec, Vec2 position, double aim)
{
    return (FanQuery){position, aim, spec->settings[SENTRY_SPREAD], spec->settings[SENTRY_RANGE],
                      LIGHT_MAX_BOUNCES};
}

static bool patrols(const EntitySpec *spec)
{
    return spec->settings[SENTRY_PATROL] > 0;
}

/// A patrol sets out the way that it looks.
static int first_heading(const EntitySpec *spec)
{
    return trig_direction(spec->settings[SENTRY_AIM]).x < 0 ? -1 : 1;
}

static double aim_now(const Sentry *sentry, const EntitySpec *spec)
{
    const double *settings = spec->settings;
    const double swing = entity_sweep(settings[SENTRY_SWEEP], settings[SENTRY_PERIOD],
                                      settings[SENTRY_OFFSET], sentry->sweep_ticks);
    const double aim = settings[SENTRY_AIM] + swing;
    return trig_wrap(sentry->body.velocity.x * first_heading(spec) < 0 ? 180 - aim : aim);
}

static void sentry_start(Entity *entity, const EntitySpec *spec, Game *game)
{
    Sentry *sentry = &entity->sentry;
    sentry->body.position = cell_centre(spec->cell);
    sentry->body.half_size = vec2(SENTRY_RADIUS, SENTRY_RADIUS);
    if (patrols(spec)) {
        const Space fixed = {.terrain = &game->terrain};
        sentry->body = body_standing_in(&fixed, spec->cell, sentry->body.half_size);
        sentry->body.max_fall_speed = game->tuning.max_fall_speed;
        sentry->body.velocity.x = first_heading(spec) * spec->settings[SENTRY_SPEED];
    }
    sentry->is_gone = entity->kept || tile_blocks(terrain_tile(&game->terrain, spec->cell));
    sentry->aim = aim_now(sentry, spec);
}

static bool has_floor_ahead(const Body *body, const Space *space, int heading)
{
    const Vec2 toe = {body->position.x + heading * (SENTRY_RADIUS - 0.1), body->position.y};
    // Deep enough for the floor to fall away at 45° across the whole box.
    return physics_cast(space, box_around(toe, vec2(0.05, 0.05)), vec2(0, 3.2 * SENTRY_RADIUS),
                        body->mask)
               .layer != 0;
}

static void turn_round(Sentry *sentry, const EntitySpec *spec)
{
    const int ticks_to_walk =
        real_ceil(SHORTEST_WALK / spec->settings[SENTRY_SPEED] * TICKS_PER_SECOND);
    sentry->turn_ticks = int_min(ticks_to_walk, SHORTEST_WALK_TICKS);
    sentry->body.velocity.x = -sentry->body.velocity.x;
}

/// Moves its body, and returns whether it has come to the end of its way. It keeps its heading in
/// the sign of its velocity, also while it stands still.
static bool advance(Body *body, const EntitySpec *spec, const Game *game, bool walks)
{
    const Space space = game_space(game);
    const int heading = real_sign(body->velocity.x);
    const double pace = heading * spec->settings[SENTRY_SPEED];
    body->velocity.x = walks ? pace : 0;
    body_step(body, &space, game->tuning.gravity, TICK_SECONDS);
    const bool is_blocked = body->velocity.x == 0;
    body->velocity.x = pace;
    const double gone = heading * (body->position.x - cell_centre(spec->cell).x);
    return walks && (is_blocked || gone >= spec->settings[SENTRY_PATROL] ||
                     !has_floor_ahead(body, &space, heading));
}

/// In a notch it stands a while before each turn, or it would flicker from side to side.
static void patrol(Sentry *sentry, const EntitySpec *spec, const Game *game)
{
    const bool is_on_duty = sentry->phase == SENTRY_WATCHING && sentry->body.grounded;
    const bool is_at_end =
        advance(&sentry->body, spec, game, is_on_duty && sentry->pause_ticks == 0);
    if (!is_on_duty) {
        return;
    }
    if (sentry->pause_ticks > 0) {
        if (--sentry->pause_ticks == 0) {
            turn_round(sentry, spec);
        }
    } else if (!is_at_end) {
        count_down(&sentry->turn_ticks);
    } else if (sentry->turn_ticks > 0) {
        sentry->pause_ticks = NOTCH_PAUSE_TICKS;
    } else {
        turn_round(sentry, spec);
    }
}

static bool is_crushed(Sentry *sentry, const EntitySpec *spec, const Game *game)
{
    const Space space = game_space(game);
    if (patrols(spec)) {
        return !body_ride(&sentry->body, &space, TICK_SECONDS);
    }
    return rockfall_overlaps(game, body_box(&sentry->body));
}

/// Glass stops a bullet, so the most direct view may be no use where one in a mirror is. Returns
/// the first beam from `first` on that gives a clear shot, or else `first`.
static const Beam *clearest_view(const Game *game, Vec2 eye, const Beam *first)
{
    const Fan *sight = &game->sight;
    const Space space = game_space(game);
    const Vec2 player = game->player.body.position;
    for (const Beam *beam = first; beam < sight->beams.items + sight->beams.count; beam++) {
        const Vec2 to_image = vec2_sub(fan_image(sight, beam, player), eye);
        const double distance = vec2_length(to_image);
        if (distance > 0 && beam_touches_circle(sight, beam, player, PLAYER_RADIUS) &&
            !bullet_path(&space, eye, to_image, distance).is_stopped) {
            return beam;
        }
    }
    return first;
}

/// Returns the beam of Game.sight in which it sees the player, or NULL.
static const Beam *look_for_player(const Sentry *sentry, const EntitySpec *spec, Game *game)
{
    const FanQuery query = sentry_query(spec, sentry->body.position, sentry->aim);
    const Vec2 player = game->player.body.position;
    if (vec2_distance(player, query.origin) > query.range + 2 * PLAYER_RADIUS) {
        return NULL;
    }
    const Beam *first = light_look(game, query, player, PLAYER_RADIUS);
    const bool has_choice = first != NULL && game->sight.beams.count > 1;
    return has_choice ? clearest_view(game, query.origin, first) : first;
}

/// Aims ahead of a runner, so that running straight on is no defence. Bullets bounce as light does,
/// so it aims at what it sees: in a mirror, that is the image of the player and of their run.
static void take_aim(Sentry *sentry, const EntitySpec *spec, const Game *game, const Beam *beam)
{
    const Vec2 eye = sentry->body.position;
    const Vec2 seen = fan_image(&game->sight, beam, game->player.body.position);
    const Vec2 rightward = beam_unfold(beam, vec2(1, 0));
    sentry->target = seen;
    // The lead depends on the bullet's time of flight, and that on the lead, so it is refined.
    for (int round = 0; round < LEAD_ROUNDS; round++) {
        const double flight =
            vec2_distance(sentry->target, eye) / spec->settings[SENTRY_BULLET_SPEED];
        const double lead = game->player.body.velocity.x * real_min(flight, 1);
        sentry->target = vec2_add(seen, vec2_scale(rightward, lead));
    }
    // A dash straight at it must not make it turn round and fire the other way.
    if (vec2_dot(vec2_sub(sentry->target, eye), rightward) *
            vec2_dot(vec2_sub(seen, eye), rightward) <
        0) {
        sentry->target = seen;
    }
}

static void enter(Sentry *sentry, SentryPhase phase, double seconds)
{
    sentry->phase = phase;
    sentry->phase_ticks = tuning_ticks(seconds);
}

/// It watches until it sees the player, warns, fires at where it last aimed, reloads, and watches
/// again.
static void watch(Sentry *sentry, const EntitySpec *spec, Game *game)
{
    const double *settings = spec->settings;
    const Vec2 position = sentry->body.position;
    const bool looks = sentry->phase == SENTRY_WATCHING || sentry->phase == SENTRY_WARNING;
    const Beam *sight = looks ? look_for_player(sentry, spec, game) : NULL;
    if (sight != NULL) {
        take_aim(sentry, spec, game, sight);
    }
    if (sentry->phase == SENTRY_WATCHING) {
        if (sight != NULL) {
            enter(sentry, SENTRY_WARNING, settings[SENTRY_WARN]);
            game_report(game, EVENT_ALERT, position);
        }
    } else if (--sentry->phase_ticks <= 0 && sentry->phase == SENTRY_WARNING) {
        const Vec2 direction = trig_direction(trig_angle(vec2_sub(sentry->target, position)));
        bullets_fire(game, position, vec2_scale(direction, settings[SENTRY_BULLET_SPEED]));
        enter(sentry, SENTRY_RELOADING, settings[SENTRY_RELOAD]);
    } else if (sentry->phase_ticks <= 0) {
        enter(sentry, SENTRY_WATCHING, 0);
    }
}

static void sentry_step(Entity *entity, const EntitySpec *spec, Game *game)
{
    Sentry *sentry = &entity->sentry;
    if (sentry->is_gone) {
        return;
    }
    if (is_crushed(sentry, spec, game)) {
        sentry->is_gone = true;
        game_report(game, EVENT_CRUSH, sentry->body.position);
        return;
    }
    if (patrols(spec)) {
        patrol(sentry, spec, game);
    }
    count_down(&sentry->wary_ticks);
    sentry->sweep_ticks += sentry->phase == SENTRY_WATCHING && spec->settings[SENTRY_SWEEP] > 0;
    sentry->aim = aim_now(sentry, spec);
    watch(sentry, spec, game);
    if (vec2_distance(game->player.body.position, sentry->body.position) <
        SENTRY_RADIUS + PLAYER_RADIUS) {
        game_hurt_player(game);
    }
}

static LightKinds sentry_responds_to(const Entity *entity, const Tuning *tuning)
{
    const Sentry *sentry = &entity->sentry;
    const bool flinches = sentry->wary_ticks == 0 && tuning->dazzle_time > 0;
    return sentry->is_gone ? 0 : LIGHT_BURST | LIGHT_BEACON | (flinches ? LIGHT_SHOT : 0U);
}

static void sentry_lit(Entity *entity, const EntitySpec *spec, Game *game, LightKind kind)
{
    (void)spec;
    Sentry *sentry = &entity->sentry;
    if (kind != LIGHT_SHOT) {
        sentry->is_gone = true;
        game_report(game, EVENT_BURN, sentry->body.position);
        return;
    }
    enter(sentry, SENTRY_DAZZLED, game->tuning.dazzle_time);
    sentry->wary_ticks = sentry->phase_ticks + tuning_ticks(game->tuning.dazzle_rest_time);
    game_report(game, EVENT_DAZZLE, sentry->body.position);
}

static Mover sentry_place(const Entity *entity, const EntitySpec *spec)
{
    (void)spec;
    return (Mover){.box = body_box(&entity->sentry.body)};
}

static int sentry_keep(const Entity *entity, const Game *game)
{
    (void)game;
    return entity->sentry.is_gone;
}

static Hash sentry_hash(Hash hash, const Entity *entity)
{
    const Sentry *sentry = &entity->sentry;
    hash = hash_real(hash_vec2(body_hash(hash, &sentry->body), sentry->target), sentry->aim);
    return HASH_INTS(hash, (int)sentry->phase, sentry->phase_ticks, sentry->sweep_ticks,
                     sentry->turn_ticks, sentry->pause_ticks, sentry->wary_ticks, sentry->is_gone);
}

static void sentry_interpolate(Entity *entity, const Entity *before, double lag)
{
    Sentry *sentry = &entity->sentry;
    sentry->body.position = vec2_lerp(sentry->body.position, before->sentry.body.position, lag);
    sentry->aim = interpolation_aim(sentry->aim, before->sentry.aim, lag);
    if (sentry->phase == before->sentry.phase) {
        sentry->target = vec2_lerp(sentry->target, before->sentry.target, lag);
    }
}

const EntityType ENTITY_SENTRY = {
    .name = "sentry",
    .help = "Watches, warns and fires. Rock, bursts and beacons destroy it",
    .fields = FIELDS,
    .field_count = COUNT_OF(FIELDS),
    .check = entity_check_in_open,
    .start = sentry_start,
    .step = sentry_step,
    .place = sentry_place,
    .radius = SENTRY_RADIUS,
    .responds_to = sentry_responds_to,
    .lit = sentry_lit,
    .keep = sentry_keep,
    .hash = sentry_hash,
    .interpolate = sentry_interpolate,
};

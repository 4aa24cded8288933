// The moving platform, which may wait for a rider, and goes to fetch one who is stranded.
#include "base/trig.h"
#include "game/game.h"

/// Half a tile a tick, so that a body is never passed over, nor pushed out of the wrong side.
#define TOP_SPEED 30

/// A player this near the far end of the rail calls a waiting platform over.
#define CALL_DISTANCE 7
/// However wide the platform, a call works from at least this far past its side.
#define CALL_MARGIN 3

// clang-format off
static const Field FIELDS[] = {
    WHOLE_SETTING(PLATFORM_WIDTH, "width", 3, 1, 32, "Tiles from its own to the right"),
    SETTING(PLATFORM_DX, "dx", 0, -256, 256, "How far to the right its rail goes"),
    SETTING(PLATFORM_DY, "dy", 0, -256, 256, "How far down its rail goes"),
    SETTING(PLATFORM_PERIOD, "period", 5, 0.5, 120, "Seconds there and back"),
    SETTING(PLATFORM_OFFSET, "offset", 0, 0, 1, "The share of a round trip already done at the start"),
    SETTING(PLATFORM_WAIT, "wait", 0, 0, 10, "Seconds of standing on it that start each round trip; at 0 it never waits"),
};
// clang-format on

Segment platform_rail(const EntitySpec *spec)
{
    const double *settings = spec->settings;
    const Vec2 from = {spec->cell.x + settings[PLATFORM_WIDTH] / 2,
                       spec->cell.y + PLATFORM_THICKNESS / 2};
    return (Segment){from, vec2_add(from, vec2(settings[PLATFORM_DX], settings[PLATFORM_DY]))};
}

/// It eases in and out, which gives time to step on and off at each end.
static Vec2 position_at(const EntitySpec *spec, int trip_ticks)
{
    const double cycle = (double)trip_ticks / tuning_ticks(spec->settings[PLATFORM_PERIOD]) +
                         spec->settings[PLATFORM_OFFSET];
    const Segment rail = platform_rail(spec);
    return vec2_lerp(rail.from, rail.to, (1 - trig_direction(360 * cycle).x) / 2);
}

Vec2 platform_half_size(const EntitySpec *spec)
{
    return vec2(spec->settings[PLATFORM_WIDTH] / 2, PLATFORM_THICKNESS / 2);
}

static const char *platform_check(const EntitySpec *spec, const Level *level)
{
    const Segment rail = platform_rail(spec);
    // The easing is a cosine, whose top speed is π times the rail's length over the period.
    if (TRIG_PI * vec2_distance(rail.to, rail.from) > TOP_SPEED * spec->settings[PLATFORM_PERIOD]) {
        return "would pass 30 tiles a second: give it a longer period";
    }
    return entity_check_clear_of_start(box_around(position_at(spec, 0), platform_half_size(spec)),
                                       level);
}

static void platform_start(Entity *entity, const EntitySpec *spec, Game *game)
{
    (void)game;
    entity->platform.position = position_at(spec, 0);
}

static Mover platform_place(const Entity *entity, const EntitySpec *spec)
{
    return (Mover){.box = box_around(entity->platform.position, platform_half_size(spec)),
                   .move = vec2_scale(entity->platform.velocity, TICK_SECONDS)};
}

/// A toe on the deck does not start the wait.
static bool is_boarded(Box deck, const Body *player)
{
    const Vec2 feet = {player->position.x, body_box(player).max.y};
    return player->grounded && box_overlaps(deck, box_around(feet, vec2(0, 4 * PHYSICS_SKIN)));
}

/// A body that stands on both the terrain and a platform stays with the terrain. So the platform
/// waits, or it would slide out from under the player.
static bool has_foot_on_terrain(const Game *game)
{
    const Space fixed = {.terrain = game_space(game).terrain};
    return body_stands_on(&game->player.body, &fixed, game->player.body.mask);
}

static bool is_called_from(const EntitySpec *spec, Vec2 end, Vec2 player)
{
    const Vec2 dock = position_at(spec, 0);
    const double reach = real_max(CALL_DISTANCE, platform_half_size(spec).x + CALL_MARGIN);
    const double to_dock = vec2_distance(player, dock);
    return vec2_distance(end, dock) > PHYSICS_SKIN &&
           vec2_distance(player, end) < real_min(to_dock, reach);
}

/// A waiting platform goes to fetch a player at the far end, who would otherwise be stranded. With
/// an offset it rests in mid-rail, so either end may be the far one.
static bool is_at_far_end(const EntitySpec *spec, const Body *player)
{
    const Segment rail = platform_rail(spec);
    return is_called_from(spec, rail.from, player->position) ||
           is_called_from(spec, rail.to, player->position);
}

static void platform_step(Entity *entity, const EntitySpec *spec, Game *game)
{
    Platform *platform = &entity->platform;
    const Body *player = &game->player.body;
    const double wait = spec->settings[PLATFORM_WAIT];
    // One that waits stays docked until it is called, or has been stood on for long enough.
    const bool is_docked = platform->trip_ticks == 0 && wait > 0 && !is_at_far_end(spec, player);
    const bool is_waiting = is_docked && is_boarded(entity_box(entity, spec), player);
    platform->boarded_ticks = is_waiting ? platform->boarded_ticks + 1 : 0;
    if (!is_docked ||
        (platform->boarded_ticks > tuning_ticks(wait) && !has_foot_on_terrain(game))) {
        platform->trip_ticks =
            (platform->trip_ticks + 1) % tuning_ticks(spec->settings[PLATFORM_PERIOD]);
    }
    const Vec2 next = position_at(spec, platform->trip_ticks);
    platform->velocity = vec2_scale(vec2_sub(next, platform->position), TICKS_PER_SECOND);
    platform->position = next;
}

static Hash platform_hash(Hash hash, const Entity *entity)
{
    const Platform *platform = &entity->platform;
    hash = hash_vec2(hash_vec2(hash, platform->position), platform->velocity);
    return HASH_INTS(hash, platform->trip_ticks, platform->boarded_ticks);
}

static void platform_interpolate(Entity *entity, const Entity *before, double lag)
{
    entity->platform.position =
        vec2_lerp(entity->platform.position, before->platform.position, lag);
}

const EntityType ENTITY_PLATFORM = {
    .name = "platform",
    .help = "Glides to and fro, carries whoever stands on it, and casts a shadow",
    .fields = FIELDS,
    .field_count = COUNT_OF(FIELDS),
    .turn = TURN_SOLID,
    .check = platform_check,
    .start = platform_start,
    .step = platform_step,
    .place = platform_place,
    .hash = platform_hash,
    .interpolate = platform_interpolate,
};

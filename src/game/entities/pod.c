// The pod: its fuse and its burst.
#include "fan/hit.h"
#include "game/changes.h"

static const Field FIELDS[] = {
    SETTING(POD_RADIUS, "radius", 4, 1, 16, "How far its burst reaches"),
};

FanQuery pod_query(const EntitySpec *spec)
{
    return (FanQuery){cell_centre(spec->cell), 0, 360, spec->settings[POD_RADIUS],
                      LIGHT_MAX_BOUNCES};
}

static void pod_start(Entity *entity, const EntitySpec *spec, Game *game)
{
    const bool is_buried = tile_blocks(terrain_tile(&game->terrain, spec->cell));
    entity->pod.phase = entity->kept || is_buried ? POD_GONE : POD_RESTING;
    // Only a game with pods needs this room, and it must have it before any tick does.
    for (int i = 0; i < POD_BURSTS_KEPT; i++) {
        fan_reserve(&game->bursts.fans[i]);
    }
}

static void burst(Pod *pod, const EntitySpec *spec, Game *game)
{
    Fan *fan = &game->bursts.fans[game->bursts.count++ % POD_BURSTS_KEPT];
    *pod = (Pod){POD_GONE, game->tick};
    light_clip(game, fan, pod_query(spec));
    game_report(game, EVENT_BURST, fan->query.origin);
    entities_shine(game, fan, LIGHT_BURST);
    breakage_mark(game, fan, STRENGTH_HARD);
    if (fan_touches_circle(fan, game->player.body.position, PLAYER_RADIUS) ||
        light_passes_cover(game, fan->query)) {
        game_hurt_player(game);
    }
}

/// Falling rock bursts a pod at once. It would otherwise swell inside the rock, where no light gets
/// out.
static void pod_step(Entity *entity, const EntitySpec *spec, Game *game)
{
    Pod *pod = &entity->pod;
    const Box box = box_grown(entity_box(entity, spec), POD_BODY_RADIUS);
    if ((pod->phase == POD_SWELLING && game->tick >= pod->burst_tick) ||
        (pod->phase != POD_GONE && rockfall_overlaps(game, box))) {
        burst(pod, spec, game);
    }
}

static LightKinds pod_responds_to(const Entity *entity, const Tuning *tuning)
{
    (void)tuning;
    return entity->pod.phase == POD_RESTING ? LIGHT_SHOT | LIGHT_BURST | LIGHT_BEACON : 0;
}

static void pod_lit(Entity *entity, const EntitySpec *spec, Game *game, LightKind kind)
{
    (void)kind;
    game->fuse_end_tick = game->tick + POD_SWELL_TICKS;
    entity->pod = (Pod){POD_SWELLING, game->fuse_end_tick};
    game_report(game, EVENT_SWELL, cell_centre(spec->cell));
}

/// A checkpoint keeps the terrain as it was when all was last still. A pod that has burst since
/// must come back with the tiles that it broke, or nothing might be left to break them.
static int pod_keep(const Entity *entity, const Game *game)
{
    return entity->pod.phase == POD_GONE && entity->pod.burst_tick <= game->settled_tick;
}

static Hash pod_hash(Hash hash, const Entity *entity)
{
    return HASH_INTS(hash, (int)entity->pod.phase, entity->pod.burst_tick);
}

const EntityType ENTITY_POD = {
    .name = "pod",
    .help = "Bursts when light or falling rock touches it, which kills and breaks all in sight",
    .fields = FIELDS,
    .field_count = COUNT_OF(FIELDS),
    .turn = TURN_LIGHT,
    .check = entity_check_in_open,
    .start = pod_start,
    .step = pod_step,
    .radius = POD_BODY_RADIUS,
    .responds_to = pod_responds_to,
    .lit = pod_lit,
    .keep = pod_keep,
    .hash = pod_hash,
};

#include "audio/ear.h"

#include <assert.h>

#include "fan/hit.h"

// Lengths are in tiles.
#define NEAR 5.0 // Full volume up to here.
#define FAR 26.0 // Silent from here, which is well out of view.
#define PAN_DISTANCE 14.0
#define STRIDE 1.9        // From one footstep to the next.
#define BEACON_REACH 20.0 // Most hang from a roof, well above the player.
#define GLASS_REACH 16.0  // Glass that is farther off would be lost under the shot's own sound.
#define PANE_RADIUS 0.45  // Just inside its tile, so that light on a wall beside it does not count.

// A threat within this many tiles is a danger. A pod's distance counts from the rim of its burst.
#define SENTRY_DANGER 18.0
#define BULLET_DANGER 6.0
#define POD_DANGER 3.0
#define ROCK_DANGER 4.0

#define MAX_PAN 0.7
#define CARRIED_GAIN 0.45
#define SOFTEST_LANDING 0.3
#define LIGHTEST_ROCK_GAIN 0.65
#define LOUDEST_SKID_SPEED 20.0
#define TIRED_GAIN 0.55 // Of a sound that repeats at once. It recovers over FRESH_TICKS.

enum {
    FRESH_TICKS = 30,
    MAX_REST_TICKS = 600,
    /// The music's layer for danger lasts this long after a threat, so that it does not come and go
    /// with each gap in a fight.
    DANGER_TICKS = 2 * TICKS_PER_SECOND,
};

typedef struct RockSize {
    int least, most; ///< Tiles. A piece is the louder the nearer it is to the most.
    Sound loose, land;
} RockSize;

static const RockSize ROCK_SIZES[] = {
    {1, 5, SOUND_STONE_LOOSE, SOUND_STONE_LAND},
    {6, 29, SOUND_ROCK_LOOSE, SOUND_ROCK_LAND},
    {30, 100, SOUND_CRAG_LOOSE, SOUND_CRAG_LAND},
};

/// The usual sound of each event. event_sound has the exceptions, and those of shots and rock.
static const Sound EVENT_SOUNDS[EVENT_KIND_COUNT] = {
    [EVENT_JUMP] = SOUND_JUMP,
    [EVENT_WALL_JUMP] = SOUND_WALL_JUMP,
    [EVENT_LAND] = SOUND_LAND,
    [EVENT_DASH] = SOUND_DASH,
    [EVENT_BREAK] = SOUND_BREAK,
    [EVENT_CRYSTAL] = SOUND_CRYSTAL,
    [EVENT_CHECKPOINT] = SOUND_CHECKPOINT,
    [EVENT_DEATH] = SOUND_DEATH,
    [EVENT_RESPAWN] = SOUND_RESPAWN,
    [EVENT_WIN] = SOUND_WIN,
    [EVENT_RECOIL] = SOUND_RECOIL,
    [EVENT_ALERT] = SOUND_ALERT,
    [EVENT_FIRE] = SOUND_FIRE,
    [EVENT_BULLET_HIT] = SOUND_BULLET_HIT,
    [EVENT_BULLET_WIPED] = SOUND_BULLET_WIPED,
    [EVENT_RICOCHET] = SOUND_RICOCHET,
    [EVENT_LAMP] = SOUND_LAMP,
    [EVENT_DOOR] = SOUND_DOOR,
    [EVENT_EMBER] = SOUND_EMBER,
    [EVENT_CRUSH] = SOUND_CRUSH,
    [EVENT_DAZZLE] = SOUND_DAZZLE,
    [EVENT_BURN] = SOUND_BURN,
    [EVENT_SWELL] = SOUND_SWELL,
    [EVENT_BURST] = SOUND_BURST,
    [EVENT_WOUND] = SOUND_EYE_WOUND,
    [EVENT_SHUTTER] = SOUND_SHUTTER,
};

/// The spread changes by a factor each tick, so notches at equal ratios pass at an even pace.
static int spread_notch(double spread)
{
    const double share =
        log(spread / LANTERN_MIN_SPREAD) / log(LANTERN_MAX_SPREAD / LANTERN_MIN_SPREAD);
    return (int)lround(share * (SOUNDS[SOUND_SPREAD].takes - 1));
}

typedef struct EyeCount {
    int all, living, open, staring;
} EyeCount;

static EyeCount count_eyes(const Game *game)
{
    EyeCount count = {0};
    for (int i = 0; i < game->entities.count; i++) {
        const EntitySpec *spec = &game->level->entities.items[i];
        if (spec->type == &ENTITY_EYE) {
            const Eye *eye = &game->entities.items[i].eye;
            count.all++;
            count.living += !eye_is_out(eye, spec);
            count.open += eye_gazes(eye, spec);
            count.staring += eye->stare_ticks > 0;
        }
    }
    return count;
}

LoopKind ear_choose_music(const Game *game)
{
    const EyeCount eyes = count_eyes(game);
    if (eyes.all > 0) {
        return eyes.living > 0 ? LOOP_EYE : LOOP_DAWN;
    }
    assert(game->level->chapter >= 1 && game->level->chapter <= LEVEL_CHAPTERS);
    return (LoopKind)(LOOP_CHAPTER + game->level->chapter - 1);
}

Ear ear_create(const Game *game)
{
    Ear ear = {.spread_notch = spread_notch(game->lantern.spread),
               .open_eyes = count_eyes(game).open};
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        ear.ticks_since[sound] = MAX_REST_TICKS;
    }
    return ear;
}

static const RockSize *rock_size(int mass)
{
    int size = 0;
    while (size + 1 < COUNT_OF(ROCK_SIZES) && mass > ROCK_SIZES[size].most) {
        size++;
    }
    return &ROCK_SIZES[size];
}

/// A shot's sound tells what it can do: break hard rock, or wipe out bullets.
static Sound shot_sound(const Game *game)
{
    if (game->lantern.spread <= game->tuning.hard_spread) {
        return SOUND_SHOT_NARROW;
    }
    return game->lantern.spread >= game->tuning.wipe_spread ? SOUND_SHOT_WIDE : SOUND_SHOT;
}

static Sound event_sound(const Event *event, const Game *game)
{
    const Sound usual = EVENT_SOUNDS[event->kind];
    switch (event->kind) {
    case EVENT_SHOT:
        return shot_sound(game);
    case EVENT_BREAK:
        return TILES[event->tile].strength == STRENGTH_HARD ? SOUND_BREAK_HARD : usual;
    case EVENT_ROCK_LOOSE:
        return rock_size(event->mass)->loose;
    case EVENT_ROCK_LAND:
        return rock_size(event->mass)->land;
    case EVENT_LAMP: // Only a shot or a beacon can light one.
        return game_count_events(game, EVENT_SHOT) == 0 ? SOUND_LAMP_SUNLIT : usual;
    case EVENT_ALERT:
        return count_eyes(game).staring > 0 ? SOUND_EYE_STARE : usual;
    case EVENT_WOUND:
        return ear_choose_music(game) == LOOP_DAWN ? SOUND_EYE_OUT : usual;
    default:
        return usual;
    }
}

static double event_gain(const Event *event, const Game *game)
{
    if (event->kind == EVENT_LAND) {
        return real_clamp(event->vector.y / game->tuning.max_fall_speed, SOFTEST_LANDING, 1);
    }
    if (event->kind == EVENT_ROCK_LOOSE || event->kind == EVENT_ROCK_LAND) {
        const RockSize *size = rock_size(event->mass);
        const double share = (double)(event->mass - size->least) / (size->most - size->least);
        return real_lerp(LIGHTEST_ROCK_GAIN, 1, real_clamp(share, 0, 1));
    }
    return 1;
}

static double distance_to(const Game *game, Vec2 position)
{
    return vec2_distance(position, game->player.body.position);
}

/// Of the causes that share a sound, the loudest is kept.
static void hear_at(Cues *cues, const Game *game, Sound sound, Vec2 position, double gain)
{
    const double nearness = real_clamp((FAR - distance_to(game, position)) / (FAR - NEAR), 0, 1);
    gain *= real_max(nearness * nearness, SOUNDS[sound].carries ? CARRIED_GAIN : 0);
    if (gain > cues->sounds[sound].gain) {
        const double side = (position.x - game->player.body.position.x) / PAN_DISTANCE;
        cues->sounds[sound] = (Cue){.gain = gain, .pan = MAX_PAN * real_clamp(side, -1, 1)};
    }
}

static void hear_mirrors(Cues *cues, const Game *game)
{
    const Fan *shot = &game->shot;
    for (int i = 1; i < shot->beams.count; i++) {
        // The beams come in order of their bounces.
        const bool rebounds = shot->beams.items[shot->beams.count - 1].bounces > 1;
        const Beam *beam = &shot->beams.items[i];
        const Vec2 mirror =
            vec2_add(beam->origin, vec2_lerp(beam->start.from, beam->start.to, 0.5));
        hear_at(cues, game, rebounds ? SOUND_GLANCES : SOUND_GLANCE, mirror, 1);
    }
}

/// Light keeps no record of the glass that it passes, so each pane nearby is tried.
static void hear_glass(Cues *cues, const Game *game)
{
    const Cell player = cell_at(game->player.body.position);
    const int reach = real_ceil(real_min(game->shot.query.range + 1, GLASS_REACH));
    for (int dy = -reach; dy <= reach; dy++) {
        for (int dx = -reach; dx <= reach; dx++) {
            const Cell cell = {player.x + dx, player.y + dy};
            if (terrain_tile(&game->terrain, cell) == TILE_GLASS &&
                fan_touches_circle(&game->shot, cell_centre(cell), PANE_RADIUS)) {
                hear_at(cues, game, SOUND_GLASS, cell_centre(cell), 1);
            }
        }
    }
}

static void hear_eye(const Ear *ear, Cues *cues, const Game *game, int index)
{
    const EntitySpec *spec = &game->level->entities.items[index];
    const Eye *eye = &game->entities.items[index].eye;
    if (eye_gazes(eye, spec) && count_eyes(game).open > ear->open_eyes) {
        hear_at(cues, game, SOUND_EYE_WAKE, cell_centre(spec->cell), 1);
    }
    if (eye->scorch_ticks == 1) {
        hear_at(cues, game, SOUND_EYE_SCORCH, cell_centre(spec->cell), 1);
    }
    // The gaze is loudest just as it kills.
    const double stare = eye->stare_ticks * TICK_SECONDS / spec->settings[EYE_WARN];
    double *gaze = &cues->ambience.gains[LOOP_GAZE];
    *gaze = real_clamp(stare, *gaze, 1);
}

static void hear_entities(const Ear *ear, Cues *cues, const Game *game)
{
    for (int i = 0; i < game->entities.count; i++) {
        const EntitySpec *spec = &game->level->entities.items[i];
        if (spec->type == &ENTITY_EYE) {
            hear_eye(ear, cues, game, i);
        } else if (spec->type == &ENTITY_BEACON) {
            const double nearness = 1 - distance_to(game, cell_centre(spec->cell)) / BEACON_REACH;
            double *hum = &cues->ambience.gains[LOOP_BEACON];
            *hum = real_max(*hum, nearness);
        }
    }
}

static bool entity_threatens(const Game *game, int index)
{
    const EntitySpec *spec = &game->level->entities.items[index];
    const Entity *entity = &game->entities.items[index];
    if (spec->type == &ENTITY_SENTRY) {
        const Sentry *sentry = &entity->sentry;
        const bool fights = sentry->phase == SENTRY_WARNING || sentry->phase == SENTRY_RELOADING;
        return fights && !sentry->is_gone &&
               distance_to(game, sentry->body.position) < SENTRY_DANGER;
    }
    if (spec->type == &ENTITY_POD) {
        return entity->pod.phase == POD_SWELLING &&
               distance_to(game, cell_centre(spec->cell)) < spec->settings[POD_RADIUS] + POD_DANGER;
    }
    return spec->type == &ENTITY_EYE && entity->eye.stare_ticks > 0;
}

static bool is_threatened(const Game *game)
{
    bool found = false;
    for (int i = 0; i < game->entities.count && !found; i++) {
        found = entity_threatens(game, i);
    }
    for (int i = 0; i < game->bullets.count && !found; i++) {
        found = distance_to(game, game->bullets.items[i].position) < BULLET_DANGER;
    }
    for (int i = 0; i < game->slabs.count && !found; i++) {
        found = distance_to(game, box_centre(slab_box(&game->slabs.items[i]))) < ROCK_DANGER;
    }
    return found;
}

/// A death or the goal ends the danger at once.
static void hear_danger(Ear *ear, Cues *cues, const Game *game)
{
    if (!game_is_in_play(game)) {
        ear->danger_ticks = 0;
    } else if (is_threatened(game)) {
        ear->danger_ticks = DANGER_TICKS;
    } else {
        count_down(&ear->danger_ticks);
    }
    cues->ambience.is_in_danger = ear->danger_ticks > 0;
}

static void hear_player(Ear *ear, Cues *cues, const Player *player)
{
    double *gains = cues->ambience.gains;
    gains[LOOP_SLIDE] = player->state == PLAYER_HANG && player->body.velocity.y > 0;
    if (player->state == PLAYER_SLIDE) {
        gains[LOOP_SKID] = real_min(fabs(player->body.velocity.x) / LOUDEST_SKID_SPEED, 1);
    }
    if (player->state != PLAYER_MOVE) {
        ear->stride = STRIDE / 2;
        return;
    }
    ear->stride += fabs(player->body.velocity.x) * TICK_SECONDS;
    if (ear->stride >= STRIDE) {
        ear->stride -= STRIDE;
        cues->sounds[SOUND_STEP].gain = random_between(&ear->random, 0.7, 1);
    }
}

static void hear_lantern(Ear *ear, Cues *cues, const Lantern *lantern)
{
    const bool is_aiming = lantern_is_aiming(lantern);
    const int notch = spread_notch(lantern->spread);
    cues->ambience.gains[LOOP_HUM] = lantern->slows_time;
    cues->sounds[SOUND_AIM].gain = is_aiming && !ear->was_aiming;
    // A restart resets the spread, which is no turn of the dial.
    cues->sounds[SOUND_SPREAD].gain =
        notch != ear->spread_notch && cues->sounds[SOUND_RESPAWN].gain == 0;
    ear->was_aiming = is_aiming;
    ear->spread_notch = notch;
}

/// Never the same take twice running, if there is another.
static int choose_take(Ear *ear, Sound sound)
{
    const int takes = SOUNDS[sound].takes;
    if (sound == SOUND_SPREAD) {
        return ear->spread_notch;
    }
    const int skipped = random_below(&ear->random, int_max(takes - 1, 1));
    return (ear->last_take[sound] + 1 + skipped) % takes;
}

/// Keeps a sound that comes often from tiring the listener, or from piling up.
static void vary(Ear *ear, Cue *cue, Sound sound)
{
    const int since = ear->ticks_since[sound] + 1;
    if (cue->gain == 0 || since < SOUNDS[sound].rest_ticks) {
        cue->gain = 0;
        ear->ticks_since[sound] = int_min(since, MAX_REST_TICKS);
        return;
    }
    cue->gain *= real_lerp(TIRED_GAIN, 1, real_min((double)since / FRESH_TICKS, 1));
    cue->take = choose_take(ear, sound);
    ear->last_take[sound] = cue->take;
    ear->ticks_since[sound] = 0;
}

Cues ear_listen(Ear *ear, const Game *game)
{
    Cues cues = {0};
    for (int i = 0; i < game->events.count; i++) {
        const Event *event = &game->events.items[i];
        hear_at(&cues, game, event_sound(event, game), event->position, event_gain(event, game));
        if (event->kind == EVENT_SHOT) {
            hear_mirrors(&cues, game);
            hear_glass(&cues, game);
        }
    }
    if (game_is_in_play(game)) {
        hear_player(ear, &cues, &game->player);
        hear_lantern(ear, &cues, &game->lantern);
        hear_entities(ear, &cues, game);
    }
    ear->open_eyes = count_eyes(game).open;
    hear_danger(ear, &cues, game);
    for (Sound sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        vary(ear, &cues.sounds[sound], sound);
    }
    return cues;
}

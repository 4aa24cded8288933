#include "audio/ear.h"

// Lengths are in tiles.
#define NEAR 5.0 // Full volume up to here.
#define FAR 26.0 // Silent from here, which is well out of view.
#define PAN_DISTANCE 14.0
#define STRIDE 1.9

#define MAX_PAN 0.7
#define CARRIED_GAIN 0.45
#define SOFTEST_LANDING 0.3
#define LOUDEST_SKID_SPEED 20.0
#define TIRED_GAIN 0.55 // Of a sound that repeats at once. It recovers over FRESH_TICKS.

enum {
    FRESH_TICKS = 30,
    MAX_REST_TICKS = 600,
};

static const Sound EVENT_SOUNDS[EVENT_KIND_COUNT] = {
    [EVENT_JUMP] = SOUND_JUMP,
    [EVENT_WALL_JUMP] = SOUND_WALL_JUMP,
    [EVENT_LAND] = SOUND_LAND,
    [EVENT_DASH] = SOUND_DASH,
    [EVENT_SHOT] = SOUND_SHOT,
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
    [EVENT_ROCK_LOOSE] = SOUND_ROCK_LOOSE,
    [EVENT_ROCK_LAND] = SOUND_ROCK_LAND,
    [EVENT_CRUSH] = SOUND_CRUSH,
    [EVENT_DAZZLE] = SOUND_DAZZLE,
    [EVENT_BURN] = SOUND_BURN,
    [EVENT_SWELL] = SOUND_SWELL,
    [EVENT_BURST] = SOUND_BURST,
    [EVENT_WOUND] = SOUND_WOUND,
    [EVENT_SHUTTER] = SOUND_SHUTTER,
};

/// The spread changes by a factor each tick, so notches at equal ratios pass at an even pace.
static int spread_notch(double spread)
{
    const double share =
        log(spread / LANTERN_MIN_SPREAD) / log(LANTERN_MAX_SPREAD / LANTERN_MIN_SPREAD);
    return (int)lround(share * (SOUNDS[SOUND_SPREAD].takes - 1));
}

Ear ear_create(const Game *game)
{
    Ear ear = {.spread_notch = spread_notch(game->lantern.spread)};
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        ear.ticks_since[sound] = MAX_REST_TICKS;
    }
    return ear;
}

/// A shot's sound tells what it can do: break hard rock, or wipe out bullets.
static Sound event_sound(const Event *event, const Game *game)
{
    const Tuning *tuning = &game->tuning;
    if (event->kind == EVENT_SHOT && game->lantern.spread <= tuning->hard_spread) {
        return SOUND_SHOT_NARROW;
    }
    if (event->kind == EVENT_SHOT && game->lantern.spread >= tuning->wipe_spread) {
        return SOUND_SHOT_WIDE;
    }
    if (event->kind == EVENT_BREAK && TILES[event->tile].strength == STRENGTH_HARD) {
        return SOUND_BREAK_HARD;
    }
    return EVENT_SOUNDS[event->kind];
}

/// Of the events that share a sound, the loudest is kept.
static void hear_event(Cues *cues, const Event *event, const Game *game)
{
    const Sound sound = event_sound(event, game);
    const Body *body = &game->player.body;
    const Vec2 offset = vec2_sub(event->position, body->position);
    const double nearness = real_clamp((FAR - vec2_length(offset)) / (FAR - NEAR), 0, 1);
    double gain = real_max(nearness * nearness, SOUNDS[sound].carries ? CARRIED_GAIN : 0);
    if (event->kind == EVENT_LAND) {
        const double speed = event->vector.y / game->tuning.max_fall_speed;
        gain *= real_clamp(speed, SOFTEST_LANDING, 1);
    }
    if (gain > cues->sounds[sound].gain) {
        const double side = real_clamp(offset.x / PAN_DISTANCE, -1, 1);
        cues->sounds[sound] = (Cue){.gain = gain, .pan = MAX_PAN * side};
    }
}

static void hear_player(Ear *ear, Cues *cues, const Player *player)
{
    cues->is_sliding = player->state == PLAYER_HANG && player->body.velocity.y > 0;
    if (player->state == PLAYER_SLIDE) {
        cues->skid = real_min(fabs(player->body.velocity.x) / LOUDEST_SKID_SPEED, 1);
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
    cues->is_slowed = lantern->slows_time;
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
        hear_event(&cues, &game->events.items[i], game);
    }
    if (game_is_in_play(game)) {
        hear_player(ear, &cues, &game->player);
        hear_lantern(ear, &cues, &game->lantern);
    }
    for (Sound sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        vary(ear, &cues.sounds[sound], sound);
    }
    return cues;
}

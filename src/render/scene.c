#include "render/scene.h"

#include "base/trig.h"
#include "game/entities/scenery.h"
#include "game/interpolation.h"

// ---- The player between two ticks ----

#define MAX_SMOOTH_MOVE 1.5
#define AIMING_STEP 0.25
#define LIGHT_STEP 0.1
#define WIPE_TICKS 8

Pose pose_create(const Game *game)
{
    const bool is_playing = game_is_in_play(game);
    return (Pose){
        .position = game->player.body.position,
        .aim = game->lantern.aim,
        .spread = game->lantern.spread,
        .aiming = game->lantern.held_ticks > 0,
        .light = is_playing,
        .presence = is_playing,
    };
}

bool pose_has_returned(const Game *game)
{
    return game_count_events(game, EVENT_RESPAWN) > 0;
}

Pose pose_next(Pose last, const Game *game)
{
    const bool is_returning = game->dead_ticks > 0 && game->dead_ticks <= WIPE_TICKS;
    Pose pose = pose_create(game);
    pose.aiming = real_approach(last.aiming, pose.aiming, AIMING_STEP);
    pose.light = real_approach(last.light, pose.light, LIGHT_STEP);
    pose.presence = real_approach(last.presence, pose.presence, LIGHT_STEP);
    pose.wipe = real_approach(last.wipe, is_returning, 1.0 / WIPE_TICKS);
    return pose;
}

Pose pose_between(Pose from, Pose to, double fraction)
{
    Pose pose = to;
    if (vec2_distance(to.position, from.position) <= MAX_SMOOTH_MOVE) {
        pose.position = vec2_lerp(from.position, to.position, fraction);
    }
    // Worked back from `to`, so that a fraction of 1 gives exactly the fan that would hit.
    pose.aim = interpolation_aim(to.aim, from.aim, 1 - fraction);
    pose.spread = real_lerp(to.spread, from.spread, 1 - fraction);
    pose.aiming = real_lerp(from.aiming, to.aiming, fraction);
    pose.light = real_lerp(from.light, to.light, fraction);
    pose.presence = real_lerp(from.presence, to.presence, fraction);
    pose.wipe = real_lerp(from.wipe, to.wipe, fraction);
    return pose;
}

Pose pose_steadied(Pose pose, const Game *game)
{
    pose.wipe = 0;
    pose.light = game->won ? pose.light : 1;
    return pose;
}

// ---- Hints ----

#define FADE_SECONDS 0.2

static void fade(HintFades *fades, const Game *game, Vec2 reader, double step)
{
    for (int i = 0; i < game->level->entities.count; i++) {
        const bool shows = !game->won && hint_reaches(&game->level->entities.items[i], reader);
        fades->opacities[i] = real_approach(fades->opacities[i], shows ? 1 : 0, step);
    }
}

void hint_fades_begin(HintFades *fades, const Game *game, Vec2 reader)
{
    fade(fades, game, reader, 1);
}

void hint_fades_tick(HintFades *fades, const Game *game)
{
    fade(fades, game, game->player.body.position, game_tick_duration(game) / FADE_SECONDS);
}

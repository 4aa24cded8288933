// Follows a game from tick to tick, and works out the moment between two ticks that a frame shows.
#include "render/renderer_state.h"

#include "render/effects/emitters.h"
#include "render/overview.h"

static void take_in_level(Renderer *renderer, const Game *game)
{
    scenery_survey(&renderer->scenery, game->level);
    interpolation_begin(&renderer->interpolation, game);
    forecast_destroy(&renderer->forecast);
    renderer->forecast = forecast_create(game);
    renderer->forecast_tick = -1;
    renderer->burst_flashes = burst_flashes_create(game);
    hint_fades_begin(&renderer->hint_fades, game, game->player.body.position);
}

void renderer_begin(Renderer *renderer, const Game *game)
{
    renderer->ticks = 0;
    renderer->camera = camera_create(game);
    renderer->previous_pose = renderer->pose = pose_create(game);
    take_in_level(renderer, game);
    renderer->pulses = (Pulses){0};
    renderer->particles = (Particles){0};
    renderer->hero = hero_create(game);
    renderer->impact = (Impact){0};
    renderer->skill.shot_tick = -HUGE_VAL;
}

void renderer_follow(Renderer *renderer, const Game *game)
{
    take_in_level(renderer, game);
    const Vec2 shift = vec2_sub(game->player.body.position, renderer->pose.position);
    if (vec2_length(shift) > 0 || renderer->pose.wipe > 0) {
        renderer->previous_pose = renderer->pose = pose_create(game);
        renderer->hero = hero_create(game);
        camera_tick(&renderer->camera, game);
    }
    renderer->previous_pose.spread = renderer->pose.spread = game->lantern.spread;
}

void renderer_tick(Renderer *renderer, const Game *game)
{
    camera_tick(&renderer->camera, game);
    interpolation_tick(&renderer->interpolation, game);
    hint_fades_tick(&renderer->hint_fades, game);
    if (pose_has_returned(game)) {
        renderer->pose.position = game->player.body.position;
        renderer->pose.presence = 0;
        if (renderer->pose.wipe >= 1) {
            renderer->camera = camera_create(game); // The iris hides the cut.
        }
    }
    renderer->previous_pose = renderer->pose;
    renderer->pose = pose_next(renderer->pose, game);
    for (int i = 0; i < game->events.count; i++) {
        const Event *event = &game->events.items[i];
        pulses_add(&renderer->pulses, event, renderer->ticks);
        if (event->kind == EVENT_SHOT) {
            renderer->skill.shot_tick = renderer->ticks;
        }
    }
    burst_flashes_tick(&renderer->burst_flashes, game, renderer->ticks);
    const Space space = game_space(game);
    emitters_tick(&renderer->particles, game);
    particles_tick(&renderer->particles, &space);
    hero_tick(&renderer->hero, game, renderer->ticks);
    impact_tick(&renderer->impact, &game->events, renderer->ticks);
    renderer->ticks++;
}

void renderer_take_aim(Renderer *renderer, const Game *game)
{
    const double aim = game->lantern.aim;
    if (aim != renderer->pose.aim) {
        renderer->forecast_tick = -1;
    }
    renderer->previous_pose.aim = renderer->pose.aim = aim;
    renderer->hero.previous_stance.aim = renderer->hero.stance.aim = aim;
}

Vec2 renderer_fan_origin(const Renderer *renderer, const Game *game, double tick_fraction)
{
    const Pose pose = pose_between(renderer->previous_pose, renderer->pose, tick_fraction);
    return lantern_query(&game->tuning, pose.position, pose.aim, pose.spread).origin;
}

Scene renderer_scene(Renderer *renderer, const Game *game, const Frame *frame)
{
    const double fraction = frame->tick_fraction;
    const double lag = interpolation_lag(&renderer->interpolation, fraction);
    const double ticks = renderer->ticks - 1 + fraction;
    Pose pose = pose_between(renderer->previous_pose, renderer->pose, fraction);
    pose.presence = frame->is_ending ? 1 : pose.presence;
    // The view that maps the mouse never shakes, or the aim would.
    renderer->view = frame->whole
                         ? overview_view(game->level, frame->size, frame->whole_area)
                         : camera_view(&renderer->camera, game->level, frame->size, fraction);
    return (Scene){
        .game = interpolation_show(&renderer->interpolation, game, lag),
        .view = frame->no_shake || frame->whole
                    ? renderer->view
                    : impact_shake(&renderer->impact, renderer->view, ticks),
        .pose = frame->no_flashes ? pose_steadied(pose, game) : pose,
        .ticks = ticks,
        .lag = lag,
        .no_flashes = frame->no_flashes,
        .is_ending = frame->is_ending,
        .is_whole = frame->whole,
        .run_log = frame->run_log,
    };
}

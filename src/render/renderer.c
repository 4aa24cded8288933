// The passes of a frame, from back to front.
#include "render/renderer_state.h"

#include "render/debug/debug.h"
#include "render/effects/bullet_trails.h"
#include "render/effects/forecast_marks.h"
#include "render/effects/iris.h"
#include "render/overview.h"
#include "render/world/boulders.h"
#include "render/world/glazing.h"
#include "render/world/light_sources.h"
#include "render/world/props.h"

#define MAX_STRETCH 1.6 // While the window is dragged, before the world is painted afresh.

Kit renderer_kit(Renderer *renderer, const KeyNames *keys)
{
    return (Kit){
        .canvas = &renderer->canvas,
        .lettering = &renderer->lettering,
        .keys = keys,
        .hint_fades = &renderer->hint_fades,
        .skill = &renderer->skill,
        .props = &renderer->props,
        .landmarks = &renderer->landmarks,
        .painter = &renderer->skill.painter,
        .fan = &renderer->sight,
    };
}

void renderer_draw_world(Renderer *renderer, const Scene *scene, const Kit *kit, Spotlight lantern)
{
    Canvas *canvas = &renderer->canvas;
    Scenery *scenery = &renderer->scenery;
    const Lights *lights = &renderer->lights;
    Spotlights *spotlights = &renderer->spotlights;
    canvas->view = scene->view;
    kit->painter->seconds = scene->ticks * TICK_SECONDS;

    // All that is soft goes into the haze, which has few pixels.
    scenery->murals = figures_murals(kit, scene);
    scenery_begin(scenery, canvas, scene);
    light_sources_gather(&renderer->lights, scene);
    spotlights->count = 0;
    figures_add_spotlights(spotlights, scene);
    spotlights_add(spotlights, lantern);
    figures_draw(kit, scene, PASS_FAR);
    scenery_light(scenery, canvas, scene, lights, spotlights);
    figures_draw(kit, scene, PASS_GLOW);
    pulses_draw_glows(&renderer->pulses, canvas, scene);
    canvas_submit(canvas);

    target_bind(canvas->gl, &renderer->world);
    scenery_draw(scenery, canvas, scene);

    target_bind_stencilled(canvas->gl, &renderer->world);
    figures_draw(kit, scene, PASS_BACK);
    spotlights_draw(spotlights, kit->painter, canvas, scene, &scenery->sky);
    canvas_submit(canvas);
    scenery_draw_life(scenery, canvas, scene);
    props_draw(canvas, &renderer->props, scene);
    figures_draw(kit, scene, PASS_BODY);
    boulders_draw_loose(&scenery->boulders, canvas, scenery->rock_pattern.texture.id, scene);
    glazing_draw(canvas, scene);
    lights_draw_edges(lights, canvas, &scenery->sky);
    spotlights_draw_landings(spotlights, canvas, scene, &scenery->sky);
}

void renderer_present(Renderer *renderer, const View *view, GLuint framebuffer)
{
    Canvas *canvas = &renderer->canvas;
    const Box seen = view_box(view);
    const Box uv = view_box_to_target(&canvas->view, seen);
    canvas_flush(canvas);
    canvas->gl->BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    canvas->gl->Viewport(0, 0, view->size.width, view->size.height);
    canvas->view = *view;
    canvas_use(canvas, BRUSH_COPY, renderer->world.texture.id);
    canvas_box(canvas, seen, uv, (Colour){0});
    canvas_submit(canvas);
}

/// `game` is as the last tick left it, since that is what the shot will start from.
static void draw_forecast(Renderer *renderer, const Game *game, const Scene *scene)
{
    if (!lantern_is_aiming(&game->lantern) || !game_is_in_play(game)) {
        return;
    }
    if (renderer->forecast_tick != renderer->ticks) {
        forecast_shot(&renderer->forecast, game);
        renderer->forecast_tick = renderer->ticks;
    }
    forecast_marks_draw(&renderer->forecast, &renderer->scenery.boulders, &renderer->skill.painter,
                        &renderer->canvas, scene);
}

static void draw_shots(Renderer *renderer, const Game *game, const Scene *scene)
{
    Canvas *canvas = &renderer->canvas;
    Scenery *scenery = &renderer->scenery;
    draw_forecast(renderer, game, scene);
    burst_flashes_draw(&renderer->burst_flashes, &renderer->skill.painter, canvas, scene);
    skill_draw(&renderer->skill, &scenery->boulders, canvas, scene);
    boulders_draw_doomed(&scenery->boulders, canvas, scenery->rock_pattern.texture.id, scene,
                         skill_target_strength(scene));
}

/// These have all of the frame's pixels, however few the world has.
static void draw_foreground(Renderer *renderer, const Scene *scene, const Kit *kit,
                            const Frame *frame)
{
    Canvas *canvas = &renderer->canvas;
    if (!frame->whole) {
        figures_draw(kit, scene, PASS_TEXT);
    }
    figures_draw(kit, scene, PASS_FRONT);
    hero_draw_ghost(&frame->ghost, canvas, &renderer->hero_sheet, scene);
    particles_draw(&renderer->particles, canvas, scene, frame->tick_fraction);
    hero_draw(&renderer->hero, canvas, &renderer->hero_sheet, scene, frame->tick_fraction);
    bullet_trails_draw(canvas, scene, &renderer->skill);
    pulses_draw(&renderer->pulses, canvas, scene);
    iris_draw(canvas, scene->pose.position,
              frame->whole ? frame->fade : real_max(frame->fade, scene->pose.wipe));
}

static void draw_debug(Renderer *renderer, const Scene *scene, const Kit *kit, Timings timings)
{
    Canvas *canvas = &renderer->canvas;
    Skill *skill = &renderer->skill;
    fan_mesh_build(&skill->painter.mesh, &skill->fan);
    debug_draw_world(canvas, scene, &skill->fan, &skill->painter.mesh);
    figures_draw(kit, scene, PASS_DEBUG);
    canvas->view = view_of_screen(scene->view.size);
    debug_draw_panels(canvas, &renderer->lettering, scene, &skill->fan, &skill->painter.mesh,
                      timings);
}

/// How many pixels a tile has in the world's target. Each change has all the pages painted again.
static double world_scale(const Renderer *renderer, const Frame *frame, double view_scale)
{
    const double share = frame->resolution > 0 ? frame->resolution : 1;
    const double wanted =
        real_min(real_max(round(share * view_scale), OVERVIEW_MIN_SCALE), view_scale);
    const double last = renderer->scenery.pages.scale;
    const bool can_stretch =
        wanted >= OVERVIEW_MIN_SCALE && last > wanted / MAX_STRETCH && last < wanted * MAX_STRETCH;
    return frame->is_resizing && can_stretch ? last : wanted;
}

/// A view that covers `view` at another scale. Like any view of the scenery, it starts on a whole
/// pixel.
static View rescaled(View view, double scale)
{
    if (scale == view.scale) {
        return view;
    }
    const Vec2 corner = {floor(view.corner.x * scale) / scale,
                         floor(view.corner.y * scale) / scale};
    return (View){corner,
                  scale,
                  {real_ceil(view.size.width * scale / view.scale) + 1,
                   real_ceil(view.size.height * scale / view.scale) + 1}};
}

bool renderer_draw(Renderer *renderer, const Game *game, const Frame *frame, Report *report)
{
    Canvas *canvas = &renderer->canvas;
    const Scene scene = renderer_scene(renderer, game, frame);
    const bool is_plan = frame->whole && scene.view.scale < OVERVIEW_MIN_SCALE;
    Scene world = scene;
    world.view = rescaled(scene.view, world_scale(renderer, frame, scene.view.scale));
    world.shake = vec2_sub(world.view.corner, rescaled(renderer->view, world.view.scale).corner);
    if (!renderer_fit(renderer, frame, &world.view, is_plan, report)) {
        return false;
    }
    const Kit kit = renderer_kit(renderer, &frame->keys);
    if (is_plan) {
        target_bind_stencilled(canvas->gl, &renderer->world);
        canvas->view = world.view;
        overview_draw_plan(canvas, &world);
    } else {
        renderer_draw_world(renderer, &world, &kit, skill_spotlight(&world));
    }
    if (scene.run_log != NULL) {
        overview_draw_run(canvas, &world, kit.painter, kit.fan, &renderer->hero_sheet);
    }
    if (!is_plan) {
        draw_shots(renderer, game, &world);
    }
    renderer_present(renderer, &scene.view, frame->offscreen ? renderer->offscreen.framebuffer : 0);
    if (!is_plan) {
        draw_foreground(renderer, &scene, &kit, frame);
        if (frame->debug) {
            draw_debug(renderer, &scene, &kit, frame->timings);
        }
    }
    canvas_flush(canvas);
    return true;
}

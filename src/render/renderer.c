// The passes of a frame, from back to front.
#include "render/renderer_state.h"

#include "render/debug/debug.h"
#include "render/effects/bullet_trails.h"
#include "render/effects/forecast_marks.h"
#include "render/effects/iris.h"
#include "render/overview.h"
#include "render/world/boulders.h"
#include "render/world/flora.h"
#include "render/world/glazing.h"
#include "render/world/light_sources.h"
#include "render/world/props.h"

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

void renderer_draw_world(Renderer *renderer, const Scene *scene, const Kit *kit, GLuint framebuffer)
{
    Canvas *canvas = &renderer->canvas;
    Scenery *scenery = &renderer->scenery;
    canvas->view = scene->view;
    light_sources_gather(&renderer->lights, scene);
    renderer->spotlights.count = 0;
    figures_add_spotlights(&renderer->spotlights, scene);

    scenery_draw_backdrop(scenery, canvas, scene);
    figures_draw(kit, scene, PASS_FAR);
    lights_draw_fans(&renderer->lights, canvas);
    flora_draw_glow(canvas, scene);
    figures_draw(kit, scene, PASS_GLOW);
    canvas_flush(canvas);

    scenery_draw(scenery, canvas, scene, &renderer->lights, framebuffer);
    figures_draw(kit, scene, PASS_BACK);
    spotlights_draw(&renderer->spotlights, kit->painter, canvas, scene);
    boulders_draw(canvas, &renderer->props, scene);
    props_draw(canvas, &renderer->props, scene);
    figures_draw(kit, scene, PASS_BODY);
    boulders_draw_loose(canvas, &renderer->props, scene);
    glazing_draw(canvas, scene);
    lights_draw_edges(&renderer->lights, canvas, &renderer->scenery.sky);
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
    forecast_marks_draw(&renderer->forecast, &renderer->skill.painter, &renderer->canvas, scene);
}

static void draw_action(Renderer *renderer, const Scene *scene, const Kit *kit, const Frame *frame)
{
    Canvas *canvas = &renderer->canvas;
    burst_flashes_draw(&renderer->burst_flashes, &renderer->skill.painter, canvas, scene);
    skill_draw(&renderer->skill, canvas, scene);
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
    const Skill *skill = &renderer->skill;
    debug_draw_world(canvas, scene, &skill->fan, &skill->painter.mesh);
    figures_draw(kit, scene, PASS_DEBUG);
    canvas->view = view_of_screen(scene->view.size);
    debug_draw_panels(canvas, &renderer->lettering, scene, &skill->fan, &skill->painter.mesh,
                      timings);
}

bool renderer_draw(Renderer *renderer, const Game *game, const Frame *frame, Report *report)
{
    Canvas *canvas = &renderer->canvas;
    const Scene scene = renderer_scene(renderer, game, frame);
    const bool is_plan = frame->whole && scene.view.scale < OVERVIEW_MIN_SCALE;
    if (!renderer_fit(renderer, frame, is_plan ? 0 : (int)scene.view.scale, report)) {
        return false;
    }
    const Kit kit = renderer_kit(renderer, &frame->keys);
    const GLuint framebuffer = frame->offscreen ? renderer->offscreen.framebuffer : 0;
    if (is_plan) {
        renderer->gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        renderer->gl.Viewport(0, 0, frame->size.width, frame->size.height);
        canvas->view = scene.view;
        overview_draw_plan(canvas, &scene);
    } else {
        renderer_draw_world(renderer, &scene, &kit, framebuffer);
    }
    if (scene.run_log != NULL) {
        overview_draw_run(canvas, &scene, kit.painter, kit.fan, &renderer->hero_sheet);
    }
    if (!is_plan) {
        draw_forecast(renderer, game, &scene);
        draw_action(renderer, &scene, &kit, frame);
        if (frame->debug) {
            draw_debug(renderer, &scene, &kit, frame->timings);
        }
    }
    canvas_flush(canvas);
    return true;
}

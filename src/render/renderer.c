#include "render/renderer_state.h"

#include <stdlib.h>

#include "render/debug.h"
#include "render/iris.h"
#include "render/palette.h"
#include "render/props.h"
#include "render/sprays.h"
#include "render/tracers.h"

Renderer *renderer_create(const char *data_folder, Report *report)
{
    Gl table;
    if (!gl_load(&table, report)) {
        return NULL;
    }
    Renderer *renderer = memory_alloc(1, sizeof *renderer);
    renderer->gl = table;
    lights_reserve(&renderer->lights);
    fan_reserve(&renderer->sight);
    tween_create(&renderer->tween);
    if (canvas_create(&renderer->canvas, &renderer->gl, data_folder, report) &&
        skill_create(&renderer->skill, &renderer->gl, data_folder, report) &&
        scenery_load(&renderer->scenery, data_folder, report) &&
        sheet_load(&renderer->props, data_folder, PROPS_SHEET, PROPS_SHEET_COLUMNS, report) &&
        sheet_load(&renderer->puppet, data_folder, PUPPET_SHEET, PUPPET_SHEET_COLUMNS, report) &&
        lettering_load(&renderer->lettering, data_folder, report)) {
        return renderer;
    }
    renderer_destroy(renderer);
    return NULL;
}

void renderer_destroy(Renderer *renderer)
{
    if (renderer == NULL) {
        return;
    }
    const Gl *gl = &renderer->gl;
    canvas_destroy(&renderer->canvas);
    scenery_destroy(&renderer->scenery, gl);
    target_destroy(gl, &renderer->offscreen);
    sheet_destroy(&renderer->props, gl);
    sheet_destroy(&renderer->puppet, gl);
    lettering_destroy(&renderer->lettering, gl);
    lights_destroy(&renderer->lights);
    skill_destroy(&renderer->skill, gl);
    fan_destroy(&renderer->sight);
    tween_destroy(&renderer->tween);
    free(renderer);
}

void renderer_begin(Renderer *renderer, const Game *game)
{
    renderer->ticks = 0;
    renderer->camera = camera_create(game);
    renderer->previous_pose = renderer->pose = pose_create(game);
    sky_survey(&renderer->scenery.sky, game->level);
    tween_begin(&renderer->tween, game);
    renderer->bursts = (Bursts){0};
    renderer->particles = (Particles){0};
    renderer->hero = hero_create(game);
    renderer->impact = (Impact){0};
    renderer->skill.shot_tick = -HUGE_VAL;
}

void renderer_follow(Renderer *renderer, const Game *game)
{
    sky_survey(&renderer->scenery.sky, game->level);
    tween_begin(&renderer->tween, game);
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
    tween_tick(&renderer->tween, game);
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
        bursts_add(&renderer->bursts, event, renderer->ticks);
        if (event->kind == EVENT_SHOT) {
            renderer->skill.shot_tick = renderer->ticks;
        }
    }
    const Space space = game_space(game);
    sprays_tick(&renderer->particles, game);
    particles_tick(&renderer->particles, &space);
    hero_tick(&renderer->hero, game, renderer->ticks);
    impact_tick(&renderer->impact, &game->events, renderer->ticks);
    renderer->ticks++;
}

double renderer_freeze_seconds(const Renderer *renderer)
{
    return renderer->impact.freeze_seconds;
}

bool renderer_fit(Renderer *renderer, const Frame *frame, int view_scale, Report *report)
{
    const Gl *gl = &renderer->gl;
    if ((frame->offscreen && !target_resize(gl, &renderer->offscreen, frame->size, report)) ||
        !scenery_fit(&renderer->scenery, &renderer->canvas, frame->size, view_scale, report)) {
        return false;
    }
    const int scale = camera_scale(frame->size);
    if (scale == renderer->scale) {
        return true;
    }
    const bool made = sheet_rasterise(&renderer->props, gl, scale, report) &&
                      sheet_rasterise(&renderer->puppet, gl, scale, report) &&
                      lettering_rasterise(&renderer->lettering, gl, scale, report);
    renderer->scale = made ? scale : 0;
    return made;
}

Kit renderer_kit(Renderer *renderer, const KeyNames *keys)
{
    return (Kit){
        .canvas = &renderer->canvas,
        .lettering = &renderer->lettering,
        .keys = keys,
        .skill = &renderer->skill,
        .painter = &renderer->skill.painter,
        .fan = &renderer->sight,
    };
}

void renderer_draw_things(Renderer *renderer, const Scene *scene, const Kit *kit)
{
    Canvas *canvas = &renderer->canvas;
    figures_draw(kit, scene, PASS_BACK);
    props_draw(canvas, &renderer->props, scene);
    figures_draw(kit, scene, PASS_FAN);
    figures_draw(kit, scene, PASS_BODY);
    props_draw_slabs(canvas, &renderer->props, scene);
    lights_draw_edges(&renderer->lights, canvas);
}

static void draw_world(Renderer *renderer, const Scene *scene, const Kit *kit)
{
    renderer_draw_things(renderer, scene, kit);
    figures_draw(kit, scene, PASS_TEXT);
    skill_draw(&renderer->skill, &renderer->canvas, scene);
    figures_draw(kit, scene, PASS_FRONT);
}

static void draw_action(Renderer *renderer, const Scene *scene, const Frame *frame)
{
    Canvas *canvas = &renderer->canvas;
    hero_draw_ghost(&frame->ghost, canvas, &renderer->puppet, scene);
    particles_draw(&renderer->particles, canvas, scene, frame->tick_fraction);
    hero_draw(&renderer->hero, canvas, &renderer->puppet, scene, frame->tick_fraction);
    tracers_draw(canvas, scene, &renderer->skill);
    bursts_draw(&renderer->bursts, canvas, scene);
    iris_draw(canvas, scene->pose.position, real_max(frame->fade, scene->pose.wipe));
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
    if (!renderer_fit(renderer, frame, camera_scale(frame->size), report)) {
        return false;
    }
    const double fraction = frame->tick_fraction;
    const double lag = tween_lag(&renderer->tween, fraction);
    const double ticks = renderer->ticks - 1 + fraction;
    const Pose pose = pose_between(renderer->previous_pose, renderer->pose, fraction);
    // The view that maps the mouse never shakes, or the aim would.
    renderer->view = camera_view(&renderer->camera, &game->terrain, frame->size, fraction);
    const Scene scene = {
        .game = tween_show(&renderer->tween, game, lag),
        .view = frame->no_shake ? renderer->view
                                : impact_shake(&renderer->impact, renderer->view, ticks),
        .pose = frame->no_flashes ? pose_steadied(pose, game) : pose,
        .ticks = ticks,
        .lag = lag,
        .no_flashes = frame->no_flashes,
    };
    const Kit kit = renderer_kit(renderer, &frame->keys);
    renderer->canvas.view = scene.view;
    lights_gather(&renderer->lights, &scene);
    scenery_draw(&renderer->scenery, &renderer->canvas, &scene, &renderer->lights,
                 frame->offscreen ? renderer->offscreen.framebuffer : 0);
    draw_world(renderer, &scene, &kit);
    draw_action(renderer, &scene, frame);
    if (frame->debug) {
        draw_debug(renderer, &scene, &kit, frame->timings);
    }
    canvas_flush(&renderer->canvas);
    return true;
}

void renderer_draw_plain_layers(Renderer *renderer, int count, bool textured)
{
    Canvas *canvas = &renderer->canvas;
    canvas->view = renderer->view;
    canvas_use(canvas, textured ? BRUSH_IMAGE : BRUSH_FLAT,
               textured ? renderer->scenery.haze.picture.texture.id : 0);
    for (int i = 0; i < count; i++) {
        canvas_box(canvas, view_box(&canvas->view), TARGET_WHOLE,
                   colour_faded(colour_hex(PALETTE_TEXT), 0.25));
    }
    canvas_flush(canvas);
}

void renderer_wait(const Renderer *renderer)
{
    renderer->gl.Finish();
}

View renderer_view(const Renderer *renderer)
{
    return renderer->view;
}

void renderer_read_pixels(const Renderer *renderer, uint8_t *rgb)
{
    const Gl *gl = &renderer->gl;
    const Size size = renderer->view.size;
    gl->PixelStorei(GL_PACK_ALIGNMENT, 1);
    // Row by row, because OpenGL's run from the bottom up.
    for (int y = 0; y < size.height; y++) {
        uint8_t *row = rgb + (size_t)y * (size_t)size.width * 3;
        gl->ReadPixels(0, size.height - 1 - y, size.width, 1, GL_RGB, GL_UNSIGNED_BYTE, row);
    }
}

// The life of a renderer: it is made, follows a game tick by tick, and draws frames. To see the
// passes of a frame from back to front, start at renderer_draw.
#include "render/renderer_state.h"

#include <stdlib.h>

#include "render/gl/draw.h"
#include "render/overview.h"
#include "render/palette.h"
#include "render/world/flora.h"
#include "render/world/glazing.h"
#include "render/world/props.h"

// ---- Resources ----

Renderer *renderer_create(const char *data_folder, Report *report)
{
    Gl table;
    if (!gl_load(&table, report)) {
        return NULL;
    }
    Renderer *renderer = memory_alloc(1, sizeof *renderer);
    renderer->gl = table;
    renderer->world.has_stencil = true;
    renderer->lettering = lettering_create(data_folder, true);
    lights_reserve(&renderer->lights);
    fan_reserve(&renderer->spotlights.fan);
    fan_reserve(&renderer->skill.fan);
    interpolation_create(&renderer->interpolation);
    if (canvas_create(&renderer->canvas, &renderer->gl, data_folder, report) &&
        fan_painter_create(&renderer->skill.painter, &renderer->gl, data_folder, report) &&
        rock_make_pattern(&renderer->rock_pattern, &renderer->canvas, report) &&
        sheet_load(&renderer->flora, data_folder, FLORA_SHEET, FLORA_SHEET_COLUMNS, report) &&
        texture_load(&renderer->gl, &renderer->landmarks, data_folder, "landmarks.png", report) &&
        sheet_load(&renderer->props, data_folder, PROPS_SHEET, PROPS_SHEET_COLUMNS, report) &&
        sheet_load(&renderer->hero_sheet, data_folder, HERO_SHEET, HERO_SHEET_COLUMNS, report)) {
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
    haze_destroy(&renderer->haze, gl);
    static_layer_destroy(&renderer->static_layer, gl);
    light_map_destroy(&renderer->light_map, gl);
    target_destroy(gl, &renderer->rock_pattern);
    target_destroy(gl, &renderer->world);
    target_destroy(gl, &renderer->offscreen);
    sheet_destroy(&renderer->props, gl);
    sheet_destroy(&renderer->flora, gl);
    sheet_destroy(&renderer->hero_sheet, gl);
    texture_destroy(gl, &renderer->landmarks);
    lettering_destroy(&renderer->lettering, gl);
    lights_destroy(&renderer->lights);
    fan_painter_destroy(&renderer->skill.painter, gl);
    fan_destroy(&renderer->skill.fan);
    fan_destroy(&renderer->spotlights.fan);
    interpolation_destroy(&renderer->interpolation);
    forecast_destroy(&renderer->forecast);
    free(renderer);
}

bool renderer_fit(Renderer *renderer, const Frame *frame, const View *world, bool is_plan,
                  Report *report)
{
    const Gl *gl = &renderer->gl;
    const int text_scale = camera_scale(frame->size);
    // The editor zooms too often to redraw the sprites and the haze each time, so it stretches
    // them.
    const int sprite_scale = frame->whole ? (int)world->scale : text_scale;
    if ((frame->offscreen && !target_resize(gl, &renderer->offscreen, frame->size, report)) ||
        !target_resize(gl, &renderer->world, world->size, report) ||
        !lettering_fit_scale(&renderer->lettering, gl, text_scale, report)) {
        return false;
    }
    if (is_plan) {
        return true;
    }
    light_map_fit(&renderer->light_map, gl, world);
    return sheet_fit(&renderer->props, gl, sprite_scale, report) &&
           sheet_fit(&renderer->hero_sheet, gl, sprite_scale, report) &&
           static_layer_fit(&renderer->static_layer, gl, world, report) &&
           sheet_fit(&renderer->flora, gl, sprite_scale, report) &&
           haze_fit(&renderer->haze, gl, world, sprite_scale, report);
}

void renderer_use_font(Renderer *renderer, const char *path)
{
    lettering_use_fonts(&renderer->lettering, &path, path != NULL);
}

// ---- Following a game ----

void renderer_survey(Renderer *renderer, const Level *level)
{
    sky_survey(&renderer->sky, level);
    memset(&renderer->boulders, 0, sizeof renderer->boulders);
    renderer->haze.backdrop_key = 0;
}

/// Works out afresh all that is kept about the level and the state of its entities.
static void take_in_level(Renderer *renderer, const Game *game)
{
    renderer_survey(renderer, game->level);
    interpolation_begin(&renderer->interpolation, game);
    forecast_destroy(&renderer->forecast);
    renderer->forecast = forecast_create(game);
    renderer->forecast_tick = -1;
    skill_follow(&renderer->skill, game);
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
    renderer->shake = (Shake){0};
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
    // At a respawn the hero forms anew at the checkpoint, and does not glide there.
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
        pulses_add(&renderer->pulses, &game->events.items[i], renderer->ticks);
    }
    skill_tick(&renderer->skill, game, renderer->ticks);
    const Space space = game_space(game);
    particles_emit(&renderer->particles, game);
    particles_tick(&renderer->particles, &space);
    hero_tick(&renderer->hero, game, renderer->ticks);
    shake_tick(&renderer->shake, &game->events, renderer->ticks);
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

/// The moment that `frame` shows. It lasts until the next call or the next game_step.
static Scene scene_of(Renderer *renderer, const Game *game, const Frame *frame)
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
                    : shake_view(&renderer->shake, renderer->view, ticks),
        .pose = frame->no_flashes ? pose_steadied(pose, game) : pose,
        .ticks = ticks,
        .lag = lag,
        .no_flashes = frame->no_flashes,
        .is_ending = frame->is_ending,
        .is_whole = frame->whole,
        .run_log = frame->run_log,
    };
}

// ---- The passes of a frame ----

#define MAX_STRETCH 1.6 // While the window is dragged, before the world is painted afresh.
#define LIFT 0.45 // How much a spotlight brightens the haze. Any more burns out where three cross.

DrawContext renderer_draw_context(Renderer *renderer, const KeyNames *keys)
{
    return (DrawContext){
        .canvas = &renderer->canvas,
        .lettering = &renderer->lettering,
        .keys = keys,
        .hint_fades = &renderer->hint_fades,
        .props = &renderer->props,
        .landmarks = &renderer->landmarks,
        .painter = &renderer->skill.painter,
        .fan = &renderer->spotlights.fan,
    };
}

/// Shines every light into the haze, onto the rock and through the dust.
static void shine_lights(Renderer *renderer, const Scene *scene)
{
    Canvas *canvas = &renderer->canvas;
    const Terrain *terrain = &scene->game->terrain;
    const Lights *lights = &renderer->lights;
    Spotlights *spotlights = &renderer->spotlights;
    light_map_begin(&renderer->light_map, scene, &renderer->sky);
    dust_scatter(&renderer->dust, scene);
    for (int i = 0; i < spotlights->count; i++) {
        const Light light = spotlights_clip(spotlights, scene->game, i);
        const Light lift = {light.position, light.range, colour_faded(light.colour, LIFT)};
        light_draw(&lift, &spotlights->fan, canvas, BRUSH_LIFT);
        spotlights_draw_landing_glows(spotlights, &light, canvas, scene, &renderer->sky);
        light_map_add(&renderer->light_map, terrain, &light, &spotlights->fan);
        dust_light(&renderer->dust, &light, &spotlights->fan);
    }
    for (int i = 0; i < lights->count; i++) {
        light_draw(&lights->items[i], &lights->fans[i], canvas, BRUSH_LIGHT);
        light_map_add(&renderer->light_map, terrain, &lights->items[i], &lights->fans[i]);
        dust_light(&renderer->dust, &lights->items[i], &lights->fans[i]);
    }
    flora_draw_glow(canvas, scene);
    light_map_end(&renderer->light_map, canvas->gl);
}

void renderer_draw_world(Renderer *renderer, const Scene *scene, const DrawContext *context,
                         Spotlight lantern)
{
    Canvas *canvas = &renderer->canvas;
    Spotlights *spotlights = &renderer->spotlights;
    Sky *sky = &renderer->sky;
    const GLuint pattern = renderer->rock_pattern.texture.id;
    canvas->view = scene->view;
    context->painter->seconds = scene->ticks * TICK_SECONDS;
    // The game stops at the goal, which a quick player reaches while the Eye is still fading.
    const double daylight = eye_daylight(scene->game);
    sky->daylight = scene->is_ending && daylight > 0 ? 1 : daylight;

    // First, the pages of the static layer that are new or have changed are painted.
    const Bakes bakes = drawables_bakes(context, scene);
    const StaticContent content = {
        {scene, sky, pattern}, &renderer->boulders, &renderer->flora, &bakes};
    boulders_follow(&renderer->boulders, scene->game);
    static_layer_update(&renderer->static_layer, canvas, &content);

    // Then all that is soft, such as the backdrop and the lights, goes into the haze.
    haze_draw(&renderer->haze, canvas, scene, sky, &bakes);
    lights_gather(&renderer->lights, scene);
    spotlights->count = 0;
    drawables_add_spotlights(spotlights, scene);
    spotlights_add(spotlights, lantern);
    drawables_draw(context, scene, PASS_FAR);
    shine_lights(renderer, scene);
    drawables_draw(context, scene, PASS_GLOW);
    pulses_draw_glows(&renderer->pulses, canvas, scene);
    canvas_submit(canvas);

    // Next, the world starts as a copy of the static layer, lit, with the haze behind it.
    target_bind(canvas->gl, &renderer->world);
    static_layer_draw(&renderer->static_layer, canvas, &content, &renderer->light_map,
                      renderer->haze.picture.texture.id);

    // Last come the fans and all that moves, and then the bright lines where light lands on them.
    target_bind_stencilled(canvas->gl, &renderer->world);
    drawables_draw(context, scene, PASS_BACK);
    spotlights_draw(spotlights, context->painter, canvas, scene, sky);
    canvas_submit(canvas);
    dust_draw(&renderer->dust, canvas);
    flora_draw(canvas, &renderer->flora, scene, &renderer->light_map);
    props_draw(canvas, &renderer->props, scene);
    drawables_draw(context, scene, PASS_BODY);
    boulders_draw_loose(&renderer->boulders, canvas, pattern, scene);
    glazing_draw(canvas, scene);
    lights_draw_edges(&renderer->lights, canvas, sky);
    spotlights_draw_landings(spotlights, canvas, scene, sky);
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

/// `game` is as the last tick left it, since that is what the shot being aimed will start from.
static void draw_shots(Renderer *renderer, const Game *game, const Scene *scene)
{
    Canvas *canvas = &renderer->canvas;
    Boulders *boulders = &renderer->boulders;
    if (lantern_is_aiming(&game->lantern) && game_is_in_play(game)) {
        if (renderer->forecast_tick != renderer->ticks) {
            forecast_shot(&renderer->forecast, game);
            renderer->forecast_tick = renderer->ticks;
        }
        skill_draw_forecast(&renderer->skill, &renderer->forecast, boulders, canvas, scene);
    }
    skill_draw(&renderer->skill, boulders, canvas, scene);
    boulders_draw_targets(boulders, canvas, renderer->rock_pattern.texture.id, scene,
                          skill_target_strength(scene));
}

/// The foreground is drawn at the frame's full resolution, even when the world is not.
static void draw_foreground(Renderer *renderer, const Scene *scene, const DrawContext *context,
                            const Frame *frame)
{
    Canvas *canvas = &renderer->canvas;
    if (!frame->whole) {
        drawables_draw(context, scene, PASS_TEXT);
    }
    drawables_draw(context, scene, PASS_FRONT);
    hero_draw_ghost(&frame->ghost, canvas, &renderer->hero_sheet, scene);
    particles_draw(&renderer->particles, canvas, scene, frame->tick_fraction);
    hero_draw(&renderer->hero, canvas, &renderer->hero_sheet, scene, frame->tick_fraction);
    bullets_draw(canvas, scene, &renderer->skill);
    pulses_draw(&renderer->pulses, canvas, scene);
    const double fade = frame->whole ? frame->fade : real_max(frame->fade, scene->pose.wipe);
    draw_iris(canvas, scene->pose.position, fade, colour_hex(PALETTE_ROCK));
}

static void draw_debug(Renderer *renderer, const Scene *scene, const DrawContext *context,
                       Timings timings)
{
    Canvas *canvas = &renderer->canvas;
    Skill *skill = &renderer->skill;
    fan_mesh_build(&skill->painter.mesh, &skill->fan);
    debug_draw_world(canvas, scene, &skill->fan, &skill->painter.mesh);
    drawables_draw(context, scene, PASS_DEBUG);
    canvas->view = view_of_screen(scene->view.size);
    debug_draw_panels(canvas, &renderer->lettering, scene, &skill->fan, &skill->painter.mesh,
                      timings);
}

/// How many pixels a tile has in the world's target. A change of that repaints all of the static
/// layer, so while the window is being resized the last value is kept if it is near enough.
static double world_scale(const Renderer *renderer, const Frame *frame, double view_scale)
{
    const double share = frame->resolution > 0 ? frame->resolution : 1;
    const double wanted =
        real_min(real_max(round(share * view_scale), OVERVIEW_MIN_SCALE), view_scale);
    const double last = renderer->static_layer.scale;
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

/// The world is drawn into a target of its own, perhaps at a lower resolution. That is then
/// stretched over the frame, and the foreground goes on top. A room too large for its tiles to show
/// is drawn as a flat plan.
bool renderer_draw(Renderer *renderer, const Game *game, const Frame *frame, Report *report)
{
    Canvas *canvas = &renderer->canvas;
    const Scene scene = scene_of(renderer, game, frame);
    const bool is_plan = frame->whole && scene.view.scale < OVERVIEW_MIN_SCALE;
    Scene world = scene;
    world.view = rescaled(scene.view, world_scale(renderer, frame, scene.view.scale));
    world.shake = vec2_sub(world.view.corner, rescaled(renderer->view, world.view.scale).corner);
    if (!renderer_fit(renderer, frame, &world.view, is_plan, report)) {
        return false;
    }
    const DrawContext context = renderer_draw_context(renderer, &frame->keys);
    if (is_plan) {
        target_bind_stencilled(canvas->gl, &renderer->world);
        canvas->view = world.view;
        overview_draw_plan(canvas, &world);
    } else {
        renderer_draw_world(renderer, &world, &context, skill_spotlight(&world));
    }
    if (scene.run_log != NULL) {
        overview_draw_run(canvas, &world, context.painter, context.fan, &renderer->hero_sheet);
    }
    if (!is_plan) {
        draw_shots(renderer, game, &world);
    }
    renderer_present(renderer, &scene.view, frame->offscreen ? renderer->offscreen.framebuffer : 0);
    if (!is_plan) {
        draw_foreground(renderer, &scene, &context, frame);
        if (frame->debug) {
            draw_debug(renderer, &scene, &context, frame->timings);
        }
    }
    canvas_flush(canvas);
    return true;
}

// ---- After a frame ----

Canvas *renderer_canvas(Renderer *renderer)
{
    return &renderer->canvas;
}

void renderer_skip_world(Renderer *renderer, Size size)
{
    renderer->gl.BindFramebuffer(GL_FRAMEBUFFER, 0);
    renderer->gl.Viewport(0, 0, size.width, size.height);
    renderer->view.size = size;
}

FanPainter *renderer_fan_painter(Renderer *renderer)
{
    return &renderer->skill.painter;
}

void renderer_draw_plain_layers(Renderer *renderer, int count, bool textured)
{
    Canvas *canvas = &renderer->canvas;
    canvas->view = renderer->view;
    canvas_use(canvas, textured ? BRUSH_IMAGE : BRUSH_FLAT,
               textured ? renderer->haze.picture.texture.id : 0);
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

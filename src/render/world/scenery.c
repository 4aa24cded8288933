#include "render/world/scenery.h"

#include "fan/hit.h"
#include "render/gl/draw.h"
#include "render/world/flora.h"
#include "render/world/static_layer.h"

// ---- Dust ----
//
// Motes drift in the air, and show only where light falls on them.

#define SPACING 1.05
#define WANDER 0.6
#define GAIN 1.5
#define FAINTEST 0.3F

static const Vec2 DRIFT = {0.0022, -0.0014}; // Tiles a tick.

/// A hash is cut into five fields of 12 bits. Returns one of them as a number from 0 to 1.
static double hash_field(Hash hash, int index)
{
    return (double)(hash >> (12 * index) & 4095) / 4096;
}

/// Two parabolas that swing between -1 and 1 much as a sine does, once for each whole `phase`.
static double cheap_sine(double phase)
{
    const double x = 2 * (phase - real_floor(phase)) - 1;
    return 4 * x * (1 - fabs(x));
}

/// The air holds one mote for each `cell` of an endless grid, which drifts as a whole.
static Mote mote_of(Cell cell, double ticks)
{
    const Hash hash = HASH_INTS(0, cell.x, cell.y);
    const double phase = (ticks + 5000) * real_lerp(0.0006, 0.002, hash_field(hash, 0));
    const Vec2 place = {SPACING * (cell.x + hash_field(hash, 1)) + WANDER * cheap_sine(phase),
                        SPACING * (cell.y + hash_field(hash, 2)) +
                            WANDER * cheap_sine(0.7 * phase)};
    const double size = hash_field(hash, 3);
    return (Mote){vec2_add(place, vec2_scale(DRIFT, ticks)), real_lerp(0.014, 0.04, size * size),
                  .twinkle = 0.65 + 0.35 * cheap_sine(3 * phase)};
}

/// Places the motes that are in view, unlit.
static void scatter_dust(AirDust *dust, const Scene *scene)
{
    const Box seen =
        box_moved(box_grown(view_box(&scene->view), WANDER), vec2_scale(DRIFT, -scene->ticks));
    const Cell first = cell_at(vec2_scale(seen.min, 1 / SPACING));
    const Cell last = cell_at(vec2_scale(seen.max, 1 / SPACING));
    dust->count = 0;
    if ((last.x - first.x + 1.0) * (last.y - first.y + 1.0) > AIR_DUST_MAX_MOTES) {
        return;
    }
    for (int y = first.y; y <= last.y; y++) {
        for (int x = first.x; x <= last.x; x++) {
            const Mote mote = mote_of((Cell){x, y}, scene->ticks);
            if (terrain_tile(&scene->game->terrain, cell_at(mote.position)) != TILE_ROCK) {
                dust->motes[dust->count++] = mote;
            }
        }
    }
}

/// Adds `light` to the motes in `fan`.
static void light_dust(AirDust *dust, const Light *light, const Fan *fan)
{
    const double reach = fan->query.range;
    for (int i = 0; i < dust->count; i++) {
        Mote *mote = &dust->motes[i];
        const Vec2 offset = vec2_sub(mote->position, light->position);
        if (vec2_dot(offset, offset) > reach * reach) {
            continue;
        }
        for (int b = 0; b < int_min(fan->beams.count, LIGHT_MAX_BEAMS); b++) {
            const Beam *beam = &fan->beams.items[b];
            if (beam_touches_circle(fan, beam, mote->position, 0)) {
                const double path = vec2_length(vec2_sub(mote->position, beam->origin));
                const double left = 1 - path / light->range;
                mote->light =
                    colour_plus(mote->light, colour_faded(light->colour, GAIN * left * left));
            }
        }
    }
}

static void draw_dust(const AirDust *dust, Canvas *canvas)
{
    for (int i = 0; i < dust->count; i++) {
        const Mote *mote = &dust->motes[i];
        const Colour light = mote->light;
        if (light.r + light.g + light.b > FAINTEST) {
            draw_disc(canvas, mote->position, mote->radius, colour_faded(light, mote->twinkle));
        }
    }
}

// ---- The scenery ----

#define LIFT 0.45 // Any more, and the air burns out where three fans cross.

bool scenery_load(Scenery *scenery, Canvas *canvas, const char *data_folder, Report *report)
{
    return rock_make_pattern(&scenery->rock_pattern, canvas, report) &&
           sheet_load(&scenery->flora, data_folder, FLORA_SHEET, FLORA_SHEET_COLUMNS, report);
}

void scenery_destroy(Scenery *scenery, const Gl *gl)
{
    haze_destroy(&scenery->haze, gl);
    target_destroy(gl, &scenery->rock_pattern);
    static_layer_destroy(&scenery->static_layer, gl);
    sheet_destroy(&scenery->flora, gl);
    light_map_destroy(&scenery->light_map, gl);
}

bool scenery_fit(Scenery *scenery, const Gl *gl, const View *view, int sprite_scale, Report *report)
{
    light_map_fit(&scenery->light_map, gl, view);
    return static_layer_fit(&scenery->static_layer, gl, view, report) &&
           sheet_fit(&scenery->flora, gl, sprite_scale, report) &&
           haze_fit(&scenery->haze, gl, view, sprite_scale, report);
}

void scenery_survey(Scenery *scenery, const Level *level)
{
    sky_survey(&scenery->sky, level);
    memset(&scenery->boulders, 0, sizeof scenery->boulders);
    scenery->haze.backdrop_key = 0;
}

static StaticContent static_content(const Scenery *scenery, const Scene *scene)
{
    return (StaticContent){{scene, &scenery->sky, scenery->rock_pattern.texture.id},
                           &scenery->boulders,
                           &scenery->flora,
                           &scenery->bakes};
}

void scenery_begin(Scenery *scenery, Canvas *canvas, const Scene *scene)
{
    // The game stops at the goal, which a quick player reaches while the Eye is still fading.
    const double daylight = eye_daylight(scene->game);
    scenery->sky.daylight = scene->is_ending && daylight > 0 ? 1 : daylight;
    boulders_follow(&scenery->boulders, scene->game);
    const StaticContent content = static_content(scenery, scene);
    static_layer_update(&scenery->static_layer, canvas, &content);
    haze_draw(&scenery->haze, canvas, scene, &scenery->sky, &scenery->bakes);
}

static void light_rock_and_dust(Scenery *scenery, const Scene *scene, const Light *light,
                                const Fan *fan)
{
    light_map_add(&scenery->light_map, &scene->game->terrain, light, fan);
    light_dust(&scenery->dust, light, fan);
}

void scenery_light(Scenery *scenery, Canvas *canvas, const Scene *scene, const Lights *lights,
                   Spotlights *spotlights)
{
    light_map_begin(&scenery->light_map, scene, &scenery->sky);
    scatter_dust(&scenery->dust, scene);
    for (int i = 0; i < spotlights->count; i++) {
        const Light light = spotlights_clip(spotlights, scene->game, i);
        const Light lift = {light.position, light.range, colour_faded(light.colour, LIFT)};
        light_draw(&lift, &spotlights->fan, canvas, BRUSH_LIFT);
        spotlights_draw_landing_glows(spotlights, &light, canvas, scene, &scenery->sky);
        light_rock_and_dust(scenery, scene, &light, &spotlights->fan);
    }
    for (int i = 0; i < lights->count; i++) {
        light_draw(&lights->items[i], &lights->fans[i], canvas, BRUSH_LIGHT);
        light_rock_and_dust(scenery, scene, &lights->items[i], &lights->fans[i]);
    }
    flora_draw_glow(canvas, scene);
    light_map_end(&scenery->light_map, canvas->gl);
}

void scenery_draw(const Scenery *scenery, Canvas *canvas, const Scene *scene)
{
    const StaticContent content = static_content(scenery, scene);
    static_layer_draw(&scenery->static_layer, canvas, &content, &scenery->light_map,
                      scenery->haze.picture.texture.id);
}

void scenery_draw_life(const Scenery *scenery, Canvas *canvas, const Scene *scene)
{
    draw_dust(&scenery->dust, canvas);
    flora_draw(canvas, &scenery->flora, scene, &scenery->light_map);
}

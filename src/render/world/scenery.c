#include "render/world/scenery.h"

#include "render/world/flora.h"
#include "render/world/still.h"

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
    pages_destroy(&scenery->pages, gl);
    sheet_destroy(&scenery->flora, gl);
    shading_destroy(&scenery->shading, gl);
}

bool scenery_fit(Scenery *scenery, const Gl *gl, const View *view, int sprite_scale, Report *report)
{
    shading_fit(&scenery->shading, gl, view);
    return pages_fit(&scenery->pages, gl, view, report) &&
           sheet_fit(&scenery->flora, gl, sprite_scale, report) &&
           haze_fit(&scenery->haze, gl, view, sprite_scale, report);
}

void scenery_survey(Scenery *scenery, const Level *level)
{
    sky_survey(&scenery->sky, level);
    memset(&scenery->boulders, 0, sizeof scenery->boulders);
    scenery->haze.backdrop_key = 0;
}

static Still still_of(const Scenery *scenery, const Scene *scene)
{
    return (Still){{scene, &scenery->sky, scenery->rock_pattern.texture.id},
                   &scenery->boulders,
                   &scenery->flora,
                   &scenery->murals};
}

void scenery_begin(Scenery *scenery, Canvas *canvas, const Scene *scene)
{
    // The game stops at the goal, which a quick player reaches while the Eye is still fading.
    const double daylight = eye_daylight(scene->game);
    scenery->sky.daylight = scene->is_ending && daylight > 0 ? 1 : daylight;
    boulders_follow(&scenery->boulders, scene->game);
    still_update(still_of(scenery, scene), &scenery->pages, canvas);
    haze_draw(&scenery->haze, canvas, scene, &scenery->sky, &scenery->murals);
}

static void light_rock_and_dust(Scenery *scenery, const Scene *scene, const Light *light,
                                const Fan *fan)
{
    shading_soak(&scenery->shading, &scene->game->terrain, light, fan);
    air_dust_catch(&scenery->dust, light, fan);
}

void scenery_light(Scenery *scenery, Canvas *canvas, const Scene *scene, const Lights *lights,
                   Spotlights *spotlights)
{
    shading_begin(&scenery->shading, scene, &scenery->sky);
    air_dust_scatter(&scenery->dust, scene);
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
    shading_end(&scenery->shading, canvas->gl);
}

void scenery_draw(const Scenery *scenery, Canvas *canvas, const Scene *scene)
{
    still_draw(still_of(scenery, scene), &scenery->pages, canvas, &scenery->shading,
               scenery->haze.picture.texture.id);
}

void scenery_draw_life(const Scenery *scenery, Canvas *canvas, const Scene *scene)
{
    air_dust_draw(&scenery->dust, canvas);
    flora_draw(canvas, &scenery->flora, scene, &scenery->shading);
}

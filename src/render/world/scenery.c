#include "render/world/scenery.h"

#include "render/world/air_dust.h"
#include "render/world/flora.h"
#include "render/world/rock.h"

bool scenery_load(Scenery *scenery, const char *data_folder, Report *report)
{
    return sheet_load(&scenery->flora, data_folder, FLORA_SHEET, FLORA_SHEET_COLUMNS, report);
}

void scenery_destroy(Scenery *scenery, const Gl *gl)
{
    haze_destroy(&scenery->haze, gl);
    stone_destroy(&scenery->stone, gl);
    sheet_destroy(&scenery->flora, gl);
    shading_destroy(&scenery->shading);
}

bool scenery_fit(Scenery *scenery, Canvas *canvas, Size size, int scale, int sprite_scale,
                 Report *report)
{
    shading_fit(&scenery->shading, &(View){.scale = scale, .size = size});
    if (scale != scenery->stone_scale) {
        scenery->stone_scale = stone_fit(&scenery->stone, canvas, scale, report) ? scale : 0;
    }
    if (sprite_scale != scenery->flora_scale) {
        const bool made = sheet_rasterise(&scenery->flora, canvas->gl, sprite_scale, report);
        scenery->flora_scale = made ? sprite_scale : 0;
    }
    return scenery->stone_scale != 0 && scenery->flora_scale != 0 &&
           haze_fit(&scenery->haze, canvas->gl, &(View){.scale = sprite_scale, .size = size},
                    report);
}

void scenery_draw_backdrop(Scenery *scenery, Canvas *canvas, const Scene *scene)
{
    stone_use_theme(&scenery->stone, canvas, theme_of(scene->game->level));
    // The game stops at the goal, which a quick player reaches while the Eye is still fading.
    const double daylight = eye_daylight(scene->game);
    scenery->sky.daylight = scene->is_ending && daylight > 0 ? 1 : daylight;
    haze_draw(&scenery->haze, canvas, scene, &scenery->sky);
}

void scenery_draw(Scenery *scenery, Canvas *canvas, const Scene *scene, Lights *lights,
                  GLuint framebuffer)
{
    const Gl *gl = canvas->gl;
    shading_update(&scenery->shading, scene, lights, &scenery->sky);

    gl->BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    gl->Viewport(0, 0, scene->view.size.width, scene->view.size.height);
    const Rock rock = {scene, &scenery->shading, &scenery->sky, &scenery->stone};
    rock_draw_stone(&rock, canvas);
    rock_draw_open_space(&rock, canvas, scenery->haze.picture.texture.id);
    rock_draw_edges(&rock, canvas);
    air_dust_draw(canvas, scene, lights);
    flora_draw(canvas, &scenery->flora, scene, &scenery->shading);
}

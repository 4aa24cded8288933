#include "render/scenery.h"

#include "render/camera.h"
#include "render/motes.h"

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

bool scenery_fit(Scenery *scenery, Canvas *canvas, Size size, Report *report)
{
    const int scale = camera_scale(size);
    const View view = {.scale = scale, .size = size};
    shading_fit(&scenery->shading, &view);
    if (scale != scenery->scale) {
        const bool made = stone_fit(&scenery->stone, canvas, scale, report) &&
                          sheet_rasterise(&scenery->flora, canvas->gl, scale, report);
        scenery->scale = made ? scale : 0;
    }
    return scenery->scale != 0 && haze_fit(&scenery->haze, canvas->gl, &view, report);
}

void scenery_draw(Scenery *scenery, Canvas *canvas, const Scene *scene, Lights *lights,
                  GLuint framebuffer)
{
    const Gl *gl = canvas->gl;
    stone_use_theme(&scenery->stone, canvas, theme_of(scene->game->level));
    haze_draw(&scenery->haze, canvas, scene, lights, &scenery->sky);
    shading_update(&scenery->shading, scene, lights, &scenery->sky);

    gl->BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    gl->Viewport(0, 0, scene->view.size.width, scene->view.size.height);
    const Rock rock = {scene, &scenery->shading, &scenery->sky, &scenery->stone};
    rock_draw_stone(&rock, canvas);
    rock_draw_open_space(&rock, canvas, scenery->haze.picture.texture.id);
    rock_draw_edges(&rock, canvas);
    motes_draw(canvas, scene, lights);
    flora_draw(canvas, &scenery->flora, scene, &scenery->shading);
}

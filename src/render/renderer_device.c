// The renderer's dealings with the graphics card, apart from drawing a game: loading, fitting a new
// size, timing, and reading a frame back.
#include "render/renderer_state.h"

#include <stdlib.h>

#include "render/palette.h"
#include "render/world/props.h"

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
    fan_reserve(&renderer->sight);
    interpolation_create(&renderer->interpolation);
    if (canvas_create(&renderer->canvas, &renderer->gl, data_folder, report) &&
        skill_create(&renderer->skill, &renderer->gl, data_folder, report) &&
        scenery_load(&renderer->scenery, &renderer->canvas, data_folder, report) &&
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
    scenery_destroy(&renderer->scenery, gl);
    target_destroy(gl, &renderer->world);
    target_destroy(gl, &renderer->offscreen);
    sheet_destroy(&renderer->props, gl);
    sheet_destroy(&renderer->hero_sheet, gl);
    texture_destroy(gl, &renderer->landmarks);
    lettering_destroy(&renderer->lettering, gl);
    lights_destroy(&renderer->lights);
    skill_destroy(&renderer->skill, gl);
    fan_destroy(&renderer->spotlights.fan);
    fan_destroy(&renderer->sight);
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
    return is_plan || (sheet_fit(&renderer->props, gl, sprite_scale, report) &&
                       sheet_fit(&renderer->hero_sheet, gl, sprite_scale, report) &&
                       scenery_fit(&renderer->scenery, gl, world, sprite_scale, report));
}

void renderer_use_font(Renderer *renderer, const char *path)
{
    lettering_use_fonts(&renderer->lettering, &path, path != NULL);
}

Canvas *renderer_canvas(Renderer *renderer)
{
    return &renderer->canvas;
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

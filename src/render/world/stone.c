#include "render/world/stone.h"

bool stone_fit(Stone *stone, Canvas *canvas, int scale, Report *report)
{
    const Size size = {STONE_PERIOD * scale, STONE_PERIOD * scale};
    if (!target_resize(canvas->gl, &stone->pattern, size, report) ||
        !target_resize(canvas->gl, &stone->unlit, size, report)) {
        return false;
    }
    // It is copied texel for pixel, so a filter would only cost time.
    canvas->gl->BindTexture(GL_TEXTURE_2D, stone->unlit.texture.id);
    canvas->gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    canvas->gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    canvas_use(canvas, BRUSH_STONE_PATTERN, 0);
    target_paint(&stone->pattern, canvas, TARGET_WHOLE, (Colour){0});
    stone->theme = NULL;
    return true;
}

void stone_destroy(Stone *stone, const Gl *gl)
{
    target_destroy(gl, &stone->pattern);
    target_destroy(gl, &stone->unlit);
}

void stone_use_theme(Stone *stone, Canvas *canvas, const Theme *theme)
{
    if (theme == stone->theme) {
        return;
    }
    stone->theme = theme;
    canvas_use(canvas, BRUSH_STONE, stone->pattern.texture.id);
    canvas_set_colour(canvas, "depths", colour_hex(theme->depths));
    canvas->form = (Form){0};
    target_paint(&stone->unlit, canvas, (Box){STONE_AMBIENT_RELIEF, STONE_AMBIENT_RELIEF},
                 colour_glow(colour_hex(theme->stone), 1));
}

#include "render/gl/sheet.h"

#include <SDL_image.h>

enum {
    /// Small sprites get two texels a pixel, so that they stay sharp between whole pixels.
    MAX_OVERSAMPLED_SCALE = 64,
    /// The widest sheet then fits in 8192 texels, the most that some cards take.
    MAX_SCALE = 224,
};

bool sheet_load(Sheet *sheet, const char *data_folder, const char *name, int columns,
                Report *report)
{
    *sheet = (Sheet){.name = name, .columns = columns};
    return asset_read(&sheet->svg, data_folder, "assets", name, report);
}

void sheet_destroy(Sheet *sheet, const Gl *gl)
{
    asset_destroy(&sheet->svg);
    texture_destroy(gl, &sheet->texture);
}

bool sheet_rasterise(Sheet *sheet, const Gl *gl, int scale, Report *report)
{
    const int texels = scale <= MAX_OVERSAMPLED_SCALE ? 2 * scale : int_min(scale, MAX_SCALE);
    sheet->cell_pixels = SHEET_CELL_TILES * texels;

    SDL_RWops *source = SDL_RWFromConstMem(sheet->svg.bytes, sheet->svg.size);
    SDL_Surface *image = NULL;
    if (source != NULL) {
        image = IMG_LoadSizedSVG_RW(source, sheet->columns * sheet->cell_pixels, 0);
        SDL_RWclose(source);
    }
    if (image == NULL) {
        report_error(report, NULL, "assets/%s is damaged: %s", sheet->name, SDL_GetError());
        return false;
    }
    const bool made = texture_from_surface(gl, &sheet->texture, image, report);
    SDL_FreeSurface(image);
    return made;
}

void sheet_draw(const Sheet *sheet, Canvas *canvas, Sprite sprite, Placement placement, Colour tint)
{
    const Size size = sheet->texture.size;
    Corner corners[4];
    for (int i = 0; i < 4; i++) {
        const Vec2 point = box_side(sprite.part, i).from;
        const Vec2 cells = vec2_add(vec2(sprite.column + 0.5, sprite.row + 0.5),
                                    vec2_scale(point, 1.0 / SHEET_CELL_TILES));
        const Vec2 texel = vec2_scale(cells, sheet->cell_pixels);
        corners[i] = (Corner){placement_point(placement, point),
                              vec2(texel.x / size.width, texel.y / size.height), tint};
    }
    canvas_use(canvas, BRUSH_IMAGE, sheet->texture.id);
    canvas_quad(canvas, corners[0], corners[1], corners[2], corners[3]);
}

#include "render/gl/sheet.h"

#include <SDL_image.h>

// Texels to a pixel. With more than 2 the filter would skip some, and with fewer than about 1.2 a
// sprite would blur between whole pixels.
#define USUAL_OVERSAMPLING 1.7
#define LEAST_OVERSAMPLING 1.1
#define MOST_OVERSAMPLING 2.5

enum {
    /// To a tile. The widest sheet then fits in 8192 texels, the most that some cards take.
    MAX_TEXELS = 224,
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

bool sheet_fit(Sheet *sheet, const Gl *gl, int scale, Report *report)
{
    const int held = sheet->cell_pixels / SHEET_CELL_TILES;
    if (held >= real_min(LEAST_OVERSAMPLING * scale, MAX_TEXELS) &&
        held <= MOST_OVERSAMPLING * scale) {
        return true;
    }
    const int cell_pixels =
        SHEET_CELL_TILES * int_min(real_ceil(USUAL_OVERSAMPLING * scale), MAX_TEXELS);

    SDL_RWops *source = SDL_RWFromConstMem(sheet->svg.bytes, sheet->svg.size);
    SDL_Surface *image = NULL;
    if (source != NULL) {
        image = IMG_LoadSizedSVG_RW(source, sheet->columns * cell_pixels, 0);
        SDL_RWclose(source);
    }
    if (image == NULL) {
        report_error(report, NULL, "assets/%s is damaged: %s", sheet->name, SDL_GetError());
        return false;
    }
    const bool made = texture_from_surface(gl, &sheet->texture, image, report);
    SDL_FreeSurface(image);
    sheet->cell_pixels = made ? cell_pixels : 0;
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

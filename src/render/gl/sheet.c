#include "render/gl/sheet.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include <SDL_image.h>

// Texels to a pixel. With more than 2 the filter would skip some, and with fewer than about 1.2 a
// sprite would blur between whole pixels.
#define USUAL_OVERSAMPLING 1.7
#define LEAST_OVERSAMPLING 1.1
#define MOST_OVERSAMPLING 2.5

enum {
    /// The most texels in a tile. The widest sheet then fits in 8192, which is some cards' limit.
    MAX_TEXELS = 224,
    MAX_CELLS = 8192 / (SHEET_CELL_TILES * MAX_TEXELS), ///< The most cells, each way.
    MAX_UNITS = 100000,                                 ///< The most SVG units, each way.
};

/// The number after `prefix` in the tag that ends at `end`, or 0 if it has none that makes sense.
static int read_length(const char *tag, const char *end, const char *prefix)
{
    const char *found = strstr(tag, prefix);
    const long length = found != NULL && found < end ? strtol(found + strlen(prefix), NULL, 10) : 0;
    return length > 0 && length <= MAX_UNITS ? (int)length : 0;
}

/// Finds the size and the shapes. Returns what is wrong with the file, or NULL.
static const char *read_svg(Sheet *sheet)
{
    // SDL2_image draws as much as it finds, and does not notice that the rest is missing.
    const char *tag = strstr(sheet->svg.bytes, "<svg");
    const char *end = tag != NULL ? strchr(tag, '>') : NULL;
    if (end == NULL || strstr(end, "</svg>") == NULL) {
        return "it is cut short, or is no SVG";
    }
    sheet->shapes = end + 1;
    sheet->units = (Size){read_length(tag, end, " width=\""), read_length(tag, end, " height=\"")};
    const int cell = sheet->units.width / sheet->columns;
    sheet->rows = cell > 0 ? sheet->units.height / cell : 0;
    const bool is_grid = sheet->rows > 0 && sheet->rows <= MAX_CELLS &&
                         sheet->units.width == sheet->columns * cell &&
                         sheet->units.height == sheet->rows * cell;
    return is_grid ? NULL : "its width and height do not fit its cells";
}

bool sheet_load(Sheet *sheet, const char *data_folder, const char *name, int columns,
                Report *report)
{
    assert(columns > 0 && columns <= MAX_CELLS);
    *sheet = (Sheet){.name = name, .columns = columns};
    if (!asset_read(&sheet->svg, data_folder, "assets", name, report)) {
        return false;
    }
    const char *fault = read_svg(sheet);
    if (fault != NULL) {
        report_error(report, NULL, "%s/assets/%s is damaged: %s", data_folder, name, fault);
    }
    return fault == NULL;
}

void sheet_destroy(Sheet *sheet, const Gl *gl)
{
    asset_destroy(&sheet->svg);
    texture_destroy(gl, &sheet->texture);
}

/// SDL2_image 2.0.5 draws an SVG only at the size that it states. So the shapes go under a new tag
/// that states the size wanted, with a view box that stretches them to it.
static SDL_Surface *rasterise(const Sheet *sheet, int cell_pixels)
{
    TextBuffer svg = {0};
    text_append(&svg, "<svg width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\">%s",
                sheet->columns * cell_pixels, sheet->rows * cell_pixels, sheet->units.width,
                sheet->units.height, sheet->shapes);
    SDL_Surface *image = IMG_LoadTyped_RW(SDL_RWFromConstMem(svg.items, svg.count), 1, "SVG");
    free(svg.items);
    return image;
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

    SDL_Surface *image = rasterise(sheet, cell_pixels);
    if (image == NULL) {
        report_error(report, NULL, "assets/%s is damaged: %s", sheet->name, SDL_GetError());
        return false;
    }
    const bool made = texture_from_surface(gl, &sheet->texture, image, report);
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
    canvas_polygon(canvas, corners, 4);
}

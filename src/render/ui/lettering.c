#include "render/ui/lettering.h"

#include <string.h>

#include <SDL_endian.h>

#include "render/gl/draw.h"
#include "render/palette.h"

#define FONT_FILE "fonts/Quicksand-Bold.ttf"
#define UTF32 (SDL_BYTEORDER == SDL_LIL_ENDIAN ? "UTF-32LE" : "UTF-32BE")

enum {
    MAX_CHARACTERS = 1024, ///< Any more of one text are left out.
    MIN_EM_PIXELS = 9,
    MAX_EM_PIXELS = 256,
};

static const double EM_TILES[TEXT_SIZE_COUNT] = {
    [TEXT_SMALL] = 0.35,
    [TEXT_BODY] = 0.5,
    [TEXT_TITLE] = 0.95,
};

typedef struct Characters {
    uint32_t items[MAX_CHARACTERS];
    int count;
} Characters;

bool lettering_load(Lettering *lettering, const char *data_folder, Report *report)
{
    SDL_iconv_t decoder = SDL_iconv_open(UTF32, "UTF-8");
    if ((intptr_t)decoder == -1) {
        report_error(report, NULL, "this system cannot decode UTF-8");
        return false;
    }
    lettering->decoder = decoder;
    return asset_read(&lettering->file, data_folder, "assets", FONT_FILE, report);
}

void lettering_destroy(Lettering *lettering, const Gl *gl)
{
    for (int size = 0; size < TEXT_SIZE_COUNT; size++) {
        texture_destroy(gl, &lettering->fonts[size].atlas);
    }
    if (lettering->decoder != NULL) {
        SDL_iconv_close(lettering->decoder);
    }
    asset_destroy(&lettering->file);
}

bool lettering_rasterise(Lettering *lettering, const Gl *gl, int scale, Report *report)
{
    for (int size = 0; size < TEXT_SIZE_COUNT; size++) {
        const int em = int_clamp((int)round(EM_TILES[size] * scale), MIN_EM_PIXELS, MAX_EM_PIXELS);
        if (!font_rasterise(&lettering->fonts[size], gl, &lettering->file, em, report)) {
            return false;
        }
    }
    return true;
}

static void decode(const Lettering *lettering, const char *utf8, Characters *characters)
{
    char *out = (char *)characters->items;
    size_t room = sizeof characters->items;
    size_t length = strlen(utf8);
    SDL_iconv(lettering->decoder, &utf8, &length, &out, &room);
    characters->count = MAX_CHARACTERS - (int)(room / sizeof(uint32_t));
}

/// Returns the size of the text, and draws it unless `canvas` is NULL.
static Vec2 lay_out(const Lettering *lettering, Canvas *canvas, TextSize size, Vec2 corner,
                    Colour colour, const char *utf8)
{
    const Font *font = &lettering->fonts[size];
    Characters characters;
    decode(lettering, utf8, &characters);
    Vec2 pen = {0, 0};
    double width = 0;
    for (int i = 0; i < characters.count; i++) {
        if (characters.items[i] == '\n') {
            pen = vec2(0, pen.y + font->line_height);
            continue;
        }
        const Glyph *glyph = font_glyph(font, characters.items[i]);
        if (canvas != NULL && characters.items[i] != ' ') {
            canvas_box(canvas, box_moved(glyph->box, vec2_add(corner, pen)), glyph->uv, colour);
        }
        pen.x += glyph->advance;
        width = real_max(width, pen.x);
    }
    return vec2(width, pen.y + font->line_height);
}

Vec2 lettering_measure(const Lettering *lettering, TextSize size, const char *utf8)
{
    return lay_out(lettering, NULL, size, vec2(0, 0), (Colour){0}, utf8);
}

size_t lettering_fit(const Lettering *lettering, TextSize size, const char *utf8, double width)
{
    Characters characters;
    decode(lettering, utf8, &characters);
    size_t bytes = 0;
    for (int i = 0; i < characters.count && characters.items[i] != '\n'; i++) {
        width -= font_glyph(&lettering->fonts[size], characters.items[i])->advance;
        if (width < 0) {
            break;
        }
        bytes += (size_t)text_character_size(utf8 + bytes);
    }
    return bytes;
}

void lettering_draw(const Lettering *lettering, Canvas *canvas, TextSize size, Vec2 corner,
                    Colour colour, const char *utf8)
{
    canvas_use(canvas, BRUSH_IMAGE, lettering->fonts[size].atlas.id);
    lay_out(lettering, canvas, size, vec2(round(corner.x), round(corner.y)), colour, utf8);
}

void lettering_draw_panel(const Lettering *lettering, Canvas *canvas, Box box, double opacity)
{
    const double margin = 0.3 * lettering->fonts[TEXT_BODY].line_height;
    draw_rounded_box(canvas,
                     box_around(box_centre(box), vec2((box.max.x - box.min.x) / 2 + 1.8 * margin,
                                                      (box.max.y - box.min.y) / 2 + margin)),
                     margin, colour_faded(colour_hex(PALETTE_PANEL), 0.82 * opacity));
}

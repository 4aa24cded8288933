#include "render/ui/lettering.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "render/gl/draw.h"
#include "render/palette.h"

enum {
    MIN_EM_PIXELS = 9,
    MAX_EM_PIXELS = 256,
};

static const double EM_TILES[TEXT_SIZE_COUNT] = {
    [TEXT_SMALL] = 0.35,
    [TEXT_BODY] = 0.5,
    [TEXT_TITLE] = 0.95,
};

Lettering lettering_create(const char *data_folder, bool guests_come_first)
{
    return (Lettering){memory_copy_text(data_folder), .guests.come_first = guests_come_first};
}

void lettering_destroy(Lettering *lettering, const Gl *gl)
{
    for (int size = 0; size < TEXT_SIZE_COUNT; size++) {
        font_destroy(&lettering->fonts[size], gl);
    }
    system_free_names(&lettering->guest_paths);
    free(lettering->data_folder);
}

void lettering_use_fonts(Lettering *lettering, const char *const *paths, int count)
{
    GuestFonts *guests = &lettering->guests;
    assert(count <= TYPEFACES_MAX_GUESTS);
    bool is_same = count == guests->count;
    for (int i = 0; i < count && is_same; i++) {
        is_same = strcmp(paths[i], guests->paths[i]) == 0;
    }
    if (!is_same) {
        system_free_names(&lettering->guest_paths);
        for (int i = 0; i < count; i++) {
            ARRAY_PUSH(lettering->guest_paths, memory_copy_text(paths[i]));
            guests->paths[i] = lettering->guest_paths.items[i];
        }
        guests->count = count;
        lettering->scale = 0;
    }
}

bool lettering_fit_scale(Lettering *lettering, const Gl *gl, int scale, Report *report)
{
    for (int size = 0; size < TEXT_SIZE_COUNT && scale != lettering->scale; size++) {
        const int em = int_clamp((int)round(EM_TILES[size] * scale), MIN_EM_PIXELS, MAX_EM_PIXELS);
        Typefaces faces;
        if (!typefaces_open(&faces, lettering->data_folder, &lettering->guests, em, report)) {
            return false;
        }
        font_destroy(&lettering->fonts[size], gl);
        lettering->fonts[size] = font_create(faces, gl, em);
    }
    lettering->scale = scale;
    return true;
}

/// Returns the size of the text, and draws it unless `canvas` is NULL.
static Vec2 lay_out(const Font *font, Canvas *canvas, Vec2 corner, Colour colour, const char *utf8)
{
    Vec2 pen = {0, 0};
    double width = 0;
    while (*utf8 != '\0') {
        const uint32_t character = text_take_character(&utf8);
        if (character == '\n') {
            pen = vec2(0, pen.y + font->line_height);
            continue;
        }
        if (canvas != NULL && character != ' ') {
            font_draw(font, canvas, character, vec2_add(corner, pen), colour);
        }
        pen.x += font_advance(font, character);
        width = real_max(width, pen.x);
    }
    return vec2(width, pen.y + font->line_height);
}

Vec2 lettering_measure(const Lettering *lettering, TextSize size, const char *utf8)
{
    return lay_out(&lettering->fonts[size], NULL, vec2(0, 0), (Colour){0}, utf8);
}

size_t lettering_fit(const Lettering *lettering, TextSize size, const char *utf8, double width)
{
    const char *end = utf8;
    for (const char *next = end; *end != '\0' && *end != '\n'; end = next) {
        width -= font_advance(&lettering->fonts[size], text_take_character(&next));
        if (width < 0) {
            break;
        }
    }
    return (size_t)(end - utf8);
}

void lettering_draw(const Lettering *lettering, Canvas *canvas, TextSize size, Vec2 corner,
                    Colour colour, const char *utf8)
{
    lay_out(&lettering->fonts[size], canvas, vec2(round(corner.x), round(corner.y)), colour, utf8);
}

void lettering_draw_panel(const Lettering *lettering, Canvas *canvas, Box box, double opacity)
{
    const double margin = 0.3 * lettering->fonts[TEXT_BODY].line_height;
    draw_rounded_box(canvas,
                     box_around(box_centre(box), vec2((box.max.x - box.min.x) / 2 + 1.8 * margin,
                                                      (box.max.y - box.min.y) / 2 + margin)),
                     margin, colour_faded(colour_hex(PALETTE_PANEL), 0.82 * opacity));
}

// Text in the bundled font, from one atlas of glyphs for each size. Lengths are pixels, so the
// canvas needs a view_of_screen.
#pragma once

#include <SDL_stdinc.h>

#include "render/gl/asset.h"
#include "render/gl/canvas.h"
#include "render/ui/font.h"

typedef enum TextSize {
    TEXT_SMALL,
    TEXT_BODY,
    TEXT_TITLE,
    TEXT_SIZE_COUNT,
} TextSize;

/// All zeroes may only be destroyed.
typedef struct Lettering {
    Asset file;
    SDL_iconv_t decoder;
    Font fonts[TEXT_SIZE_COUNT];
} Lettering;

bool lettering_load(Lettering *lettering, const char *data_folder, Report *report);
void lettering_destroy(Lettering *lettering, const Gl *gl);

/// Makes it ready for frames of `scale` pixels a tile.
bool lettering_rasterise(Lettering *lettering, const Gl *gl, int scale, Report *report);

Vec2 lettering_measure(const Lettering *lettering, TextSize size, const char *utf8);

/// How many bytes of the first line fit in `width`.
size_t lettering_fit(const Lettering *lettering, TextSize size, const char *utf8, double width);

/// `corner` is the top left of the first line.
void lettering_draw(const Lettering *lettering, Canvas *canvas, TextSize size, Vec2 corner,
                    Colour colour, const char *utf8);

/// A backing for text that fills `box`.
void lettering_draw_panel(const Lettering *lettering, Canvas *canvas, Box box, double opacity);

// Lines of text in three sizes. Lengths are pixels, so the canvas needs a view_of_screen.
#pragma once

#include "base/system.h"
#include "render/ui/font.h"

typedef enum TextSize {
    TEXT_SMALL,
    TEXT_BODY,
    TEXT_TITLE,
    TEXT_SIZE_COUNT,
} TextSize;

/// All zeroes may only be destroyed.
typedef struct Lettering {
    char *data_folder;
    FileNames guest_paths;
    GuestFonts guests; ///< It points into `guest_paths`.
    int scale;         ///< That the fonts are open for, or 0.
    Font fonts[TEXT_SIZE_COUNT];
} Lettering;

Lettering lettering_create(const char *data_folder, bool guests_come_first);
void lettering_destroy(Lettering *lettering, const Gl *gl);

/// Replaces the packs' fonts, from the next lettering_fit_scale on.
void lettering_use_fonts(Lettering *lettering, const char *const *paths, int count);

/// Makes it ready for frames of `scale` pixels a tile. It does nothing if it is.
bool lettering_fit_scale(Lettering *lettering, const Gl *gl, int scale, Report *report);

Vec2 lettering_measure(const Lettering *lettering, TextSize size, const char *utf8);

/// How many bytes of the first line fit in `width`.
size_t lettering_fit(const Lettering *lettering, TextSize size, const char *utf8, double width);

/// `corner` is the top left of the first line.
void lettering_draw(const Lettering *lettering, Canvas *canvas, TextSize size, Vec2 corner,
                    Colour colour, const char *utf8);

/// A backing for text that fills `box`.
void lettering_draw_panel(const Lettering *lettering, Canvas *canvas, Box box, double opacity);

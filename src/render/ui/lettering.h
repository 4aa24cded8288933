// Text rendering: font files, a glyph atlas for each size, and lines of text in three sizes.
// Lengths are pixels, so the canvas needs a view_of_screen.
#pragma once

#include <SDL_ttf.h>

#include "base/report.h"
#include "base/system.h"
#include "render/gl/canvas.h"

// ---- Font files ----
//
// The game's font and those that packs bring are open together, and each character comes from the
// first that has it. This part needs no window.

enum {
    TYPEFACES_MAX_PACKS = 7,
};

/// The fonts that packs bring.
typedef struct PackFonts {
    const char *paths[TYPEFACES_MAX_PACKS];
    int count;
    bool come_first; ///< If not, they only fill in for the game's own.
} PackFonts;

/// A zeroed Typefaces is safe to close.
typedef struct Typefaces {
    TTF_Font *items[1 + TYPEFACES_MAX_PACKS];
    int count;
    TTF_Font *own; ///< The game's, which sets the height of a line and its baseline.
} Typefaces;

/// A pack's font that cannot be read is left out. On failure there is nothing to close.
bool typefaces_open(Typefaces *faces, const char *data_folder, const PackFonts *packs, int pixels,
                    Report *report);
void typefaces_close(Typefaces *faces);

/// Returns NULL if none has the character.
TTF_Font *typefaces_find(const Typefaces *faces, uint32_t character);

/// Reports why the file is of no use as a font, if that is so.
bool typefaces_check_file(const char *path, Report *report);

// ---- Glyphs at one size ----
//
// A font may have tens of thousands, so each is put in the atlas when it is first drawn, and a full
// atlas starts again. A character that no face has shows as a question mark.

typedef struct GlyphCache GlyphCache;

typedef struct Font {
    Typefaces faces;
    GlyphCache *cache; ///< Filling it changes no result, so a const Font may do so.
    int line_height;
} Font;

/// `pen` is at the top of the line.
void font_draw(const Font *font, Canvas *canvas, uint32_t character, Vec2 pen, Colour colour);

// ---- Lines of text ----

typedef enum TextSize {
    TEXT_SMALL,
    TEXT_BODY,
    TEXT_TITLE,
    TEXT_SIZE_COUNT,
} TextSize;

/// A zeroed Lettering is safe to destroy.
typedef struct Lettering {
    char *data_folder;
    FileNames pack_paths;
    PackFonts packs; ///< It points into `pack_paths`.
    int scale;       ///< The scale that the fonts are open for, or 0.
    Font fonts[TEXT_SIZE_COUNT];
} Lettering;

Lettering lettering_create(const char *data_folder, bool packs_come_first);
void lettering_destroy(Lettering *lettering, const Gl *gl);

/// Replaces the packs' fonts, from the next lettering_fit_scale on.
void lettering_use_fonts(Lettering *lettering, const char *const *paths, int count);

/// Opens the fonts for frames of `scale` pixels a tile, unless they are open for that already.
bool lettering_fit_scale(Lettering *lettering, const Gl *gl, int scale, Report *report);

Vec2 lettering_measure(const Lettering *lettering, TextSize size, const char *utf8);

/// How many bytes of the first line fit in `width`.
size_t lettering_fit(const Lettering *lettering, TextSize size, const char *utf8, double width);

/// `corner` is the top left of the first line.
void lettering_draw(const Lettering *lettering, Canvas *canvas, TextSize size, Vec2 corner,
                    Colour colour, const char *utf8);

/// The same in any view. The point `pivot` of the text, in shares of its size, goes to `at`, which
/// is in the view's units.
void lettering_draw_at(const Lettering *lettering, Canvas *canvas, TextSize size, Vec2 at,
                       Vec2 pivot, Colour colour, const char *utf8);

/// A backing for text that fills `box`.
void lettering_draw_panel(const Lettering *lettering, Canvas *canvas, Box box, double opacity);

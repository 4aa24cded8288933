// The glyphs of one font at one size, packed into a texture.
#pragma once

#include "render/gl/asset.h"
#include "render/gl/texture.h"

enum {
    FONT_GLYPH_COUNT = 343, ///< Latin letters up to Extended-A, and common punctuation.
};

typedef struct Glyph {
    Box box; ///< In pixels, from the pen at the top of the line.
    Box uv;
    int advance;
} Glyph;

/// All zeroes is a font with no glyphs yet.
typedef struct Font {
    Texture atlas;
    Glyph glyphs[FONT_GLYPH_COUNT];
    int line_height;
} Font;

/// Replaces the font with the one in `file`, at `pixels` to the em.
bool font_rasterise(Font *font, const Gl *gl, const Asset *file, int pixels, Report *report);

/// Gives a question mark for a character that the atlas lacks.
const Glyph *font_glyph(const Font *font, uint32_t character);

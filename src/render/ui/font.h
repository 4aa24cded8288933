// Glyphs at one size. A font may have tens of thousands, so each is put in the atlas when it is
// first drawn, and a full atlas starts again.
#pragma once

#include "render/gl/canvas.h"
#include "render/ui/typefaces.h"

typedef struct GlyphCache GlyphCache;

/// All zeroes may only be closed.
typedef struct Font {
    Typefaces faces;
    GlyphCache *cache; ///< It changes no result, so a constant font may fill it.
    int line_height;
} Font;

/// Takes over `faces`, which are open at `pixels` to the em.
Font font_create(Typefaces faces, const Gl *gl, int pixels);
void font_destroy(Font *font, const Gl *gl);

// A character that no face has shows as a question mark.

/// How far the character moves the pen, in pixels.
int font_advance(const Font *font, uint32_t character);

/// `pen` is at the top of the line.
void font_draw(const Font *font, Canvas *canvas, uint32_t character, Vec2 pen, Colour colour);

// A font that tests can make for themselves, with glyphs whose ink is known.
#pragma once

enum {
    BAR_FONT_FIRST = 0xac00, ///< The first Korean syllable.
    BAR_FONT_GLYPHS = 2500,
};

/// Writes a bitmap font. Its glyph number N is a bar of bar_font_ink(N) pixels.
void bar_font_write(const char *path);

static inline int bar_font_ink(int number)
{
    return 2 * (1 + number % 7);
}

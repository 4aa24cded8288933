#include "render/ui/font.h"

#include <SDL_ttf.h>

enum {
    ATLAS_COLUMNS = 19,
};

static const struct {
    uint32_t first, count;
} RANGES[] = {{0x20, 95}, {0xa0, 224}, {0x2010, 24}};

const Glyph *font_glyph(const Font *font, uint32_t character)
{
    const Glyph *glyphs = font->glyphs;
    for (int i = 0; i < COUNT_OF(RANGES); i++) {
        if (character - RANGES[i].first < RANGES[i].count) {
            return &glyphs[character - RANGES[i].first];
        }
        glyphs += RANGES[i].count;
    }
    return &font->glyphs['?' - RANGES[0].first];
}

static Glyph add_glyph(SDL_Surface *atlas, TTF_Font *face, uint32_t character, int slot)
{
    Glyph glyph = {0};
    int left = 0;
    TTF_GlyphMetrics32(face, character, &left, NULL, NULL, NULL, &glyph.advance);
    SDL_Surface *image =
        TTF_RenderGlyph32_Blended(face, character, (SDL_Color){255, 255, 255, 255});
    if (image == NULL) { // It has no width.
        return glyph;
    }
    const int side = atlas->w / ATLAS_COLUMNS;
    const SDL_Rect kept = {0, 0, int_min(image->w, side - 1), int_min(image->h, side - 1)};
    SDL_Rect place = {slot % ATLAS_COLUMNS * side, slot / ATLAS_COLUMNS * side, 0, 0};
    SDL_SetSurfaceBlendMode(image, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(image, &kept, atlas, &place);
    SDL_FreeSurface(image);

    const Box texels = {vec2(0, 0), vec2(kept.w, kept.h)};
    const Box placed = box_moved(texels, vec2(place.x, place.y));
    glyph.box = box_moved(texels, vec2(int_min(left, 0), 0));
    glyph.uv =
        (Box){vec2_scale(placed.min, 1.0 / atlas->w), vec2_scale(placed.max, 1.0 / atlas->w)};
    return glyph;
}

static bool fill_atlas(Font *font, const Gl *gl, TTF_Font *face, Report *report)
{
    font->line_height = TTF_FontHeight(face) * 11 / 10;
    const int side = ATLAS_COLUMNS * (font->line_height + 1);
    SDL_Surface *atlas = SDL_CreateRGBSurfaceWithFormat(0, side, side, 32, SDL_PIXELFORMAT_RGBA32);
    if (atlas == NULL) {
        report_error(report, NULL, "cannot make room for the font: %s", SDL_GetError());
        return false;
    }
    int slot = 0;
    for (int i = 0; i < COUNT_OF(RANGES); i++) {
        for (uint32_t offset = 0; offset < RANGES[i].count; offset++, slot++) {
            font->glyphs[slot] = add_glyph(atlas, face, RANGES[i].first + offset, slot);
        }
    }
    const bool made = texture_from_surface(gl, &font->atlas, atlas, report);
    SDL_FreeSurface(atlas);
    return made;
}

bool font_rasterise(Font *font, const Gl *gl, const Asset *file, int pixels, Report *report)
{
    TTF_Init(); // If it fails, so does opening the font.
    TTF_Font *face = TTF_OpenFontRW(SDL_RWFromConstMem(file->bytes, file->size), 1, pixels);
    bool made = false;
    if (face == NULL) {
        report_error(report, NULL, "the font in assets/fonts is damaged: %s", SDL_GetError());
    } else {
        TTF_SetFontHinting(face, TTF_HINTING_LIGHT);
        made = fill_atlas(font, gl, face, report);
        TTF_CloseFont(face);
    }
    TTF_Quit();
    return made;
}

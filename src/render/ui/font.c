#include "render/ui/font.h"

#include <stdlib.h>
#include <string.h>

#include "render/gl/texture.h"

enum {
    TABLE_SIZE = 2048,
    ATLAS_PIXELS = 2048, ///< Its side, unless that would be too few or too many cells.
    MIN_COLUMNS = 6,
    MAX_COLUMNS = 32,
    CELL_EMS = 2, ///< What reaches past a cell is cut off.
};

typedef struct Glyph {
    uint32_t character; ///< 0 for a free place in the table.
    int advance;
    bool is_in_atlas;
    Box box; ///< In pixels, from the pen at the top of the line.
    Box uv;
} Glyph;

struct GlyphCache {
    Glyph table[TABLE_SIZE]; ///< A hash table with linear probing, at most half full.
    int glyph_count;
    Texture atlas; ///< A square of cells, filled in reading order.
    int columns, cell_side, cells_used;
    uint32_t *cell; ///< One cell's pixels, on their way to the atlas.
};

Font font_create(Typefaces faces, const Gl *gl, int pixels)
{
    GlyphCache *cache = memory_alloc(1, sizeof *cache);
    cache->cell_side = CELL_EMS * pixels;
    cache->columns = int_clamp(ATLAS_PIXELS / cache->cell_side, MIN_COLUMNS, MAX_COLUMNS);
    cache->cell = memory_alloc((size_t)cache->cell_side * (size_t)cache->cell_side, 4);
    const int side = cache->columns * cache->cell_side;
    cache->atlas = texture_create(gl, (Size){side, side}, NULL);
    return (Font){faces, cache, .line_height = TTF_FontHeight(faces.own) * 11 / 10};
}

void font_destroy(Font *font, const Gl *gl)
{
    if (font->cache != NULL) {
        texture_destroy(gl, &font->cache->atlas);
        free(font->cache->cell);
        free(font->cache);
    }
    typefaces_close(&font->faces);
    *font = (Font){0};
}

static void forget_glyphs(GlyphCache *cache)
{
    memset(cache->table, 0, sizeof cache->table);
    cache->glyph_count = 0;
}

typedef struct Outline {
    TTF_Font *face;
    uint32_t character;
    int left, advance;
} Outline;

/// A stranger's font may hold a glyph of any size, so one far too large for a cell counts as
/// missing.
static Outline find_outline(const Font *font, uint32_t character)
{
    Outline outline = {typefaces_find(&font->faces, character), .character = character};
    int right = 0;
    int bottom = 0;
    int top = 0;
    if (outline.face != NULL && TTF_GlyphMetrics32(outline.face, character, &outline.left, &right,
                                                   &bottom, &top, &outline.advance) == 0) {
        const int reach = int_max(int_max(abs(outline.left), abs(right)),
                                  int_max(int_max(abs(bottom), abs(top)), abs(outline.advance)));
        if (int_max(reach, TTF_FontHeight(outline.face)) <= 4 * font->cache->cell_side) {
            return outline;
        }
    }
    outline = (Outline){font->faces.own, .character = '?'};
    TTF_GlyphMetrics32(outline.face, '?', &outline.left, NULL, NULL, NULL, &outline.advance);
    return outline;
}

static Glyph *find_glyph(const Font *font, uint32_t character)
{
    GlyphCache *cache = font->cache;
    if (cache->glyph_count == TABLE_SIZE / 2) {
        forget_glyphs(cache);
    }
    uint32_t place = character % TABLE_SIZE;
    while (cache->table[place].character != character && cache->table[place].character != 0) {
        place = (place + 1) % TABLE_SIZE;
    }
    Glyph *glyph = &cache->table[place];
    if (glyph->character == 0) {
        *glyph = (Glyph){character, .advance = find_outline(font, character).advance};
        cache->glyph_count++;
    }
    return glyph;
}

int font_advance(const Font *font, uint32_t character)
{
    return find_glyph(font, character)->advance;
}

/// Copies the image, from the row `top` on, inside a clear rim that keeps the neighbouring cells
/// from bleeding in. Returns the size of what it kept.
static Vec2 fill_cell(GlyphCache *cache, const SDL_Surface *image, int top)
{
    const int side = cache->cell_side;
    const int width = int_min(image->w, side - 2);
    const int height = int_clamp(image->h - top, 0, side - 2);
    memset(cache->cell, 0, (size_t)side * (size_t)side * sizeof *cache->cell);
    for (int y = 0; y < height; y++) {
        const uint32_t *row =
            (const uint32_t *)image->pixels + (ptrdiff_t)(top + y) * image->pitch / 4;
        for (int x = 0; x < width; x++) {
            // White with its alpha multiplied in has that alpha in all four bytes.
            cache->cell[(y + 1) * side + x + 1] = (row[x] >> 24) * 0x01010101U;
        }
    }
    return vec2(width, height);
}

static void add_to_atlas(const Font *font, const Gl *gl, Glyph *glyph)
{
    GlyphCache *cache = font->cache;
    const Outline outline = find_outline(font, glyph->character);
    SDL_Surface *image =
        TTF_RenderGlyph32_Blended(outline.face, outline.character, (SDL_Color){255, 255, 255, 255});
    glyph->is_in_atlas = true;
    if (image == NULL) { // It has no width.
        return;
    }
    // The image starts at its own face's ascent, and all faces share the baseline of the game's.
    const int side = cache->cell_side;
    const int rise = TTF_FontAscent(outline.face) - TTF_FontAscent(font->faces.own);
    const int top = int_max(rise - side / 5, 0);
    const Box texels = {vec2(0, 0), fill_cell(cache, image, top)};
    SDL_FreeSurface(image);

    const int x = cache->cells_used % cache->columns * side;
    const int y = cache->cells_used / cache->columns * side;
    cache->cells_used++;
    gl->BindTexture(GL_TEXTURE_2D, cache->atlas.id);
    gl->TexSubImage2D(GL_TEXTURE_2D, 0, x, y, side, side, GL_RGBA, GL_UNSIGNED_BYTE, cache->cell);

    const Box placed = box_moved(texels, vec2(x + 1, y + 1));
    const double texel = 1.0 / cache->atlas.size.width;
    glyph->box = box_moved(texels, vec2(int_min(outline.left, 0), top - rise));
    glyph->uv = (Box){vec2_scale(placed.min, texel), vec2_scale(placed.max, texel)};
}

void font_draw(const Font *font, Canvas *canvas, uint32_t character, Vec2 pen, Colour colour)
{
    GlyphCache *cache = font->cache;
    canvas_use(canvas, BRUSH_IMAGE, cache->atlas.id);
    Glyph *glyph = find_glyph(font, character);
    if (!glyph->is_in_atlas && cache->cells_used == cache->columns * cache->columns) {
        canvas_flush(canvas); // What waits to be drawn still needs the old cells.
        forget_glyphs(cache);
        cache->cells_used = 0;
        glyph = find_glyph(font, character);
    }
    if (!glyph->is_in_atlas) {
        add_to_atlas(font, canvas->gl, glyph);
    }
    canvas_box(canvas, box_moved(glyph->box, pen), glyph->uv, colour);
}

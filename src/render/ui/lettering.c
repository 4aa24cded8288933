#include "render/ui/lettering.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "render/gl/draw.h"
#include "render/palette.h"

// ---- Font files ----

static const char OWN_FONT[] = "assets/fonts/Quicksand-Bold.ttf";

/// Whether a table that the font's directory lists reaches past the end of the file. FreeType
/// leaves such a table out, and goes on to draw the wrong glyphs or none.
static bool lacks_a_table(SDL_RWops *file)
{
    enum {
        TRUETYPE = 0x00010000,
        APPLE_TRUETYPE = 0x74727565, // "true"
        OPENTYPE = 0x4f54544f,       // "OTTO"
        COLLECTION = 0x74746366,     // "ttcf"
    };
    const Sint64 size = SDL_RWsize(file);
    Uint32 kind = SDL_ReadBE32(file);
    if (kind == COLLECTION) {             // The game uses its first font.
        SDL_RWseek(file, 8, RW_SEEK_CUR); // Past the version and the number of fonts.
        SDL_RWseek(file, SDL_ReadBE32(file), RW_SEEK_SET);
        kind = SDL_ReadBE32(file);
    }
    if (kind != TRUETYPE && kind != APPLE_TRUETYPE && kind != OPENTYPE) {
        return false;
    }
    const int table_count = SDL_ReadBE16(file);
    SDL_RWseek(file, 6, RW_SEEK_CUR); // Past the hints for a binary search.
    for (int i = 0; i < table_count; i++) {
        SDL_RWseek(file, 8, RW_SEEK_CUR); // Past the table's name and checksum.
        const Sint64 offset = SDL_ReadBE32(file);
        if (offset + SDL_ReadBE32(file) > size) {
            return true;
        }
    }
    return false;
}

static TTF_Font *open_face(const char *path, int pixels, Report *report)
{
    if (!system_is_plain_file(path)) { // Reading a pipe would wait.
        report_error(report, path, "the font is missing");
        return NULL;
    }
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    if (file == NULL) {
        report_error(report, path, "the font cannot be read");
        return NULL;
    }
    if (lacks_a_table(file)) {
        report_error(report, path, "the font is damaged: it is cut short");
        SDL_RWclose(file);
        return NULL;
    }
    SDL_RWseek(file, 0, RW_SEEK_SET);
    TTF_Font *face = TTF_OpenFontRW(file, 1, pixels);
    if (face == NULL) {
        report_error(report, path, "this is no TrueType or OpenType font, or it is damaged");
        return NULL;
    }
    TTF_SetFontHinting(face, TTF_HINTING_LIGHT);
    return face;
}

bool typefaces_open(Typefaces *faces, const char *data_folder, const PackFonts *packs, int pixels,
                    Report *report)
{
    TTF_Init(); // It counts its users. If it fails, so does opening the font.
    char *path = system_join_path(data_folder, OWN_FONT);
    *faces = (Typefaces){.own = open_face(path, pixels, report)};
    free(path);
    if (faces->own == NULL) {
        TTF_Quit();
        return false;
    }
    if (!packs->come_first) {
        faces->items[faces->count++] = faces->own;
    }
    Report ignored = {0};
    for (int i = 0; i < packs->count; i++) {
        TTF_Font *face = open_face(packs->paths[i], pixels, &ignored);
        if (face != NULL) {
            faces->items[faces->count++] = face;
        }
    }
    report_destroy(&ignored);
    if (packs->come_first) {
        faces->items[faces->count++] = faces->own;
    }
    return true;
}

void typefaces_close(Typefaces *faces)
{
    for (int i = 0; i < faces->count; i++) {
        TTF_CloseFont(faces->items[i]);
    }
    if (faces->count > 0) {
        TTF_Quit();
    }
    *faces = (Typefaces){0};
}

TTF_Font *typefaces_find(const Typefaces *faces, uint32_t character)
{
    for (int i = 0; i < faces->count; i++) {
        if (TTF_GlyphIsProvided32(faces->items[i], character)) {
            return faces->items[i];
        }
    }
    return NULL;
}

bool typefaces_check_file(const char *path, Report *report)
{
    TTF_Init();
    TTF_Font *face = open_face(path, 16, report);
    const bool opens = face != NULL;
    TTF_CloseFont(face);
    TTF_Quit();
    return opens;
}

// ---- Glyphs at one size ----

enum {
    TABLE_SIZE = 2048,
    ATLAS_PIXELS = 2048, ///< Its side, unless that would be too few or too many cells.
    MIN_COLUMNS = 6,
    MAX_COLUMNS = 32,
    CELL_EMS = 2, ///< What reaches past a cell is cut off.
};

typedef struct Glyph {
    uint32_t character; ///< 0 for a free slot of the table.
    int advance;        ///< How far it moves the pen, in pixels.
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

/// Takes over `faces`, which are open at `pixels` to the em.
static Font font_create(Typefaces faces, const Gl *gl, int pixels)
{
    GlyphCache *cache = memory_alloc(1, sizeof *cache);
    cache->cell_side = CELL_EMS * pixels;
    cache->columns = int_clamp(ATLAS_PIXELS / cache->cell_side, MIN_COLUMNS, MAX_COLUMNS);
    cache->cell = memory_alloc((size_t)cache->cell_side * (size_t)cache->cell_side, 4);
    const int side = cache->columns * cache->cell_side;
    cache->atlas = texture_create(gl, (Size){side, side}, NULL);
    return (Font){faces, cache, .line_height = TTF_FontHeight(faces.own) * 11 / 10};
}

static void font_destroy(Font *font, const Gl *gl)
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

/// Copies the image into GlyphCache.cell, from the row `top` on. A clear border of one texel keeps
/// the neighbouring cells from bleeding in. Returns the size of the part that fitted.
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

// ---- Lines of text ----

enum {
    MIN_EM_PIXELS = 9,
    MAX_EM_PIXELS = 256,
};

static const double EM_TILES[TEXT_SIZE_COUNT] = {
    [TEXT_SMALL] = 0.35,
    [TEXT_BODY] = 0.5,
    [TEXT_TITLE] = 0.95,
};

Lettering lettering_create(const char *data_folder, bool packs_come_first)
{
    return (Lettering){memory_copy_text(data_folder), .packs.come_first = packs_come_first};
}

void lettering_destroy(Lettering *lettering, const Gl *gl)
{
    for (int size = 0; size < TEXT_SIZE_COUNT; size++) {
        font_destroy(&lettering->fonts[size], gl);
    }
    system_free_names(&lettering->pack_paths);
    free(lettering->data_folder);
}

void lettering_use_fonts(Lettering *lettering, const char *const *paths, int count)
{
    PackFonts *packs = &lettering->packs;
    assert(count <= TYPEFACES_MAX_PACKS);
    bool is_same = count == packs->count;
    for (int i = 0; i < count && is_same; i++) {
        is_same = strcmp(paths[i], packs->paths[i]) == 0;
    }
    if (!is_same) {
        system_free_names(&lettering->pack_paths);
        for (int i = 0; i < count; i++) {
            ARRAY_PUSH(lettering->pack_paths, memory_copy_text(paths[i]));
            packs->paths[i] = lettering->pack_paths.items[i];
        }
        packs->count = count;
        lettering->scale = 0;
    }
}

bool lettering_fit_scale(Lettering *lettering, const Gl *gl, int scale, Report *report)
{
    for (int size = 0; size < TEXT_SIZE_COUNT && scale != lettering->scale; size++) {
        const int em = int_clamp((int)round(EM_TILES[size] * scale), MIN_EM_PIXELS, MAX_EM_PIXELS);
        Typefaces faces;
        if (!typefaces_open(&faces, lettering->data_folder, &lettering->packs, em, report)) {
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
        pen.x += find_glyph(font, character)->advance;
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
        width -= find_glyph(&lettering->fonts[size], text_take_character(&next))->advance;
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

void lettering_draw_at(const Lettering *lettering, Canvas *canvas, TextSize size, Vec2 at,
                       Vec2 pivot, Colour colour, const char *utf8)
{
    const View view = canvas->view;
    const Vec2 extent = lettering_measure(lettering, size, utf8);
    const Vec2 corner =
        vec2_sub(view_to_pixels(&view, at), vec2(pivot.x * extent.x, pivot.y * extent.y));
    canvas->view = view_of_screen(view.size);
    lettering_draw(lettering, canvas, size, corner, colour, utf8);
    canvas->view = view;
}

void lettering_draw_panel(const Lettering *lettering, Canvas *canvas, Box box, double opacity)
{
    const double margin = 0.3 * lettering->fonts[TEXT_BODY].line_height;
    draw_rounded_box(canvas,
                     box_around(box_centre(box), vec2((box.max.x - box.min.x) / 2 + 1.8 * margin,
                                                      (box.max.y - box.min.y) / 2 + margin)),
                     margin, colour_faded(colour_hex(PALETTE_PANEL), 0.82 * opacity));
}

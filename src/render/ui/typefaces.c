#include "render/ui/typefaces.h"

#include <stdlib.h>

#include "base/system.h"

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

bool typefaces_open(Typefaces *faces, const char *data_folder, const GuestFonts *guests, int pixels,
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
    if (!guests->come_first) {
        faces->items[faces->count++] = faces->own;
    }
    Report ignored = {0};
    for (int i = 0; i < guests->count; i++) {
        TTF_Font *face = open_face(guests->paths[i], pixels, &ignored);
        if (face != NULL) {
            faces->items[faces->count++] = face;
        }
    }
    report_destroy(&ignored);
    if (guests->come_first) {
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

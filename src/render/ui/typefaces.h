// The game's font and those that packs bring, open at one size. Each character comes from the
// first that has it. It needs no window.
#pragma once

#include <SDL_ttf.h>

#include "base/report.h"

enum {
    TYPEFACES_MAX_GUESTS = 7,
};

/// The fonts that packs bring.
typedef struct GuestFonts {
    const char *paths[TYPEFACES_MAX_GUESTS];
    int count;
    bool come_first; ///< If not, they only fill in for the game's own.
} GuestFonts;

/// All zeroes may only be closed.
typedef struct Typefaces {
    TTF_Font *items[1 + TYPEFACES_MAX_GUESTS];
    int count;
    TTF_Font *own; ///< The game's, which sets the height of a line and its baseline.
} Typefaces;

/// A guest that cannot be read is left out. On failure there is nothing to close.
bool typefaces_open(Typefaces *faces, const char *data_folder, const GuestFonts *guests, int pixels,
                    Report *report);
void typefaces_close(Typefaces *faces);

/// Returns NULL if none has the character.
TTF_Font *typefaces_find(const Typefaces *faces, uint32_t character);

/// Reports why the file is of no use as a font, if that is so.
bool typefaces_check_file(const char *path, Report *report);

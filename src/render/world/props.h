// The tiles that are drawn as sprites: all but rock, glass, mirrors and open space. Each is one row
// of PROPS in props.c, and a kind with no row shows as a plain marker. Their sheet also holds the
// supports, and the parts of lamps, doors and moving platforms.
#pragma once

#include "render/gl/sheet.h"
#include "render/world/lights.h"

#define PROPS_SHEET "props.svg"
#define PROPS_SHEET_COLUMNS 6
#define PROPS_MAX_LIGHT_RANGE 7.0

enum {
    PROPS_HAZARD_LOOKS = 3, ///< They are the first in a chapter's row of the sheet.
    PROPS_FIRST_CHAPTER_ROW = 3,
};

static inline int props_chapter_row(const Level *level)
{
    return PROPS_FIRST_CHAPTER_ROW + level->chapter - 1;
}

/// The light of the tile in `cell`. Its range is 0 if it gives none.
Light props_light(const Scene *scene, Cell cell);

void props_draw(Canvas *canvas, const Sheet *sheet, const Scene *scene);

/// Draws `tile` in `cell`, whatever stands there, if it is a prop.
void props_draw_sample(Canvas *canvas, const Sheet *sheet, Cell cell, Tile tile);

// Tells the kinds of map file apart by what they hold, whatever they are called.
#pragma once

#include "formats/source.h"

typedef enum MapKind {
    MAP_OWN, ///< Or nothing known, which our own reader is the one to explain.
    MAP_TILED,
    MAP_LDTK, ///< A project, or one of its levels.
    // The rest cannot be opened.
    MAP_TILED_XML,
    MAP_TILESET,
    MAP_TEMPLATE,
    MAP_TILED_WORLD,
    MAP_REPLAY,
    MAP_KIND_COUNT,
} MapKind;

/// It needs only the text, so it also knows a file that is cut short or past a limit.
MapKind map_kind_of(const Source *source);

/// Whether it is one of Tiled's or LDtk's.
static inline bool map_kind_is_foreign(MapKind kind)
{
    return kind != MAP_OWN && kind != MAP_REPLAY;
}

/// What to do about a kind that cannot be opened, or NULL if it can.
const char *map_kind_advice(MapKind kind);

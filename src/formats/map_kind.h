// Tells the kinds of map file apart by what they hold, whatever they are called.
#pragma once

#include "formats/source.h"

typedef enum MapKind {
    MAP_OWN,        ///< Or of no known kind: our own reader then says what is wrong.
    MAP_TILED,      ///< A map, in JSON or in XML.
    MAP_LDTK,       ///< A project.
    MAP_LDTK_LEVEL, ///< A level that is saved apart from its project. It also opens alone.
    // The rest cannot be opened.
    MAP_TILESET,
    MAP_TEMPLATE,
    MAP_TILED_WORLD,
    MAP_TILED_PROJECT, ///< Or the session or the object types that go with one.
    MAP_REPLAY,
    MAP_KIND_COUNT,
} MapKind;

/// This looks only at the text, so it also knows a file that is cut short, past a limit, or in
/// UTF-16 or UTF-32.
MapKind map_kind_of(const Source *source);

/// The same for the file at `path`. It reports nothing.
MapKind map_kind_of_file(const char *path);

/// Whether it is one of Tiled's or LDtk's.
static inline bool map_kind_is_foreign(MapKind kind)
{
    return kind != MAP_OWN && kind != MAP_REPLAY;
}

/// What to do about a kind that cannot be opened, or NULL if it can.
const char *map_kind_advice(MapKind kind);

// Maps: the JSON files that docs/maps.md describes, and those of Tiled and LDtk.
#pragma once

#include "base/report.h"
#include "formats/map_origin.h"
#include "game/level.h"

enum {
    MAP_VERSION = 1,
};

extern const char *const MAP_KEYS[];
extern const int MAP_KEY_COUNT;

/// Reads a map of any kind, and adds all of its problems to `report`. Unless one is an error,
/// fills `level` and returns true. Release the level with level_destroy. Whatever the outcome, it
/// replaces the contents of `origin`, which may be NULL.
bool map_open(Level *level, const char *path, MapOptions options, MapOrigin *origin,
              Report *report);

/// Like map_open, with no options and no origin.
bool map_load(Level *level, const char *path, Report *report);

/// Like map_load, from `size` bytes in memory. Messages call them `name`.
bool map_parse(Level *level, const char *name, const char *text, size_t size, Report *report);

/// Whether there is a file of Tiled's or LDtk's at `path`, even a damaged one or a tileset. Such a
/// file must never be overwritten.
bool map_file_is_foreign(const char *path);

// Maps: the JSON files that docs/maps.md describes.
#pragma once

#include "base/report.h"
#include "game/level.h"

enum {
    MAP_VERSION = 1,
};

/// Reads a map, and adds all of its problems to `report`. Unless one is an error, fills `level`
/// and returns true. Release the level with level_destroy.
bool map_load(Level *level, const char *path, Report *report);

/// Like map_load, from `size` bytes in memory. Messages call them `name`.
bool map_parse(Level *level, const char *name, const char *text, size_t size, Report *report);

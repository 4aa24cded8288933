// Which part of a file to take as the map, and where the map turned out to come from.
#pragma once

#include "base/system.h"

typedef struct Pack Pack;

/// The names are for files from Tiled and LDtk. Either may be NULL.
typedef struct MapOptions {
    const char *solid;        ///< The layer that becomes terrain.
    const char *level;        ///< The level of an LDtk project.
    bool skips_entity_checks; ///< Accept one of our own maps though it has a sentry in rock or the
                              ///< like.
    const Pack *pack; ///< The open pack that it is a room of. If NULL, it is looked for beside it.
} MapOptions;

/// All zeroes is an empty one. Release it with map_origin_destroy.
typedef struct MapOrigin {
    bool is_foreign; ///< The file is Tiled's or LDtk's.
    FileNames files; ///< Each path that was read or looked for, once. The map's own is first.
} MapOrigin;

/// Leaves it empty.
void map_origin_destroy(MapOrigin *origin);

/// Lists the path that `reference` leads to from the file `from`, which may be NULL, and returns
/// the origin's copy of it.
const char *map_origin_add(MapOrigin *origin, const char *from, const char *reference);

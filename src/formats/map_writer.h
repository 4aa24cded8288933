// Writing maps, with one row a line and one entity a line so that diffs stay small.
#pragma once

#include "base/report.h"
#include "game/level.h"

// A layout is what a map's file holds beyond its Level: the order of its keys, how its numbers were
// spelled, and the keys that the game ignores. With it, the writer gives a file back as it came.

typedef struct MapKey {
    char *name;
    char *value; ///< As JSON text. NULL for the tiles, the entities and the tuning.
} MapKey;

typedef ARRAY(MapKey) MapKeys;

/// All zeroes is the layout of a new file. Release it with map_layout_destroy.
typedef struct MapLayout {
    MapKeys top, tuning;
    ARRAY(MapKeys) entities; ///< In the file's order.
    bool has_crlf;           ///< Its lines end as on Windows.
} MapLayout;

/// Reads the layout of one of our own maps, from a text that the loader has accepted.
MapLayout map_layout_parse(const char *text, size_t size);
void map_layout_destroy(MapLayout *layout);

enum {
    MAP_NEW_ENTITY = -1,
};

/// Returns what the file would hold, leaving out defaults. Release it with `free(text.items)`.
TextBuffer map_writer_text(const Level *level);

/// The same, but keeping all that `layout` holds. `origins` gives each of the level's entities its
/// index in the layout, or MAP_NEW_ENTITY.
TextBuffer map_writer_text_as(const Level *level, const MapLayout *layout, const int *origins);

/// Writes the whole map, or leaves the file as it was and reports why.
bool map_writer_save(const Level *level, const char *path, Report *report);

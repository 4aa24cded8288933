// Writing maps, with one row a line and one entity a line so that diffs stay small.
#pragma once

#include "formats/map_layout.h"
#include "game/level.h"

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

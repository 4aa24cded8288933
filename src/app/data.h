// The game's own files: assets/, shaders/ and maps/. They are found from the executable's place,
// so that it runs from any folder.
#pragma once

#include "base/report.h"
#include "game/level.h"

/// Returns the path of `name` in the data folder, or of the folder itself for "". Release it with
/// `free`. Returns NULL if the executable's place is unknown.
char *data_path(const char *name, Report *report);

/// Like map_load, for the map `name` in the data folder.
bool data_load_map(Level *level, const char *name, Report *report);

// The check on a file that a command is going to write, before any work has gone into it.
#pragma once

#include "base/report.h"
#include "formats/map_origin.h"

/// Whether JSON can be written to `output`. It must be none of the map's files, the replay that the
/// command reads, or any file of Tiled's or LDtk's, and its ending must not name another format.
/// `replay` may be NULL.
bool output_is_safe(const char *output, const MapOrigin *map, const char *replay, Report *report);

/// The same for a picture.
bool output_is_safe_for_png(const char *output, const MapOrigin *map, const char *replay,
                            Report *report);

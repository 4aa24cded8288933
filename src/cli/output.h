// The check on a file that a command is going to write, before any work has gone into it.
#pragma once

#include "base/report.h"
#include "formats/map_origin.h"

/// Whether `output` can be written, and is none of the map's files, the replay that the command
/// reads, or any file of Tiled's or LDtk's. `replay` may be NULL.
bool output_is_safe(const char *output, const MapOrigin *map, const char *replay, Report *report);

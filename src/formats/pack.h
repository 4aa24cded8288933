// A pack is a folder of maps, which its pack.json may describe.
#pragma once

#include "base/report.h"
#include "formats/map_origin.h"

/// Gives the edition that the pack.json beside `map_path` asks for, or 0 if there is no such file
/// or key. A file that is there is added to `origin`. Returns false if it has an error.
bool pack_read_rules(const char *map_path, int *rules, MapOrigin *origin, Report *report);

// Checks on a file that a command is going to write.
#pragma once

#include "base/report.h"

/// Whether `output` can be written, and is neither the map nor the replay that the command reads.
/// `replay` may be NULL.
bool output_is_safe(const char *output, const char *map, const char *replay, Report *report);

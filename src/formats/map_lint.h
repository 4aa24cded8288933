// The faults of a valid map that show only in play: a goal that rock seals off, and a start or a
// checkpoint where the player dies before being able to move.
#pragma once

#include "base/report.h"
#include "game/level.h"

/// Adds a warning about `file` for each. When in doubt it says nothing, so silence does not prove
/// that the room can be won. It is slower than loading a map, and so is no part of that.
void map_lint(const Level *level, const char *file, Report *report);

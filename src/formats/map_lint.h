// The faults of a valid map that show only in play: a goal that rock seals off, and a start or a
// checkpoint where the player dies before being able to move.
#pragma once

#include "base/report.h"
#include "game/level.h"

/// Adds a warning about `file` for each. It errs toward silence, so none is no proof that the room
/// can be won. It takes longer than loading the map, which is why that leaves it out.
void map_lint(const Level *level, const char *file, Report *report);

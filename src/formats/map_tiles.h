// A map's rows of glyphs.
#pragma once

#include "formats/json.h"
#include "game/level.h"

/// Returns a level of these rows, that overrides no tuning. If their number or length rules that
/// out, it has no tiles.
Level map_tiles_read(Json *json, const JsonValue *rows);

// One level of an LDtk project: its layers, entities and fields.
#pragma once

#include "formats/import/draft.h"
#include "game/level.h"

/// `level` is an object in `json`. `definitions` is the project's "defs", which may be NULL and may
/// be in another file. After an error, the result has no tiles.
Level ldtk_level_read(Json *json, const JsonValue *level, const JsonValue *definitions,
                      Draft *draft);

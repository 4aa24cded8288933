// Projects and levels from the LDtk editor.
#pragma once

#include "formats/import/draft.h"
#include "game/level.h"

/// Reads the level that the draft's options ask for. After an error, the result has no tiles.
Level ldtk_read(Json *json, Draft *draft);

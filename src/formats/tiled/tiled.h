// Tiled's maps, from JSON or from XML that xml.h has reshaped, as docs/importing.md describes.
#pragma once

#include "formats/import/draft.h"
#include "game/level.h"

/// After an error it returns a level with no tiles.
Level tiled_read(Json *json, Draft *draft);

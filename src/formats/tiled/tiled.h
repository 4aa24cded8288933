// Tiled's maps, from JSON or from XML that xml.h has reshaped, as docs/importing.md describes.
#pragma once

#include "formats/import/draft.h"
#include "game/level.h"

/// A map may name this tileset without having it, since the game has its own.
#define TILED_OWN_TILESET "fanlight.tsx"

/// After an error it returns a level with no tiles.
Level tiled_read(Json *json, Draft *draft);

// Makes a level of a draft, as docs/importing.md describes.
#pragma once

#include "formats/import/draft.h"
#include "game/level.h"

/// Lays the layers that solid_choose has chosen, places the objects, and notes what it left out.
/// After an error it returns a level with no tiles.
Level import_level(const Draft *draft);

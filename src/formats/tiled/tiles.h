// Tile layers, whole or in chunks.
#pragma once

#include "formats/tiled/reader.h"

/// Gives the draft's layer its patches. A cell whose tile is always an object becomes one.
bool tiled_tiles_paint(Reader *reader, const TiledLayer *layer, DraftLayer *painted);

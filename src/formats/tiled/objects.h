// Object layers: their objects, and the terrain that their shapes make.
#pragma once

#include "formats/tiled/reader.h"

/// Adds the layer's objects to the draft, and keeps the shapes that could be terrain.
void tiled_objects_read(Reader *reader, TiledLayer *layer);

/// Fits those shapes to tiles.
bool tiled_objects_paint(Reader *reader, const TiledLayer *layer, DraftLayer *painted);

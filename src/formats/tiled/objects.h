// Object layers: their objects, and the terrain that their shapes make.
#pragma once

#include "formats/tiled/reader.h"

/// Adds the objects of the draft's last layer to the draft, and keeps the shapes that could be
/// terrain.
void tiled_objects_read(Reader *reader, TiledLayer *layer);

/// Fits those shapes to tiles.
bool tiled_objects_paint(Reader *reader, const TiledLayer *layer, DraftLayer *painted);

/// Fits one shape by itself. Release the cells with `free`. Past draft_spend's limit there are
/// none.
DraftPatch tiled_objects_fit(Reader *reader, const TiledShape *shape);

// The terrain of LDtk's layers: IntGrid values, or else wherever there is a picture.
#pragma once

#include "formats/import/draft.h"

/// What the draft's `reader` points to. Each layer's `source` is its instance in `json`.
typedef struct LdtkReader {
    Json *json;
    const JsonValue *definitions;
} LdtkReader;

/// The draft's `paint`. It paints in the layer's own grid.
bool ldtk_cells_paint(Draft *draft, DraftLayer *layer);

/// Brings the chosen layers to the grid of the finest. Returns a tile's size in pixels, or 0 after
/// an error.
int ldtk_cells_share_grid(Json *json, Draft *draft);

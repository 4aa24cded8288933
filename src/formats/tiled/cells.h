// The tile ids of a layer or a chunk, in each encoding that Tiled writes.
#pragma once

#include <stdint.h>

#include "formats/json.h"

/// Returns the `count` ids that `data` holds, encoded as `layer` says, or NULL after an error. It
/// unpacks no more than that many. Release them with `free`.
uint32_t *tiled_cells_read(Json *json, const JsonValue *layer, const JsonValue *data, int count);

/// Reads one id, flags included.
bool tiled_cells_read_id(Json *json, const JsonValue *value, uint32_t *id);

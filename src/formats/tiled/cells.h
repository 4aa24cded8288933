// The tile ids of a layer or a chunk, in each encoding that Tiled writes.
#pragma once

#include <stdint.h>

#include "formats/json.h"

/// Returns the width × height ids that `data` holds, encoded as `layer` says, or NULL after an
/// error. It unpacks no more than that many. Release them with `free`.
uint32_t *tiled_cells_read(Json *json, const JsonValue *layer, const JsonValue *data, int width,
                           int height);

/// Whether `data` is missing or blank, as it is in an empty layer of an infinite map.
bool tiled_cells_are_absent(const JsonValue *data);

/// Reads one id, flags included.
bool tiled_cells_read_id(Json *json, const JsonValue *value, uint32_t *id);

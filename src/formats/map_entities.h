// A map's list of entities.
#pragma once

#include "formats/json.h"
#include "game/level.h"

/// Adds the entities of `list`, which may be NULL, to a level whose tiles have been read. If
/// `is_to_mend`, it leaves out each type's own check.
void map_entities_read(Json *json, const JsonValue *list, Level *level, bool is_to_mend);

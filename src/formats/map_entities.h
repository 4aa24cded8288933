// A map's list of entities.
#pragma once

#include "formats/json.h"
#include "game/level.h"

/// Adds the entities of `list`, which may be NULL, to a level whose tiles have been read.
void map_entities_read(Json *json, const JsonValue *list, Level *level);

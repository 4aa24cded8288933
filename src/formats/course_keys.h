// The keys that say what something is played on and by, which several kinds of file share.
#pragma once

#include "base/hash.h"
#include "formats/json.h"

/// The edition that the key "rules" names in a map, a pack or a replay. It is 0 if there is none.
int course_keys_read_rules(Json *json, const JsonValue *object);

/// Reads the member "map_hash" of `object`, and returns whether there is one.
bool course_keys_read_hash(Json *json, const JsonValue *object, Hash *hash);

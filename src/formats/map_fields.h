// The numbers of a map that a table of Fields describes.
#pragma once

#include "formats/json.h"
#include "game/field.h"

/// Sets each of `owner`'s fields that `object` names.
void map_fields_read(Json *json, const JsonValue *object, const Field *fields, int count,
                     void *owner);

/// Warns of each key that is neither a field's nor among `others`.
void map_fields_check_keys(Json *json, const JsonValue *object, const Field *fields, int count,
                           const char *const *others, int other_count);

/// The edition that the key "rules" names in a map, a pack or a replay. It is 0 if there is none.
int map_fields_read_rules(Json *json, const JsonValue *object);

/// Reads the member "map_hash" of `object`, and returns whether there is one.
bool map_fields_read_hash(Json *json, const JsonValue *object, Hash *hash);

// The numbers of a map that a table of Fields describes.
#pragma once

#include "formats/json.h"
#include "game/field.h"

/// Sets each of `owner`'s fields that `object` names.
void map_fields_read(Json *json, const JsonValue *object, const Field *fields, int count,
                     void *owner);

/// Warns of each key that is neither a field's nor among `others`.
void map_fields_check_keys(Json *json, const JsonValue *object, const Field *fields,
                           int field_count, const char *const *others, int other_count);

// Warnings about keys that a reader does not know. "$schema" and "comment" are known everywhere.
#pragma once

#include "formats/json.h"

/// Warns of each key that is not among `keys`, and suggests one that is, if any is near.
void json_keys_check(Json *json, const JsonValue *object, const char *const *keys, int count);

/// The same, ending each warning with what `advise` says of the key.
void json_keys_check_advised(Json *json, const JsonValue *object, const char *const *keys,
                             int count, ShortText (*advise)(const char *key));

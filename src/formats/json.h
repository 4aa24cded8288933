// Reading any JSON file: cJSON's values, with checked getters and problems placed in the text.
//
// A getter reports a value of the wrong kind or out of range, calling it `what`, and returns false
// or NULL. Given NULL, it does so with no report. So a reader can pass on whatever json_get finds,
// carry on after a problem, and ask json_close at the end whether there was one.
#pragma once

#include <cJSON.h>

#include "formats/source.h"

/// Walk a list or an object with cJSON_ArrayForEach. Read numbers only through the getters:
/// `valueint` holds the value's place in the text.
typedef cJSON JsonValue;

typedef struct Json {
    Source source;
    JsonValue *root; ///< NULL if the text could not be parsed.
} Json;

/// Both report bad syntax, a limit that is passed, and repeated keys.
Json json_load(const char *path, Report *report);
Json json_parse(const char *name, const char *text, size_t size, Report *report);

/// The same for a text that is already loaded, which it takes over.
Json json_from_source(Source source);

/// Releases the values, and returns whether the file was free of errors. Its problems are left
/// in the order of their places.
bool json_close(Json *json);

/// Add a problem at `value`, or at its key if it has one.
PRINTF_LIKE(3, 4) void json_error(Json *json, const JsonValue *value, const char *format, ...);
PRINTF_LIKE(3, 4) void json_warning(Json *json, const JsonValue *value, const char *format, ...);

/// Add a problem at the character `at`, which points into the text of `string`.
PRINTF_LIKE(4, 5)
void json_error_in(Json *json, const JsonValue *string, const char *at, const char *format, ...);
PRINTF_LIKE(4, 5)
void json_warning_in(Json *json, const JsonValue *string, const char *at, const char *format, ...);

/// Returns the member with this key, in any letter case, or NULL.
const JsonValue *json_get(const JsonValue *object, const char *key);

/// Like json_get, but it is an error if an object lacks the key.
const JsonValue *json_require(Json *json, const JsonValue *object, const char *key);

/// Returns the root object of a `kind` of file, or NULL if its "version" is past `newest`.
const JsonValue *json_versioned_root(Json *json, const char *kind, int newest);

/// The getters. `min` and `max` are allowed, and `number` changes only if they return true.
const JsonValue *json_object(Json *json, const JsonValue *value, const char *what);
const JsonValue *json_list(Json *json, const JsonValue *value, const char *what);
const char *json_string(Json *json, const JsonValue *value, const char *what);
bool json_number(Json *json, const JsonValue *value, const char *what, double min, double max,
                 double *number);
bool json_int(Json *json, const JsonValue *value, const char *what, int min, int max, int *number);

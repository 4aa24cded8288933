// JSON files: cJSON's values, with checked getters and problems that are placed in the text.
//
// A getter reports a value of the wrong kind or out of range, calling it `what`, and returns false
// or NULL. Given NULL, it does so with no report. So a reader can pass on whatever json_get finds,
// carry on after a problem, and ask json_close at the end whether there was one.
#pragma once

#include <cJSON.h>

#include "base/hash.h"
#include "formats/source.h"

typedef cJSON JsonValue;

static inline const JsonValue *json_first(const JsonValue *parent)
{
    return parent != NULL ? parent->child : NULL;
}

/// Loops with a new variable `item` over what a list or an object holds. `parent` may be NULL.
#define JSON_FOR_EACH(item, parent)                                                                \
    for (const JsonValue *(item) = json_first(parent); (item) != NULL; (item) = (item)->next)

typedef struct JsonPlace {
    const JsonValue *value;
    int offset;
} JsonPlace;

typedef struct Json {
    Source source;
    JsonValue *root;         ///< NULL if the text could not be parsed.
    ARRAY(JsonPlace) places; ///< Of every value. It stays empty until json_offset needs it.
    int last_place;          ///< The index that json_offset found last.
} Json;

/// Both report bad syntax, a limit that is passed, and repeated keys.
Json json_load(const char *path, Report *report);
Json json_parse(const char *name, const char *text, size_t size, Report *report);

/// The same for a text that is already loaded, which it takes over.
Json json_from_source(Source source);

/// Releases the values, and returns whether the file was free of errors. Its problems are left
/// in the order of their places.
bool json_close(Json *json);

/// Where `value` starts in the text, or where its key does if it has one. The first call walks the
/// whole text.
int json_offset(Json *json, const JsonValue *value);

/// Add a problem at that place.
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

/// The getters. `min` and `max` are allowed, and `number` changes only if they return true.
const JsonValue *json_object(Json *json, const JsonValue *value, const char *what);
const JsonValue *json_list(Json *json, const JsonValue *value, const char *what);
const char *json_string(Json *json, const JsonValue *value, const char *what);
bool json_number(Json *json, const JsonValue *value, const char *what, double min, double max,
                 double *number);
bool json_int(Json *json, const JsonValue *value, const char *what, int min, int max, int *number);

/// Sets `flag` from the member `key`, if there is one.
void json_flag(Json *json, const JsonValue *object, const char *key, bool *flag);

// Keys that every kind of file treats alike.

/// Returns the root object of a `kind` of file, or NULL if its "version" is past `newest`.
const JsonValue *json_versioned_root(Json *json, const char *kind, int newest);

/// Returns the edition that the key "rules" names, or 0 if there is none.
int json_rules(Json *json, const JsonValue *object);

/// Reads the member "map_hash" of `object`, and returns whether there is one.
bool json_map_hash(Json *json, const JsonValue *object, Hash *hash);

/// Warns of each key that is not among `keys`, and suggests one that is, if any is near. "$schema"
/// and "comment" are known everywhere.
void json_check_keys(Json *json, const JsonValue *object, const char *const *keys, int count);

/// The same, ending each warning with what `advise` says of the key.
void json_check_keys_advised(Json *json, const JsonValue *object, const char *const *keys,
                             int count, ShortText (*advise)(const char *key));

// Writing.

/// Appends `string` in quotation marks, with whatever needs it escaped.
void json_writer_string(TextBuffer *text, const char *string);

/// Releases the text, having written it as the whole file, or else left the file as it was.
bool json_save(TextBuffer text, const char *path, Report *report);

static inline const char *json_bool_text(bool flag)
{
    return flag ? "true" : "false";
}

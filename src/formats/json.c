#include "formats/json.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "formats/json_syntax.h"
#include "formats/json_token.h"

/// Stores in each value where it starts, or where its key does, by walking the text beside the
/// tree. Returns the end of `value`, which is the first thing after `offset`.
static int place_values(const char *text, JsonValue *value, int offset)
{
    JsonToken token = json_token_at(text, offset);
    value->valueint = token.start;
    if (value->string != NULL) {
        token = json_token_after_key(text, offset);
    }
    if (value->child == NULL && (cJSON_IsArray(value) || cJSON_IsObject(value))) {
        return json_token_at(text, token.end).end;
    }
    for (JsonValue *child = value->child; child != NULL; child = child->next) {
        // The comma or the closing bracket.
        token = json_token_at(text, place_values(text, child, token.end));
    }
    return token.end;
}

typedef struct Key {
    const char *name;
    int offset;
} Key;

typedef ARRAY(Key) Keys;

static int compare_keys(const void *left, const void *right)
{
    const Key *a = left;
    const Key *b = right;
    const int order = text_compare_words(a->name, b->name);
    return order != 0 ? order : a->offset - b->offset;
}

static void check_repeated_keys(Source *source, const JsonValue *value, Keys *scratch)
{
    scratch->count = 0;
    const JsonValue *child = NULL;
    if (cJSON_IsObject(value)) {
        cJSON_ArrayForEach (child, value) {
            ARRAY_PUSH(*scratch, (Key){child->string, child->valueint});
        }
    }
    if (scratch->count > 1) {
        qsort(scratch->items, (size_t)scratch->count, sizeof *scratch->items, compare_keys);
    }
    for (int i = 1; i < scratch->count; i++) {
        const Key key = scratch->items[i];
        if (text_compare_words(key.name, scratch->items[i - 1].name) == 0) {
            source_error(source, key.offset, "the key %s is repeated; keep only one",
                         text_quoted(key.name).chars);
        }
    }
    cJSON_ArrayForEach (child, value) {
        check_repeated_keys(source, child, scratch);
    }
}

static JsonValue *parse_source(Source *source)
{
    if (!json_syntax_check(source)) {
        return NULL;
    }
    JsonValue *root = cJSON_ParseWithLength(source->text, (size_t)source->size);
    if (root == NULL) {
        report_error(source->report, source->name, "there is not enough memory to read the file");
        return NULL;
    }
    place_values(source->text, root, 0);
    Keys scratch = {0};
    check_repeated_keys(source, root, &scratch);
    free(scratch.items);
    return root;
}

Json json_load(const char *path, Report *report)
{
    Json json = {0};
    if (source_load(&json.source, path, report)) {
        json.root = parse_source(&json.source);
    }
    return json;
}

Json json_parse(const char *name, const char *text, size_t size, Report *report)
{
    Json json = {0};
    if (source_copy(&json.source, name, text, size, report)) {
        json.root = parse_source(&json.source);
    }
    return json;
}

Json json_from_source(Source source)
{
    Json json = {.source = source};
    json.root = parse_source(&json.source);
    return json;
}

bool json_close(Json *json)
{
    cJSON_Delete(json->root);
    json->root = NULL;
    source_destroy(&json->source);
    report_sort(json->source.report, json->source.earlier_problems);
    return !source_has_errors(&json->source);
}

void json_error(Json *json, const JsonValue *value, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    source_report(&json->source, SEVERITY_ERROR, value->valueint, format, arguments);
    va_end(arguments);
}

void json_warning(Json *json, const JsonValue *value, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    source_report(&json->source, SEVERITY_WARNING, value->valueint, format, arguments);
    va_end(arguments);
}

static int offset_in(const Json *json, Severity severity, const JsonValue *string, const char *at)
{
    const char *text = json->source.text;
    int offset = string->valueint;
    if (report_is_full(json->source.report, severity)) {
        return offset;
    }
    if (string->string != NULL) {
        offset = json_token_after_key(text, offset).start;
    }
    return json_token_offset_in_string(text, offset, (int)(at - string->valuestring));
}

void json_error_in(Json *json, const JsonValue *string, const char *at, const char *format, ...)
{
    const int offset = offset_in(json, SEVERITY_ERROR, string, at);
    va_list arguments;
    va_start(arguments, format);
    source_report(&json->source, SEVERITY_ERROR, offset, format, arguments);
    va_end(arguments);
}

void json_warning_in(Json *json, const JsonValue *string, const char *at, const char *format, ...)
{
    const int offset = offset_in(json, SEVERITY_WARNING, string, at);
    va_list arguments;
    va_start(arguments, format);
    source_report(&json->source, SEVERITY_WARNING, offset, format, arguments);
    va_end(arguments);
}

const JsonValue *json_get(const JsonValue *object, const char *key)
{
    return cJSON_GetObjectItem(object, key);
}

const JsonValue *json_require(Json *json, const JsonValue *object, const char *key)
{
    const JsonValue *member = json_get(object, key);
    if (object != NULL && member == NULL) {
        json_error(json, object, "the key \"%s\" is missing", key);
    }
    return member;
}

const JsonValue *json_versioned_root(Json *json, const char *kind, int newest)
{
    const JsonValue *root = json_object(json, json->root, kind);
    const JsonValue *value = json_get(root, "version");
    int version = 0;
    if (json_int(json, value, "the version", 1, INT_MAX, &version) && version > newest) {
        json_error(json, value,
                   "version %d needs a newer Fanlight; this one reads up to version %d of the "
                   "file's format",
                   version, newest);
        return NULL;
    }
    return root;
}

static const char *kind_name(int type)
{
    switch (type) {
    case cJSON_Object:
        return "an object in { }";
    case cJSON_Array:
        return "a list in [ ]";
    case cJSON_String:
        return "text in quotes";
    case cJSON_Number:
        return "a number";
    case cJSON_NULL:
        return "null";
    default:
        return "true or false";
    }
}

static bool has_kind(Json *json, const JsonValue *value, const char *what, int type)
{
    if (value != NULL && value->type != type) {
        json_error(json, value, "%s must be %s, not %s", what, kind_name(type),
                   kind_name(value->type));
    }
    return value != NULL && value->type == type;
}

const JsonValue *json_object(Json *json, const JsonValue *value, const char *what)
{
    return has_kind(json, value, what, cJSON_Object) ? value : NULL;
}

const JsonValue *json_list(Json *json, const JsonValue *value, const char *what)
{
    return has_kind(json, value, what, cJSON_Array) ? value : NULL;
}

const char *json_string(Json *json, const JsonValue *value, const char *what)
{
    return has_kind(json, value, what, cJSON_String) ? value->valuestring : NULL;
}

bool json_number(Json *json, const JsonValue *value, const char *what, double min, double max,
                 double *number)
{
    if (cJSON_IsString(value) &&
        json_token_is_number(value->valuestring, (int)strlen(value->valuestring))) {
        json_error(json, value, "%s must be a number, not text; write %s without the quotes", what,
                   value->valuestring);
        return false;
    }
    if (!has_kind(json, value, what, cJSON_Number)) {
        return false;
    }
    if (value->valuedouble < min || value->valuedouble > max) {
        json_error(json, value, "%s must be from %.15g to %.15g, not %.15g", what, min, max,
                   value->valuedouble);
        return false;
    }
    *number = value->valuedouble;
    return true;
}

bool json_int(Json *json, const JsonValue *value, const char *what, int min, int max, int *number)
{
    double real = 0;
    if (!json_number(json, value, what, min, max, &real)) {
        return false;
    }
    if (real != floor(real)) {
        json_error(json, value, "%s must be a whole number, not %.15g", what, real);
        return false;
    }
    *number = (int)real;
    return true;
}

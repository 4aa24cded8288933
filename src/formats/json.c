#include "formats/json.h"

#include <assert.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"
#include "base/system.h"
#include "formats/json_syntax.h"
#include "formats/suggest.h"
#include "game/tuning.h"

// Places. cJSON's values keep none, so they are all found when the first one is asked for.

/// Lists the places of `value`, which is the first thing after `offset`, and of all that it holds,
/// by walking the text beside the tree. Returns the offset of its end.
static int list_places(Json *json, const JsonValue *value, int offset)
{
    const char *text = json->source.text;
    JsonToken token = json_token_at(text, offset);
    ARRAY_PUSH(json->places, (JsonPlace){value, token.start});
    if (value->string != NULL) {
        token = json_token_after_key(text, offset);
    }
    if (value->child == NULL && (cJSON_IsArray(value) || cJSON_IsObject(value))) {
        return json_token_at(text, token.end).end;
    }
    JSON_FOR_EACH (child, value) {
        // After each child comes a comma or the closing bracket.
        token = json_token_at(text, list_places(json, child, token.end));
    }
    return token.end;
}

int json_offset(Json *json, const JsonValue *value)
{
    if (json->places.count == 0) {
        list_places(json, json->root, 0);
    }
    // The search goes on from the last place found, so asking for many in order takes one pass.
    for (int i = 0; i < json->places.count; i++) {
        const int index = (json->last_place + i) % json->places.count;
        if (json->places.items[index].value == value) {
            json->last_place = index;
            return json->places.items[index].offset;
        }
    }
    assert(false && "the value belongs to another file");
    return 0;
}

/// Adds a problem at `value`, or at the character `at` of its text unless that is NULL.
PRINTF_LIKE(5, 0)
static void report_at(Json *json, Severity severity, const JsonValue *value, const char *at,
                      const char *format, va_list arguments)
{
    // A report keeps only its first problems, so a file with millions has few places looked up.
    if (report_count_if_full(json->source.report, severity)) {
        return;
    }
    const char *text = json->source.text;
    int offset = json_offset(json, value);
    if (at != NULL) {
        const int quote = value->string != NULL ? json_token_after_key(text, offset).start : offset;
        offset = json_token_offset_in_string(text, quote, (int)(at - value->valuestring));
    }
    source_report(&json->source, severity, offset, format, arguments);
}

void json_error(Json *json, const JsonValue *value, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_at(json, SEVERITY_ERROR, value, NULL, format, arguments);
    va_end(arguments);
}

void json_warning(Json *json, const JsonValue *value, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_at(json, SEVERITY_WARNING, value, NULL, format, arguments);
    va_end(arguments);
}

void json_error_in(Json *json, const JsonValue *string, const char *at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_at(json, SEVERITY_ERROR, string, at, format, arguments);
    va_end(arguments);
}

void json_warning_in(Json *json, const JsonValue *string, const char *at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_at(json, SEVERITY_WARNING, string, at, format, arguments);
    va_end(arguments);
}

// Parsing.

typedef struct Member {
    const JsonValue *value;
    int index; ///< In its object.
} Member;

typedef ARRAY(Member) Members;

static int compare_members(const void *left, const void *right)
{
    const Member *a = left;
    const Member *b = right;
    const int order = text_compare_words(a->value->string, b->value->string);
    return order != 0 ? order : a->index - b->index;
}

/// cJSON keeps both of two equal keys, and finds only the first. Sorting brings them together.
static void check_repeated_keys(Json *json, const JsonValue *value, Members *scratch)
{
    scratch->count = 0;
    JSON_FOR_EACH (member, cJSON_IsObject(value) ? value : NULL) {
        ARRAY_PUSH(*scratch, (Member){member, scratch->count});
    }
    if (scratch->count > 1) {
        qsort(scratch->items, (size_t)scratch->count, sizeof *scratch->items, compare_members);
        for (int i = 1; i < scratch->count; i++) {
            const JsonValue *member = scratch->items[i].value;
            if (text_compare_words(member->string, scratch->items[i - 1].value->string) == 0) {
                json_error(json, member, "the key %s is repeated; keep only one",
                           text_quoted(member->string).chars);
            }
        }
    }
    JSON_FOR_EACH (child, value) {
        check_repeated_keys(json, child, scratch);
    }
}

Json json_from_source(Source source)
{
    Json json = {.source = source};
    if (json_syntax_is_safe(source.text)) {
        // Given the final zero and told to require it, cJSON refuses any text after the root.
        json.root = cJSON_ParseWithLengthOpts(source.text, (size_t)source.size + 1, NULL, true);
    }
    if (json.root == NULL) {
        json_syntax_explain(&json.source);
        if (!source_has_errors(&json.source)) {
            report_error(source.report, source.name, "there is not enough memory to read the file");
        }
        return json;
    }
    Members scratch = {0};
    check_repeated_keys(&json, json.root, &scratch);
    free(scratch.items);
    return json;
}

Json json_load(const char *path, Report *report)
{
    Json json = {0};
    return source_load(&json.source, path, report) ? json_from_source(json.source) : json;
}

Json json_parse(const char *name, const char *text, size_t size, Report *report)
{
    Json json = {0};
    return source_copy(&json.source, name, text, size, report) ? json_from_source(json.source)
                                                               : json;
}

bool json_close(Json *json)
{
    cJSON_Delete(json->root);
    free(json->places.items);
    source_destroy(&json->source);
    *json = (Json){.source = json->source};
    report_sort(json->source.report, json->source.earlier_problems);
    return !source_has_errors(&json->source);
}

// Getters.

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

void json_flag(Json *json, const JsonValue *object, const char *key, bool *flag)
{
    const JsonValue *value = json_get(object, key);
    if (cJSON_IsBool(value)) {
        *flag = cJSON_IsTrue(value);
    } else if (value != NULL) {
        json_error(json, value, "%s must be true or false", key);
    }
}

// Keys that every kind of file treats alike.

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

int json_rules(Json *json, const JsonValue *object)
{
    const JsonValue *value = json_get(object, "rules");
    int rules = 0;
    if (cJSON_GetNumberValue(value) >= EDITION_NEWEST + 1) {
        json_error(json, value, "rules %g need a newer Fanlight: this one knows rules 1 to %d",
                   cJSON_GetNumberValue(value), EDITION_NEWEST);
    } else {
        json_int(json, value, "\"rules\"", 1, EDITION_NEWEST, &rules);
    }
    return rules;
}

bool json_map_hash(Json *json, const JsonValue *object, Hash *hash)
{
    const int length = 2 * sizeof *hash;
    const JsonValue *value = json_get(object, "map_hash");
    const char *digits = json_string(json, value, "\"map_hash\"");
    if (digits == NULL) {
        return false;
    }
    if ((int)strspn(digits, "0123456789abcdefABCDEF") != length || digits[length] != '\0') {
        json_error(json, value, "\"map_hash\" must be %d hexadecimal digits", length);
    }
    *hash = strtoull(digits, NULL, 16);
    return true;
}

static const char *const COMMON_KEYS[] = {"comment", "$schema"};

static const char *nearest_key(const char *key, const char *const *keys, int count)
{
    const char *nearest = suggest_word(key, keys, count);
    return nearest != NULL ? nearest : suggest_word(key, COMMON_KEYS, COUNT_OF(COMMON_KEYS));
}

void json_check_keys_advised(Json *json, const JsonValue *object, const char *const *keys,
                             int count, ShortText (*advise)(const char *key))
{
    JSON_FOR_EACH (member, object) {
        const char *key = member->string;
        if (text_find_word(key, keys, count) < 0 &&
            text_find_word(key, COMMON_KEYS, COUNT_OF(COMMON_KEYS)) < 0 &&
            !report_count_if_full(json->source.report, SEVERITY_WARNING)) {
            const ShortText advice = advise != NULL ? advise(key) : (ShortText){""};
            json_warning(json, member, "the unknown key %s is ignored%s%s", text_quoted(key).chars,
                         suggest_clause(nearest_key(key, keys, count)).chars, advice.chars);
        }
    }
}

void json_check_keys(Json *json, const JsonValue *object, const char *const *keys, int count)
{
    json_check_keys_advised(json, object, keys, count, NULL);
}

// Writing.

void json_writer_string(TextBuffer *text, const char *string)
{
    cJSON *value = cJSON_CreateStringReference(string);
    char *printed = cJSON_PrintUnformatted(value);
    // cJSON escapes only the controls that JSON forbids, but a file may be written to a terminal.
    for (const char *at = printed; *at != '\0';) {
        const int size = int_max(text_character_size(at), 1);
        if (text_control_code(at) != 0) {
            text_append(text, "\\u%04x", text_control_code(at));
        } else {
            text_append(text, "%.*s", size, at);
        }
        at += size;
    }
    cJSON_free(printed);
    cJSON_Delete(value);
}

bool json_save(TextBuffer text, const char *path, Report *report)
{
    const bool saved = system_write_file(path, text.items, (size_t)text.count, report);
    free(text.items);
    return saved;
}

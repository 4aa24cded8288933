#include "formats/json_keys.h"

#include <string.h>

static bool is_known_key(const char *key, const char *const *keys, int count)
{
    bool is_known =
        text_compare_words(key, "$schema") == 0 || text_compare_words(key, "comment") == 0;
    for (int i = 0; i < count && !is_known; i++) {
        is_known = text_compare_words(key, keys[i]) == 0;
    }
    return is_known;
}

/// Unless it is a slip of one letter, "speed" is nearer to "run_speed" than to "spread".
static const char *nearest_key(const char *key, const char *const *keys, int count)
{
    Spelling any = {.typed = key};
    Spelling longer = {.typed = key};
    text_offer_spelling(&any, "comment");
    for (int i = 0; i < count; i++) {
        text_offer_spelling(&any, keys[i]);
        if (strlen(key) > 3 && strstr(keys[i], key) != NULL) {
            text_offer_spelling(&longer, keys[i]);
        }
    }
    return any.distance > 1 && longer.nearest != NULL ? longer.nearest : any.nearest;
}

void json_keys_check_advised(Json *json, const JsonValue *object, const char *const *keys,
                             int count, ShortText (*advise)(const char *key))
{
    const JsonValue *member = NULL;
    cJSON_ArrayForEach (member, object) {
        const char *key = member->string;
        if (!is_known_key(key, keys, count) &&
            !report_count_if_full(json->source.report, SEVERITY_WARNING)) {
            const ShortText advice = advise != NULL ? advise(key) : (ShortText){""};
            json_warning(json, member,
                         "the unknown key %s is ignored; the nearest known one is \"%s\"%s",
                         text_quoted(key).chars, nearest_key(key, keys, count), advice.chars);
        }
    }
}

void json_keys_check(Json *json, const JsonValue *object, const char *const *keys, int count)
{
    json_keys_check_advised(json, object, keys, count, NULL);
}

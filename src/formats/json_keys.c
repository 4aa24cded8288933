#include "formats/json_keys.h"

#include "base/scalar.h"
#include "formats/suggest.h"

static const char *const EVERYWHERE[] = {"comment", "$schema"};

static bool is_among(const char *key, const char *const *keys, int count)
{
    for (int i = 0; i < count; i++) {
        if (text_compare_words(key, keys[i]) == 0) {
            return true;
        }
    }
    return false;
}

static const char *nearest_key(const char *key, const char *const *keys, int count)
{
    const char *nearest = suggest_word(key, keys, count);
    return nearest != NULL ? nearest : suggest_word(key, EVERYWHERE, COUNT_OF(EVERYWHERE));
}

void json_keys_check_advised(Json *json, const JsonValue *object, const char *const *keys,
                             int count, ShortText (*advise)(const char *key))
{
    const JsonValue *member = NULL;
    cJSON_ArrayForEach (member, object) {
        const char *key = member->string;
        if (!is_among(key, keys, count) && !is_among(key, EVERYWHERE, COUNT_OF(EVERYWHERE)) &&
            !report_count_if_full(json->source.report, SEVERITY_WARNING)) {
            const ShortText advice = advise != NULL ? advise(key) : (ShortText){""};
            json_warning(json, member, "the unknown key %s is ignored%s%s", text_quoted(key).chars,
                         suggest_clause(nearest_key(key, keys, count)).chars, advice.chars);
        }
    }
}

void json_keys_check(Json *json, const JsonValue *object, const char *const *keys, int count)
{
    json_keys_check_advised(json, object, keys, count, NULL);
}

#include "formats/course_keys.h"

#include <stdlib.h>

#include "game/tuning.h"

int course_keys_read_rules(Json *json, const JsonValue *object)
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

bool course_keys_read_hash(Json *json, const JsonValue *object, Hash *hash)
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

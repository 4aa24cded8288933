#include "formats/map_fields.h"

#include <stdlib.h>

#include "formats/json.h"
#include "formats/map_advice.h"

void map_fields_read(Json *json, const JsonValue *object, const Field *fields, int count,
                     void *owner)
{
    for (int i = 0; i < count; i++) {
        const Field *field = &fields[i];
        const JsonValue *value = json_get(object, field->name);
        int whole = 0;
        double number = 0;
        if (field->is_whole
                ? json_int(json, value, field->name, (int)field->min, (int)field->max, &whole)
                : json_number(json, value, field->name, field->min, field->max, &number)) {
            field_set(field, owner, field->is_whole ? whole : number);
        }
    }
}

void map_fields_check_keys(Json *json, const JsonValue *object, const Field *fields,
                           int field_count, const char *const *others, int other_count)
{
    const char **keys =
        (const char **)memory_alloc((size_t)field_count + (size_t)other_count, sizeof *keys);
    for (int i = 0; i < field_count + other_count; i++) {
        keys[i] = i < field_count ? fields[i].name : others[i - field_count];
    }
    json_check_keys_advised(json, object, keys, field_count + other_count, map_advice_key);
    free((void *)keys);
}

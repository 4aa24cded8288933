#include "formats/ldtk/values.h"

#include <string.h>

const JsonValue *ldtk_member(const JsonValue *object, const char *key)
{
    const JsonValue *member = json_get(object, key);
    return cJSON_IsNull(member) ? NULL : member;
}

const char *ldtk_text(const JsonValue *object, const char *key)
{
    const JsonValue *member = json_get(object, key);
    return cJSON_IsString(member) ? member->valuestring : "";
}

int ldtk_int(Json *json, const JsonValue *object, const char *key, int min)
{
    int number = min;
    json_int(json, json_require(json, object, key), key, min, LDTK_MAX_PIXELS, &number);
    return number;
}

static double pixels(Json *json, const JsonValue *value, const char *what)
{
    double number = 0;
    json_number(json, value, what, -LDTK_MAX_PIXELS, LDTK_MAX_PIXELS, &number);
    return number;
}

Vec2 ldtk_pixels(Json *json, const JsonValue *object, const char *x, const char *y)
{
    const double first = pixels(json, ldtk_member(object, x), x);
    return vec2(first, pixels(json, ldtk_member(object, y), y));
}

Vec2 ldtk_pair(Json *json, const JsonValue *value, const char *what)
{
    if (json_list(json, value, what) == NULL) {
        return vec2(0, 0);
    }
    if (cJSON_GetArraySize(value) != 2) {
        json_error(json, value, "%s must hold two numbers", what);
        return vec2(0, 0);
    }
    const double first = pixels(json, value->child, what);
    return vec2(first, pixels(json, value->child->next, what));
}

LdtkGrid ldtk_grid(Json *json, const JsonValue *layer)
{
    const int size = ldtk_int(json, layer, "__gridSize", 1);
    return (LdtkGrid){size, ldtk_pixels(json, layer, "__pxTotalOffsetX", "__pxTotalOffsetY")};
}

bool ldtk_has_type(const JsonValue *layer, const char *type)
{
    return strcmp(ldtk_text(layer, "__type"), type) == 0;
}

const JsonValue *ldtk_find(Draft *draft, const JsonValue *list, const char *key,
                           const JsonValue *wanted)
{
    const bool is_simple = cJSON_IsNumber(wanted) || cJSON_IsString(wanted);
    const JsonValue *item = NULL;
    cJSON_ArrayForEach (item, list) {
        if (!is_simple || !draft_spend(draft, LDTK_DEFINITION_STEPS)) {
            break;
        }
        if (cJSON_Compare(json_get(item, key), wanted, true)) {
            return item;
        }
    }
    return NULL;
}

const JsonValue *ldtk_layer_definition(Draft *draft, const JsonValue *definitions,
                                       const JsonValue *layer)
{
    return ldtk_find(draft, json_get(definitions, "layers"), "identifier",
                     json_get(layer, "__identifier"));
}

double ldtk_defined(const JsonValue *definition, const char *key, double min, double max,
                    double otherwise)
{
    const double number = cJSON_GetNumberValue(json_get(definition, key));
    return number >= min && number <= max ? number : otherwise;
}

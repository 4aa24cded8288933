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

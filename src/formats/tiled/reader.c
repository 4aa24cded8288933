#include "formats/tiled/reader.h"

#include <stdlib.h>
#include <string.h>

#include "formats/import/names.h"

enum {
    MAX_PIXELS = 1000000000,
};

int64_t tiled_object_steps(const DraftLayer *layer)
{
    return TILED_OBJECT_STEPS + 8 * (int64_t)strlen(layer->name);
}

Vec2 tiled_in_tiles(const Reader *reader, Vec2 pixels)
{
    const double limit = 2.0 * DRAFT_MAX_COORDINATE;
    return vec2(real_clamp(pixels.x / reader->tile_size.x, -limit, limit),
                real_clamp(pixels.y / reader->tile_size.y, -limit, limit));
}

Vec2 tiled_pair(Json *json, const JsonValue *object, const char *x, const char *y, Vec2 otherwise)
{
    json_number(json, json_get(object, x), x, -MAX_PIXELS, MAX_PIXELS, &otherwise.x);
    json_number(json, json_get(object, y), y, -MAX_PIXELS, MAX_PIXELS, &otherwise.y);
    return otherwise;
}

const char *tiled_text(Json *json, const JsonValue *object, const char *key)
{
    const JsonValue *value = json_get(object, key);
    const char *text = cJSON_IsNull(value) ? NULL : json_string(json, value, key);
    return text != NULL && text[0] != '\0' ? text : NULL;
}

bool tiled_says(Json *json, const JsonValue *object, const char *key, const char *word)
{
    const char *text = tiled_text(json, object, key);
    return text != NULL && text_compare_words(text, word) == 0;
}

const char *tiled_class(Json *json, const JsonValue *object)
{
    const char *name = tiled_text(json, object, "class");
    return name != NULL ? name : tiled_text(json, object, "type");
}

void tiled_properties(Reader *reader, Json *json, const JsonValue *list, Properties *properties)
{
    const JsonValue *item = NULL;
    cJSON_ArrayForEach (item, list) {
        // Before Tiled 1.2 they were the members of an object.
        const bool is_member = item->string != NULL;
        const char *name = is_member ? item->string : tiled_text(json, item, "name");
        const JsonValue *value = is_member ? item : json_get(item, "value");
        if (name != NULL &&
            draft_spend_on_property(reader->draft, properties, name, cJSON_GetStringValue(value))) {
            properties_set_json(properties, name, value);
        }
    }
}

void tiled_inherit(Reader *reader, const Properties *from, Properties *properties)
{
    for (int i = 0; i < from->count; i++) {
        const Property property = from->items[i];
        if (!draft_spend_on_property(reader->draft, properties, property.name, property.value)) {
            return;
        }
        properties_set(properties, property.name, property.value);
    }
}

bool tiled_take_object_flag(Properties *properties)
{
    for (int i = 0; i < properties->count; i++) {
        const Property property = properties->items[i];
        if (names_match(property.name, "always_object")) {
            const bool is_true = property_is_true(&property);
            free(property.name);
            free(property.value);
            properties->items[i] = properties->items[--properties->count];
            return is_true;
        }
    }
    return false;
}

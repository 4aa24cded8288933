#include "formats/import/properties.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "formats/import/names.h"

static Property *find_property(const Properties *properties, const char *name)
{
    for (int i = 0; i < properties->count; i++) {
        if (names_match(properties->items[i].name, name)) {
            return &properties->items[i];
        }
    }
    return NULL;
}

void properties_set(Properties *properties, const char *name, const char *value)
{
    Property *known = find_property(properties, name);
    char *copy = memory_copy_text(value);
    if (known != NULL) {
        free(known->value);
        known->value = copy;
    } else {
        ARRAY_PUSH(*properties, (Property){memory_copy_text(name), copy});
    }
}

void properties_set_json(Properties *properties, const char *name, const JsonValue *value)
{
    if (cJSON_IsString(value)) {
        properties_set(properties, name, value->valuestring);
    } else if (cJSON_IsBool(value)) {
        properties_set(properties, name, cJSON_IsTrue(value) ? "true" : "false");
    } else if (cJSON_IsNumber(value)) {
        properties_set(properties, name,
                       isfinite(value->valuedouble) ? text_of_number(value->valuedouble).chars
                                                    : "infinity");
    } else if (cJSON_IsArray(value) || cJSON_IsObject(value)) {
        properties_set(properties, name, "");
    }
}

const char *properties_get(const Properties *properties, const char *name)
{
    const Property *property = find_property(properties, name);
    return property != NULL ? property->value : NULL;
}

bool property_is_true(const Property *property)
{
    return text_compare_words(property->value, "true") == 0 || strcmp(property->value, "1") == 0;
}

bool properties_mean_solid(const Properties *properties)
{
    for (int i = 0; i < properties->count; i++) {
        const Property *property = &properties->items[i];
        if (names_mean_solid(property->name) && property_is_true(property)) {
            return true;
        }
    }
    return false;
}

bool properties_deny_solid(const Properties *properties)
{
    for (int i = 0; i < properties->count; i++) {
        const Property *property = &properties->items[i];
        if (names_mean_solid(property->name) && names_match(property->value, "false")) {
            return true;
        }
    }
    return false;
}

Tile properties_terrain(const Properties *properties, const char *class_name)
{
    Tile tile = names_terrain(class_name);
    // Glass and mirror give way to any other name. In other games they often say only how a thing
    // looks, and glass that is marked as breakable is there to be broken.
    for (int i = 0; i < properties->count && (tile == TILE_ROCK || tile_is_glazing(tile)); i++) {
        const Property *property = &properties->items[i];
        const Tile named =
            names_terrain(property_is_true(property) ? property->name : property->value);
        if (tile == TILE_ROCK || (named != TILE_ROCK && !tile_is_glazing(named))) {
            tile = named;
        }
    }
    return tile;
}

void properties_destroy(Properties *properties)
{
    for (int i = 0; i < properties->count; i++) {
        free(properties->items[i].name);
        free(properties->items[i].value);
    }
    free(properties->items);
    *properties = (Properties){0};
}

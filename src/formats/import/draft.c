#include "formats/import/draft.h"

#include <stdlib.h>
#include <string.h>

#include "formats/import/names.h"
#include "terrain/terrain.h"

enum {
    MAX_FULL_LAYERS = 16, ///< Of the largest size, which bounds what a small packed file can cost.
    MAX_PROPERTIES = 1000,
};

static char *copy_text(const char *text)
{
    return text != NULL ? memory_copy(text, strlen(text) + 1) : memory_alloc(1, 1);
}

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
    // Past this many, searching for each would take too long. The last of a name still wins.
    Property *known = properties->count < MAX_PROPERTIES ? find_property(properties, name) : NULL;
    char *copy = copy_text(value);
    if (known != NULL) {
        free(known->value);
        known->value = copy;
    } else {
        ARRAY_PUSH(*properties, (Property){copy_text(name), copy});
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

Tile properties_terrain(const Properties *properties, const char *class_name)
{
    Tile tile = names_terrain(class_name);
    for (int i = 0; i < properties->count && tile == TILE_ROCK; i++) {
        if (property_is_true(&properties->items[i])) {
            tile = names_terrain(properties->items[i].name);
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

static void destroy_layer(DraftLayer *layer)
{
    for (int i = 0; i < layer->patches.count; i++) {
        free(layer->patches.items[i].cells);
    }
    free(layer->patches.items);
    free(layer->name);
    free(layer->path);
    properties_destroy(&layer->properties);
}

void draft_destroy(Draft *draft)
{
    for (int i = 0; i < draft->layers.count; i++) {
        destroy_layer(&draft->layers.items[i]);
    }
    for (int i = 0; i < draft->objects.count; i++) {
        DraftObject *object = &draft->objects.items[i];
        free(object->class_name);
        free(object->name);
        properties_destroy(&object->properties);
    }
    free(draft->layers.items);
    free(draft->objects.items);
    properties_destroy(&draft->properties);
    *draft = (Draft){0};
}

DraftLayer *draft_add_layer(Draft *draft, const char *group, const char *name, DraftLayerKind kind)
{
    DraftLayer layer = {.name = copy_text(name), .kind = kind};
    TextBuffer path = {0};
    if (group != NULL) {
        text_append(&path, "%s/", group);
    }
    text_append(&path, "%s", layer.name);
    layer.path = path.items;
    ARRAY_PUSH(draft->layers, layer);
    return &draft->layers.items[draft->layers.count - 1];
}

DraftObject *draft_add_object(Draft *draft, const char *class_name, const char *name, Box box)
{
    const DraftObject object = {copy_text(class_name), copy_text(name), .box = box};
    ARRAY_PUSH(draft->objects, object);
    return &draft->objects.items[draft->objects.count - 1];
}

uint8_t *draft_add_patch(Draft *draft, DraftLayer *layer, Cell corner, int width, int height)
{
    const ShortText name = text_quoted(layer->path);
    const int64_t max_cells = (int64_t)MAX_FULL_LAYERS * TERRAIN_MAX_SIDE * TERRAIN_MAX_SIDE;
    if (width < 0 || height < 0 || width > TERRAIN_MAX_SIDE || height > TERRAIN_MAX_SIDE) {
        report_error(draft->report, draft->file,
                     "the layer %s is %d by %d tiles, and the limit is %d a side", name.chars,
                     width, height, TERRAIN_MAX_SIDE);
    } else if (llabs(corner.x) > DRAFT_MAX_COORDINATE || llabs(corner.y) > DRAFT_MAX_COORDINATE) {
        report_error(draft->report, draft->file,
                     "the layer %s is further from the origin than the limit of %d tiles",
                     name.chars, DRAFT_MAX_COORDINATE);
    } else if (draft->cell_count + (int64_t)width * height > max_cells) {
        report_error(draft->report, draft->file,
                     "the layers together hold more cells than the limit of %lld",
                     (long long)max_cells);
    } else {
        uint8_t *cells = memory_alloc((size_t)width * (size_t)height + 1, 1);
        draft->cell_count += (int64_t)width * height;
        ARRAY_PUSH(layer->patches, (DraftPatch){corner, width, height, cells});
        return cells;
    }
    return NULL;
}

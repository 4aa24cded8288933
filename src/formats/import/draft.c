#include "formats/import/draft.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "formats/import/names.h"
#include "terrain/terrain.h"

enum {
    MAX_FULL_LAYERS = 16, ///< Of the largest size, which bounds what a small packed file can cost.
    MAX_STEPS = 1 << 28,
    PROPERTY_STEPS = 64, ///< For the memory that even the shortest takes.
    USUAL_KEYS = 64,     ///< No editor writes more in an object that is searched again and again.
    KEY_STEPS = 64,      ///< For each further one, which a dozen lookups must pass over.
};

#define TOLERANCE 1e-6 ///< Tiles.

// Properties.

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

// The draft.

static void destroy_layer(DraftLayer *layer)
{
    for (int i = 0; i < layer->patches.count; i++) {
        free(layer->patches.items[i].cells);
    }
    free(layer->patches.items);
    free(layer->name);
    free(layer->path);
    free(layer->class_name);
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
        free(object->shape.cells);
        properties_destroy(&object->properties);
    }
    free(draft->layers.items);
    free(draft->objects.items);
    properties_destroy(&draft->properties);
    *draft = (Draft){0};
}

/// Keeps the box near enough to the origin that sums of its cells fit an int.
static Box clamped(Box box)
{
    const double limit = 4.0 * DRAFT_MAX_COORDINATE;
    return (Box){{real_clamp(box.min.x, -limit, limit), real_clamp(box.min.y, -limit, limit)},
                 {real_clamp(box.max.x, -limit, limit), real_clamp(box.max.y, -limit, limit)}};
}

/// Moves each end of a span to the nearest grid line. A short span could lose its only cell that
/// way, or gain a second, so it takes the cell of its middle.
static void round_ends(double low, double high, int *first, int *last)
{
    *first = real_ceil(low - 0.5);
    *last = real_floor(high + 0.5) - 1;
    if (high - low < 1.5) {
        *first = *last = real_floor((low + high) / 2);
    }
}

CellRange draft_cells_within(Box box)
{
    box = clamped(box);
    CellRange cells = {0};
    round_ends(box.min.x, box.max.x, &cells.min.x, &cells.max.x);
    round_ends(box.min.y, box.max.y, &cells.min.y, &cells.max.y);
    return cells;
}

static void round_length(double low, double high, int *first, int *last)
{
    // A length of exactly 1.5 must round the same way wherever it starts.
    const int length = int_max(real_floor(high - low + 0.5 + TOLERANCE), 1);
    *first = real_floor((low + high - length) / 2 + 0.5);
    *last = *first + length - 1;
}

CellRange draft_cells_like(Box box)
{
    box = clamped(box);
    CellRange cells = {0};
    round_length(box.min.x, box.max.x, &cells.min.x, &cells.max.x);
    round_length(box.min.y, box.max.y, &cells.min.y, &cells.max.y);
    return cells;
}

bool draft_cells_are(CellRange cells, Box box)
{
    return vec2_distance(box.min, cell_box(cells.min).min) < TOLERANCE &&
           vec2_distance(box.max, cell_box(cells.max).max) < TOLERANCE;
}

char *draft_path(const char *group, const char *name)
{
    return text_format("%s%s%s", text_or(group, ""), group != NULL ? "/" : "", text_or(name, ""));
}

DraftLayer *draft_add_layer(Draft *draft, const char *group, const char *name, DraftLayerKind kind)
{
    DraftLayer layer = {
        .name = memory_copy_text(text_or(name, "")), .path = draft_path(group, name), .kind = kind};
    ARRAY_PUSH(draft->layers, layer);
    return &draft->layers.items[draft->layers.count - 1];
}

DraftObject *draft_add_object(Draft *draft, const char *class_name, const char *name, Box box)
{
    const DraftObject object = {memory_copy_text(text_or(class_name, "")),
                                memory_copy_text(text_or(name, "")), .box = box};
    ARRAY_PUSH(draft->objects, object);
    return &draft->objects.items[draft->objects.count - 1];
}

bool draft_count_cells(Draft *draft, const DraftLayer *layer, int width, int height)
{
    const int64_t max_cells = (int64_t)MAX_FULL_LAYERS * TERRAIN_MAX_SIDE * TERRAIN_MAX_SIDE;
    if (width < 0 || height < 0 || width > TERRAIN_MAX_SIDE || height > TERRAIN_MAX_SIDE) {
        report_error(draft->report, draft->file,
                     "the layer %s is %d by %d tiles, and the limit is %d a side",
                     text_quoted(layer->path).chars, width, height, TERRAIN_MAX_SIDE);
        return false;
    }
    if (draft->cell_count + (int64_t)width * height > max_cells) {
        report_error(draft->report, draft->file,
                     "the layers together hold more cells than the limit of %lld",
                     (long long)max_cells);
        return false;
    }
    draft->cell_count += (int64_t)width * height;
    return true;
}

DraftCell *draft_add_patch(Draft *draft, DraftLayer *layer, Cell corner, int width, int height)
{
    if (!draft_count_cells(draft, layer, width, height)) {
        return NULL;
    }
    if (llabs(corner.x) > DRAFT_MAX_COORDINATE || llabs(corner.y) > DRAFT_MAX_COORDINATE) {
        report_error(draft->report, draft->file,
                     "the layer %s is further from the origin than the limit of %d tiles",
                     text_quoted(layer->path).chars, DRAFT_MAX_COORDINATE);
        return NULL;
    }
    DraftCell *cells = memory_alloc((size_t)width * (size_t)height + 1, sizeof *cells);
    ARRAY_PUSH(layer->patches, (DraftPatch){corner, width, height, cells});
    return cells;
}

bool draft_spend(Draft *draft, int64_t steps)
{
    if (draft->steps > MAX_STEPS) {
        return false;
    }
    draft->steps += steps;
    if (draft->steps > MAX_STEPS) {
        report_error(
            draft->report, draft->file,
            "the map's layers, shapes, properties and linked files are too many or too large: "
            "reading them takes more steps than the limit of %d",
            MAX_STEPS);
    }
    return draft->steps <= MAX_STEPS;
}

bool draft_spend_on_property(Draft *draft, const Properties *others, const char *name,
                             const char *value)
{
    // Setting it copies it, after comparing its name with each of the others'.
    const size_t size = strlen(name) + strlen(text_or(value, ""));
    const int64_t search = others->count * (4 + (int64_t)strlen(name));
    return draft_spend(draft, PROPERTY_STEPS + (int64_t)size + search);
}

bool draft_spend_on_keys(Draft *draft, const JsonValue *object)
{
    // Even counting them is slow, so that too stops with the budget.
    return draft->steps <= MAX_STEPS &&
           draft_spend(draft,
                       KEY_STEPS * (int64_t)int_max(cJSON_GetArraySize(object) - USUAL_KEYS, 0));
}

void draft_stop(Draft *draft)
{
    draft->steps = MAX_STEPS + 1;
}

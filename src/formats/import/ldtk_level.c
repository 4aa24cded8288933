#include "formats/import/ldtk_level.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "formats/import/import.h"
#include "formats/import/names.h"
#include "formats/import/solid.h"
#include "formats/import/tally.h"

enum {
    MAX_PIXELS = 1 << 24,
    MAX_NAMED_VALUE = 1023, ///< Of an IntGrid. Any higher one is rock.
};

typedef struct Reader {
    Json *json;
    const JsonValue *definitions;
} Reader;

/// How a layer lies in its level.
typedef struct Grid {
    int size;    ///< Of a cell, in pixels.
    Vec2 offset; ///< In pixels.
} Grid;

static const char *text_at(const JsonValue *object, const char *key)
{
    const JsonValue *member = json_get(object, key);
    return cJSON_IsString(member) ? member->valuestring : "";
}

static int require_int(Json *json, const JsonValue *object, const char *key, int min)
{
    int number = min;
    json_int(json, json_require(json, object, key), key, min, MAX_PIXELS, &number);
    return number;
}

static double pixels(Json *json, const JsonValue *value, const char *what)
{
    double number = 0;
    json_number(json, value, what, -MAX_PIXELS, MAX_PIXELS, &number);
    return number;
}

static Vec2 pixels_at(Json *json, const JsonValue *object, const char *x, const char *y)
{
    const double first = pixels(json, ldtk_member(object, x), x);
    return vec2(first, pixels(json, ldtk_member(object, y), y));
}

static Vec2 read_pair(Json *json, const JsonValue *value, const char *what)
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

static Grid read_grid(Json *json, const JsonValue *layer)
{
    const int size = require_int(json, layer, "__gridSize", 1);
    return (Grid){size, pixels_at(json, layer, "__pxTotalOffsetX", "__pxTotalOffsetY")};
}

static bool is_of_type(const JsonValue *layer, const char *type)
{
    return strcmp(text_at(layer, "__type"), type) == 0;
}

static Tile tile_of_value(const char *name)
{
    if (names_match(name, "ladder") || names_match(name, "ladders") || names_match(name, "water")) {
        return TILE_OPEN;
    }
    return names_match(name, "lava") ? TILE_SPIKES : names_terrain(name);
}

/// Fills in the names that the project gives to the values of this layer.
static void name_values(const Reader *reader, const char *layer, const char **names)
{
    const JsonValue *layers = json_get(reader->definitions, "layers");
    const JsonValue *definition = NULL;
    cJSON_ArrayForEach (definition, layers) {
        const bool is_this = strcmp(text_at(definition, "identifier"), layer) == 0;
        const JsonValue *values = is_this ? json_get(definition, "intGridValues") : NULL;
        const JsonValue *entry = NULL;
        cJSON_ArrayForEach (entry, values) {
            const double value = cJSON_GetNumberValue(json_get(entry, "value"));
            if (value >= 1 && value <= MAX_NAMED_VALUE) {
                names[(int)value] = text_at(entry, "identifier");
            }
        }
    }
}

/// Adds the names of values that give no terrain to `open`.
static void paint_values(const Reader *reader, const DraftLayer *layer, const DraftPatch *patch,
                         Tally *open)
{
    Json *json = reader->json;
    const JsonValue *values =
        json_list(json, json_require(json, layer->source, "intGridCsv"), "intGridCsv");
    if (values != NULL && cJSON_GetArraySize(values) != patch->width * patch->height) {
        json_error(json, values, "the layer is %d by %d, but has %d cells", patch->width,
                   patch->height, cJSON_GetArraySize(values));
        return;
    }
    const char *names[MAX_NAMED_VALUE + 2] = {0};
    name_values(reader, layer->name, names);
    Tile tiles[COUNT_OF(names)] = {TILE_OPEN};
    for (int value = 1; value < COUNT_OF(names); value++) {
        tiles[value] = tile_of_value(names[value]);
    }
    uint8_t *cell = patch->cells;
    const JsonValue *entry = NULL;
    cJSON_ArrayForEach (entry, values) {
        int value = 0;
        json_int(json, entry, "a cell", 0, INT_MAX, &value);
        *cell = tiles[int_min(value, MAX_NAMED_VALUE + 1)];
        if (*cell++ == TILE_OPEN && value > 0) {
            tally_add(open, names[value]);
        }
    }
}

static void paint_art(Json *json, const JsonValue *tiles, int size, const DraftPatch *patch)
{
    const JsonValue *list = json_list(json, tiles, "a layer's tiles");
    const JsonValue *tile = NULL;
    cJSON_ArrayForEach (tile, list) {
        const Vec2 at =
            read_pair(json, json_require(json, json_object(json, tile, "a tile"), "px"), "px");
        const Cell cell = draft_cell_at(vec2(at.x / size + 0.5, at.y / size + 0.5));
        if (cell.x >= 0 && cell.y >= 0 && cell.x < patch->width && cell.y < patch->height) {
            patch->cells[cell.y * patch->width + cell.x] = TILE_ROCK;
        }
    }
}

static Cell corner_of(Grid grid, int tile_size)
{
    return draft_cell_at(vec2(grid.offset.x / tile_size + 0.5, grid.offset.y / tile_size + 0.5));
}

/// It paints in the layer's own grid.
static bool paint(Draft *draft, DraftLayer *layer)
{
    const Reader *reader = draft->reader;
    Json *json = reader->json;
    const Grid grid = read_grid(json, layer->source);
    const int width = require_int(json, layer->source, "__cWid", 1);
    const int height = require_int(json, layer->source, "__cHei", 1);
    if (source_has_errors(&json->source) ||
        draft_add_patch(draft, layer, corner_of(grid, grid.size), width, height) == NULL) {
        return false;
    }
    const DraftPatch *patch = &layer->patches.items[0];
    Tally open = {0};
    if (is_of_type(layer->source, "IntGrid")) {
        paint_values(reader, layer, patch, &open);
    } else {
        paint_art(json, ldtk_member(layer->source, "gridTiles"), grid.size, patch);
        paint_art(json, ldtk_member(layer->source, "autoLayerTiles"), grid.size, patch);
    }
    if (open.total > 0) {
        report_note(draft->report, draft->file, "left open %d cell%s of %s: %s", open.total,
                    tally_plural(open.total), text_quoted(layer->name).chars,
                    tally_text(&open).chars);
    }
    return !source_has_errors(&json->source);
}

/// Paints a layer with large cells again, in tiles of `tile_size` pixels.
static bool refine(Draft *draft, DraftLayer *layer, Grid grid, int tile_size)
{
    const DraftPatch coarse = layer->patches.items[--layer->patches.count];
    const double scale = (double)grid.size / tile_size;
    const Cell size = draft_cell_at(vec2(coarse.width * scale, coarse.height * scale));
    uint8_t *cells = draft_add_patch(draft, layer, corner_of(grid, tile_size), size.x, size.y);
    for (int y = 0; cells != NULL && y < size.y; y++) {
        for (int x = 0; x < size.x; x++) {
            const Cell from = draft_cell_at(vec2((x + 0.5) / scale, (y + 0.5) / scale));
            cells[y * size.x + x] = coarse.cells[from.y * coarse.width + from.x];
        }
    }
    free(coarse.cells);
    return cells != NULL;
}

/// Returns a tile's size in pixels, which is that of the finest solid layer, or 0 after an error.
static int share_one_grid(Json *json, Draft *draft)
{
    int tile_size = MAX_PIXELS;
    for (int i = 0; i < draft->layers.count; i++) {
        if (draft->layers.items[i].is_chosen) {
            tile_size = int_min(tile_size, read_grid(json, draft->layers.items[i].source).size);
        }
    }
    for (int i = 0; i < draft->layers.count; i++) {
        DraftLayer *layer = &draft->layers.items[i];
        const Grid grid = layer->is_chosen ? read_grid(json, layer->source) : (Grid){0};
        if (grid.size > tile_size && !refine(draft, layer, grid, tile_size)) {
            return 0;
        }
    }
    return tile_size;
}

static void read_fields(Json *json, const JsonValue *owner, Properties *properties)
{
    const JsonValue *fields = json_list(json, ldtk_member(owner, "fieldInstances"), "the fields");
    const JsonValue *field = NULL;
    cJSON_ArrayForEach (field, fields) {
        const JsonValue *value = ldtk_member(field, "__value");
        if (cJSON_IsArray(value) || cJSON_IsObject(value)) {
            // Kept, so that the importer says that it cannot use it.
            properties_set(properties, text_at(field, "__identifier"), "");
        } else {
            properties_set_json(properties, text_at(field, "__identifier"), value);
        }
    }
}

static void read_entities(Json *json, const JsonValue *layer, int tile_size, Draft *draft)
{
    const JsonValue *entities =
        json_list(json, ldtk_member(layer, "entityInstances"), "entityInstances");
    const JsonValue *entity = NULL;
    cJSON_ArrayForEach (entity, entities) {
        const Vec2 anchor =
            read_pair(json, json_require(json, json_object(json, entity, "an entity"), "px"), "px");
        const Vec2 pivot = read_pair(json, ldtk_member(entity, "__pivot"), "__pivot");
        const Vec2 size = pixels_at(json, entity, "width", "height");
        const Vec2 at = vec2_add(anchor, read_grid(json, layer).offset);
        const Vec2 centre = {(at.x + (0.5 - pivot.x) * size.x) / tile_size,
                             (at.y + (0.5 - pivot.y) * size.y) / tile_size};
        DraftObject *object =
            draft_add_object(draft, text_at(entity, "__identifier"), NULL, (Box){centre, centre});
        read_fields(json, entity, &object->properties);
    }
}

static void add_layers(Json *json, const JsonValue *layers, Draft *draft)
{
    bool has_values = false;
    const JsonValue *layer = NULL;
    cJSON_ArrayForEach (layer, layers) {
        has_values |= is_of_type(json_object(json, layer, "a layer"), "IntGrid");
    }
    // A layer of pictures is terrain only on request, or for want of an IntGrid.
    const bool takes_art = draft->options.solid != NULL || !has_values;
    // LDtk lists them from the front. In cJSON, the first's `prev` is the last.
    for (layer = layers->child; layer != NULL;) {
        layer = layer->prev;
        if (!is_of_type(layer, "Entities")) {
            const bool has_cells = takes_art || is_of_type(layer, "IntGrid");
            draft_add_layer(draft, NULL, text_at(layer, "__identifier"),
                            has_cells ? DRAFT_TILES : DRAFT_ART)
                ->source = layer;
        }
        layer = layer != layers->child ? layer : NULL;
    }
}

Level ldtk_level_read(Json *json, const JsonValue *level, const JsonValue *definitions,
                      Draft *draft)
{
    Reader reader = {json, definitions};
    const int width = require_int(json, level, "pxWid", 1);
    const int height = require_int(json, level, "pxHei", 1);
    const JsonValue *layers =
        json_list(json, json_require(json, level, "layerInstances"), "layerInstances");
    if (layers == NULL) {
        return (Level){0};
    }
    add_layers(json, layers, draft);
    draft->paint = paint;
    draft->reader = &reader;
    const bool has_terrain = !source_has_errors(&json->source) && solid_choose(draft);
    draft->reader = NULL;
    const int tile_size = has_terrain ? share_one_grid(json, draft) : 0;
    if (tile_size == 0) {
        return (Level){0};
    }
    draft->width = (width + tile_size - 1) / tile_size;
    draft->height = (height + tile_size - 1) / tile_size;
    properties_set(&draft->properties, "name", text_at(level, "identifier"));
    read_fields(json, level, &draft->properties);
    const JsonValue *layer = NULL;
    cJSON_ArrayForEach (layer, layers) {
        read_entities(json, layer, tile_size, draft);
    }
    return source_has_errors(&json->source) ? (Level){0} : import_chosen(draft);
}

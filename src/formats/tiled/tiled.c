#include "formats/tiled/tiled.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "formats/import/import.h"
#include "formats/tiled/reader.h"
#include "terrain/terrain.h"

/// What a group passes on to the layers in it.
typedef struct Group {
    char *path;
    const char *class_name; ///< May be NULL.
    Vec2 offset;
    Vec2 parallax; ///< How fast it scrolls, where 1 is with the map.
    Properties properties;
} Group;

static void read_layers(Reader *reader, const JsonValue *owner, const Group *group);

/// Takes over the properties of `own`.
static void add_layer(Reader *reader, const JsonValue *value, const char *group, const char *name,
                      const Group *own)
{
    const char *type = tiled_text(reader->json, value, "type");
    DraftLayerKind kind = tiled_is_word(type, "objectgroup") ? DRAFT_OBJECTS : DRAFT_ART;
    kind = tiled_is_word(type, "tilelayer") ? DRAFT_TILES : kind;
    if (kind == DRAFT_ART && !tiled_is_word(type, "imagelayer")) {
        json_warning(
            reader->json, value,
            "this layer is left out: its type must be tilelayer, objectgroup, imagelayer or group");
    }
    DraftLayer *added = draft_add_layer(reader->draft, group, name, kind);
    added->properties = own->properties;
    if (own->class_name != NULL && draft_spend(reader->draft, (int64_t)strlen(own->class_name))) {
        added->class_name = memory_copy_text(own->class_name);
    }
    // Factors such as 0.2 and 5 cancel only to within rounding.
    added->is_backdrop = vec2_distance(own->parallax, vec2(1, 1)) > 1e-6;
    TiledLayer layer = {.value = value, .offset = own->offset};
    if (kind == DRAFT_OBJECTS) {
        tiled_objects_read(reader, &layer);
    }
    ARRAY_PUSH(reader->layers, layer);
}

static void read_layer(Reader *reader, const JsonValue *value, const Group *group)
{
    Json *json = reader->json;
    const char *name = tiled_text(json, value, "name");
    const Vec2 offset = tiled_pair(json, value, "offsetx", "offsety", vec2(0, 0));
    const Vec2 parallax = tiled_pair(json, value, "parallaxx", "parallaxy", vec2(1, 1));
    Group own = {.class_name = text_or(tiled_text(json, value, "class"), group->class_name),
                 .offset = vec2_add(group->offset, offset),
                 .parallax = {group->parallax.x * parallax.x, group->parallax.y * parallax.y}};
    tiled_inherit(reader, &group->properties, &own.properties);
    tiled_properties(reader, json, json_get(value, "properties"), &own.properties);
    if (json_get(value, "layers") == NULL &&
        !tiled_is_word(tiled_text(json, value, "type"), "group")) {
        add_layer(reader, value, group->path, name, &own);
        return;
    }
    own.path = draft_path(group->path, name);
    read_layers(reader, value, &own);
    properties_destroy(&own.properties);
    free(own.path);
}

static void read_layers(Reader *reader, const JsonValue *owner, const Group *group)
{
    const int64_t steps = TILED_OBJECT_STEPS + (int64_t)strlen(text_or(group->path, ""));
    JSON_FOR_EACH (layer, json_list(reader->json, json_get(owner, "layers"), "the layers")) {
        if (json_object(reader->json, layer, "a layer") != NULL &&
            draft_spend(reader->draft, steps)) {
            read_layer(reader, layer, group);
        }
    }
}

static bool paint(Draft *draft, DraftLayer *painted)
{
    Reader *reader = draft->reader;
    const TiledLayer *layer = &reader->layers.items[painted - draft->layers.items];
    return painted->kind == DRAFT_TILES ? tiled_tiles_paint(reader, layer, painted)
                                        : tiled_objects_paint(reader, layer, painted);
}

/// Any tile layer may hold tiles that are objects, so these cannot wait to be chosen.
static void paint_tile_layers(Reader *reader)
{
    Draft *draft = reader->draft;
    for (int i = 0; i < draft->layers.count && !source_has_errors(&reader->json->source); i++) {
        DraftLayer *layer = &draft->layers.items[i];
        layer->is_painted = layer->kind == DRAFT_TILES && paint(draft, layer);
    }
}

/// import_choose may paint a layer and then pass it over, so objects are marked only after the
/// choice.
static void mark_terrain_objects(const Reader *reader)
{
    for (int i = 0; i < reader->layers.count; i++) {
        const TiledLayer *layer = &reader->layers.items[i];
        for (int j = 0; j < layer->shapes.count && reader->draft->layers.items[i].is_chosen; j++) {
            reader->draft->objects.items[layer->shapes.items[j].object].is_terrain = true;
        }
    }
}

static bool read_grid(Reader *reader)
{
    Json *json = reader->json;
    const JsonValue *map = json->root;
    const char *orientation = tiled_text(json, map, "orientation");
    if (orientation != NULL && !tiled_is_word(orientation, "orthogonal")) {
        json_error(json, json_get(map, "orientation"),
                   "the orientation is %s; only orthogonal maps can be read",
                   text_quoted(orientation).chars);
        return false;
    }
    if (json_get(map, "layers") == NULL) {
        json_error(json, map, "the map has no layers");
        return false;
    }
    json_number(json, json_require(json, map, "tilewidth"), "the tiles' width", 1, INT_MAX,
                &reader->tile_size.x);
    json_number(json, json_require(json, map, "tileheight"), "the tiles' height", 1, INT_MAX,
                &reader->tile_size.y);
    const char *order = tiled_text(json, map, "renderorder");
    reader->draws_leftward = tiled_is_word(order, "left-down") || tiled_is_word(order, "left-up");
    reader->draws_upward = tiled_is_word(order, "right-up") || tiled_is_word(order, "left-up");
    if (!cJSON_IsTrue(json_get(map, "infinite"))) {
        json_int(json, json_require(json, map, "width"), "the map's width", 1, TERRAIN_MAX_SIDE,
                 &reader->draft->width);
        json_int(json, json_require(json, map, "height"), "the map's height", 1, TERRAIN_MAX_SIDE,
                 &reader->draft->height);
    }
    return !source_has_errors(&json->source);
}

static void destroy_reader(Reader *reader)
{
    for (int i = 0; i < reader->layers.count; i++) {
        const TiledLayer *layer = &reader->layers.items[i];
        for (int j = 0; j < layer->shapes.count; j++) {
            free(layer->shapes.items[j].outline.points.items);
        }
        free(layer->shapes.items);
    }
    for (int i = 0; i < reader->tilesets.count; i++) {
        tiled_tileset_destroy(&reader->tilesets.items[i]);
    }
    for (int i = 0; i < reader->links.count; i++) {
        json_close(&reader->links.items[i].json);
    }
    free(reader->layers.items);
    free(reader->tilesets.items);
    free(reader->uses.items);
    free(reader->links.items);
    reader->draft->reader = NULL;
}

Level tiled_read(Json *json, Draft *draft)
{
    Reader reader = {.json = json, .draft = draft, .fitter = tiled_fit_begin()};
    if (!read_grid(&reader)) {
        return (Level){0};
    }
    draft->paint = paint;
    draft->reader = &reader;
    const JsonValue *map = json->root;
    tiled_properties(&reader, json, json_get(map, "properties"), &draft->properties);
    tiled_tileset_use_all(&reader, json_list(json, json_get(map, "tilesets"), "the tilesets"));
    read_layers(&reader, map, &(Group){.parallax = {1, 1}});
    if (reader.has_object_tiles) {
        paint_tile_layers(&reader);
    }
    Level level = {0};
    if (!source_has_errors(&json->source) && import_choose(draft)) {
        mark_terrain_objects(&reader);
        level = import_level(draft);
    }
    destroy_reader(&reader);
    return level;
}

#include "formats/ldtk/level.h"

#include "formats/import/import.h"
#include "formats/import/solid.h"
#include "formats/ldtk/cells.h"
#include "formats/ldtk/values.h"

static void read_fields(Json *json, const JsonValue *owner, Properties *properties, Draft *draft)
{
    const JsonValue *fields = json_list(json, ldtk_member(owner, "fieldInstances"), "the fields");
    const JsonValue *field = NULL;
    cJSON_ArrayForEach (field, fields) {
        const char *name = ldtk_text(field, "__identifier");
        const JsonValue *value = json_get(field, "__value");
        if (draft_spend_on_property(draft, properties, name, cJSON_GetStringValue(value))) {
            properties_set_json(properties, name, value);
        }
    }
}

/// Unlike Tiled's, LDtk's factors are 0 for a layer that moves with the level.
static bool has_parallax(const LdtkReader *reader, const JsonValue *layer, Draft *draft)
{
    const JsonValue *definition = ldtk_layer_definition(draft, reader->definitions, layer);
    return ldtk_defined(definition, "parallaxFactorX", -1, 1, 0) != 0 ||
           ldtk_defined(definition, "parallaxFactorY", -1, 1, 0) != 0;
}

static void read_entities(const LdtkReader *reader, const JsonValue *layer, int tile_size,
                          Draft *draft)
{
    Json *json = reader->json;
    const bool is_backdrop = has_parallax(reader, layer, draft);
    const JsonValue *entities =
        json_list(json, ldtk_member(layer, "entityInstances"), "entityInstances");
    const JsonValue *entity = NULL;
    cJSON_ArrayForEach (entity, entities) {
        const Vec2 anchor =
            ldtk_pair(json, json_require(json, json_object(json, entity, "an entity"), "px"), "px");
        const Vec2 pivot = ldtk_pair(json, ldtk_member(entity, "__pivot"), "__pivot");
        const Vec2 size = ldtk_pixels(json, entity, "width", "height");
        const Vec2 at = vec2_add(anchor, ldtk_grid(json, layer).offset);
        const Vec2 centre = {(at.x + (0.5 - pivot.x) * size.x) / tile_size,
                             (at.y + (0.5 - pivot.y) * size.y) / tile_size};
        const Box box = box_around(centre, vec2_scale(size, 0.5 / tile_size));
        DraftObject *object = draft_add_object(draft, ldtk_text(entity, "__identifier"), NULL, box);
        object->is_backdrop = is_backdrop;
        read_fields(json, entity, &object->properties, draft);
    }
}

static void add_layers(const LdtkReader *reader, const JsonValue *layers, Draft *draft)
{
    bool has_values = false;
    const JsonValue *layer = NULL;
    cJSON_ArrayForEach (layer, layers) {
        has_values |= ldtk_has_type(json_object(reader->json, layer, "a layer"), "IntGrid") &&
                      !has_parallax(reader, layer, draft);
    }
    // A layer of pictures is terrain only on request, or for want of an IntGrid.
    const bool takes_art = draft->options.solid != NULL || !has_values;
    // LDtk lists them from the front. In cJSON, the first's `prev` is the last.
    for (layer = layers->child; layer != NULL;) {
        layer = layer->prev;
        if (!ldtk_has_type(layer, "Entities")) {
            const bool has_cells = takes_art || ldtk_has_type(layer, "IntGrid");
            DraftLayer *added = draft_add_layer(draft, NULL, ldtk_text(layer, "__identifier"),
                                                has_cells ? DRAFT_TILES : DRAFT_ART);
            added->source = layer;
            added->is_backdrop = has_parallax(reader, layer, draft);
        }
        layer = layer != layers->child ? layer : NULL;
    }
}

Level ldtk_level_read(Json *json, const JsonValue *level, const JsonValue *definitions,
                      Draft *draft)
{
    LdtkReader reader = {json, definitions};
    const int width = ldtk_int(json, level, "pxWid", 1);
    const int height = ldtk_int(json, level, "pxHei", 1);
    const JsonValue *layers =
        json_list(json, json_require(json, level, "layerInstances"), "layerInstances");
    if (layers == NULL) {
        return (Level){0};
    }
    add_layers(&reader, layers, draft);
    draft->paint = ldtk_cells_paint;
    draft->reader = &reader;
    const bool has_terrain = !source_has_errors(&json->source) && solid_choose(draft);
    draft->reader = NULL;
    const int tile_size = has_terrain ? ldtk_cells_share_grid(json, draft) : 0;
    if (tile_size == 0) {
        return (Level){0};
    }
    draft->width = (width + tile_size - 1) / tile_size;
    draft->height = (height + tile_size - 1) / tile_size;
    properties_set(&draft->properties, "name", ldtk_text(level, "identifier"));
    read_fields(json, level, &draft->properties, draft);
    const JsonValue *layer = NULL;
    cJSON_ArrayForEach (layer, layers) {
        read_entities(&reader, layer, tile_size, draft);
    }
    return source_has_errors(&json->source) ? (Level){0} : import_level(draft);
}

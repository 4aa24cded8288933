#include "formats/tiled/objects.h"

#include <stdlib.h>
#include <string.h>

#include "base/trig.h"
#include "formats/import/objects.h"
#include "formats/tiled/cells.h"
#include "formats/tiled/figure.h"
#include "formats/tiled/link.h"
#include "formats/tiled/tileset.h"

/// An object, as its template and then it describe it.
typedef struct Description {
    const char *class_name, *name;
    Figure figure;
    uint32_t id; ///< Of its tile, or 0.
    const TilesetUse *use;
} Description;

static const char *first_of(const char *text, const char *otherwise)
{
    return text != NULL ? text : otherwise;
}

/// Returns whether the object names a tile.
static bool describe(Json *json, const JsonValue *object, Description *description)
{
    description->class_name = first_of(tiled_class(json, object), description->class_name);
    description->name = first_of(tiled_text(json, object, "name"), description->name);
    tiled_figure_read(json, object, &description->figure);
    return tiled_cells_read_id(json, json_get(object, "gid"), &description->id);
}

static LinkedFile *open_template(Reader *reader, const JsonValue *object)
{
    LinkedFile *link =
        tiled_link_open(reader, reader->json, json_get(object, "template"), "template");
    if (link != NULL && !link->is_read) {
        link->is_read = true;
        json_require(&link->json, link->json.root, "object");
        link->use = tiled_tileset_use(reader, &link->json, json_get(link->json.root, "tileset"));
    }
    return link;
}

static void hang_tile(const Tileset *tileset, const TiledTile *tile, Figure *figure)
{
    const Vec2 given = tile != NULL ? tile->size : tileset->tile_size;
    const Vec2 own = {real_max(given.x, 1), real_max(given.y, 1)};
    const Vec2 frame = {figure->size.x >= 1e-3 ? figure->size.x : own.x,
                        figure->size.y >= 1e-3 ? figure->size.y : own.y};
    figure->size = tiled_tileset_fit(tileset, own, frame);
    // The frame hangs from the anchor, with the picture in its middle. The tileset's offset
    // stretches and turns with the picture.
    const Vec2 from_middle = {(tileset->anchor.x - 0.5) * frame.x / figure->size.x,
                              (tileset->anchor.y - 0.5) * frame.y / figure->size.y};
    figure->anchor = vec2(0.5 + from_middle.x - tileset->offset.x / own.x,
                          0.5 + from_middle.y - tileset->offset.y / own.y);
}

/// Takes over the outline.
static void keep_shape(Reader *reader, TiledLayer *layer, const Description *description,
                       Outline outline)
{
    const int index = reader->draft->objects.count - 1;
    DraftObject *object = &reader->draft->objects.items[index];
    const Vec2 size = vec2_sub(object->box.max, object->box.min);
    const Figure *figure = &description->figure;
    if (figure->kind == FIGURE_MARK || (size.x == 0 && size.y == 0) ||
        objects_is_more_than_a_shape(object)) {
        free(outline.points.items);
        return;
    }
    const bool is_upright = figure->kind == FIGURE_RECTANGLE && fmod(figure->rotation, 90) == 0;
    if (!is_upright) {
        tiled_fit_snap(&outline);
    }
    const TiledTile *tile = tiled_tileset_tile(description->use, description->id);
    TiledShape shape = {index,
                        outline,
                        is_upright,
                        .kind = properties_terrain(&object->properties, object->class_name),
                        .tile = tile != NULL && !tile->is_full ? tile : NULL,
                        .id = description->id};
    for (int degrees = 90; degrees <= trig_wrap(figure->rotation); degrees += 90) {
        shape.id = tiled_tileset_turn(shape.id);
    }
    if (objects_is_spikes(object)) {
        shape.kind = TILE_SPIKES;
        // The box round a long slanted line holds far more than the line does.
        if (!is_upright && size.x >= 1.5 && size.y >= 1.5) {
            object->shape = tiled_objects_fit(reader, &shape);
        }
    }
    ARRAY_PUSH(layer->shapes, shape);
}

static size_t size_of(const char *text)
{
    return text != NULL ? strlen(text) : 0;
}

static void read_object(Reader *reader, TiledLayer *layer, const DraftLayer *owner,
                        const JsonValue *value)
{
    Description description = {0};
    LinkedFile *link = open_template(reader, value);
    const JsonValue *model = link != NULL ? json_get(link->json.root, "object") : NULL;
    if (model != NULL && describe(&link->json, model, &description)) {
        description.use = &link->use;
    }
    if (describe(reader->json, value, &description)) {
        description.use = tiled_tileset_find(reader, description.id);
    }
    const TiledTile *tile = tiled_tileset_tile(description.use, description.id);
    if (description.use != NULL) {
        hang_tile(&description.use->tileset, tile, &description.figure);
    } else if (description.id != 0) {
        hang_tile(&(Tileset){reader->tile_size, .anchor = {0, 1}}, NULL, &description.figure);
    }
    description.figure.position = vec2_add(description.figure.position, layer->offset);
    const Outline outline = tiled_figure_outline(reader, &description.figure);
    for (int i = 0; i < outline.points.count; i++) {
        outline.points.items[i] = tiled_in_tiles(reader, outline.points.items[i]);
    }

    const char *class_name =
        first_of(description.class_name, tile != NULL ? tile->class_name : NULL);
    draft_spend(reader->draft, (int64_t)(size_of(class_name) + size_of(description.name)));
    DraftObject *object =
        draft_add_object(reader->draft, class_name, description.name, tiled_fit_bounds(&outline));
    object->layer = owner->name;
    object->is_backdrop = owner->is_backdrop;
    tiled_tileset_orient(object, description.id, description.figure.rotation);
    if (tile != NULL) {
        tiled_inherit(reader, &tile->properties, &object->properties);
    }
    if (model != NULL) {
        tiled_properties(reader, &link->json, json_get(model, "properties"), &object->properties);
    }
    tiled_properties(reader, reader->json, json_get(value, "properties"), &object->properties);
    tiled_take_object_flag(&object->properties); // An export may copy it from the tile.
    keep_shape(reader, layer, &description, outline);
}

void tiled_objects_read(Reader *reader, TiledLayer *layer)
{
    Json *json = reader->json;
    const DraftLayer *owner = &reader->draft->layers.items[reader->draft->layers.count - 1];
    const int64_t steps = tiled_object_steps(owner);
    const Vec2 place = tiled_pair(json, layer->value, "x", "y", vec2(0, 0));
    if (place.x != 0 || place.y != 0) {
        json_warning(json, layer->value,
                     "this object layer's x and y are left out; move it with offsetx and offsety");
    }
    const JsonValue *objects = json_list(json, json_get(layer->value, "objects"), "the objects");
    const JsonValue *value = NULL;
    cJSON_ArrayForEach (value, objects) {
        if (json_object(json, value, "an object") != NULL && draft_spend(reader->draft, steps)) {
            read_object(reader, layer, owner, value);
        }
    }
}

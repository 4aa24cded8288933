// Tiled's object layers: their objects, and the terrain that their shapes make.
#include <stdlib.h>
#include <string.h>

#include "base/trig.h"
#include "formats/import/import.h"
#include "formats/tiled/reader.h"
#include "terrain/terrain.h"

enum {
    MARGIN = 4, ///< How many tiles beyond the kept cells a shape is still fitted.
    CELL_STEPS = 4,
    RIM_STEPS = 128, ///< For each tile of an outline's length.
};

// Fitting a solid layer's shapes to tiles.

static CellRange range_of(const TiledShape *shape)
{
    if (!shape->is_upright) {
        return tiled_fit_range(&shape->outline);
    }
    CellRange range = draft_cells_within(tiled_fit_bounds(&shape->outline));
    // A thick one-way platform has one top, not a stack of them.
    range.max.y = shape->kind == TILE_ONE_WAY && shape->tile == NULL ? range.min.y : range.max.y;
    return range;
}

static int64_t steps_for(const TiledShape *shape, int64_t width, int64_t height)
{
    const Outline *outline = &shape->outline;
    double rim = 0;
    for (int i = 1; i < outline->points.count && !shape->is_upright; i++) {
        const Vec2 edge = vec2_sub(outline->points.items[i], outline->points.items[i - 1]);
        rim += 1 + real_min(vec2_length(edge), (double)(width + height));
    }
    return CELL_STEPS * (width + outline->points.count) * height + RIM_STEPS * (int64_t)rim;
}

/// Fills the open `cells` of `range`, which is that of the shape or a part of it.
static void fit_outline(const Reader *reader, const TiledShape *shape, CellRange range,
                        DraftCell *cells)
{
    // Only rock and mirrors have slopes. Brittle rock and the like fill each cell that rock would.
    const Tile material = tile_is_glazing(shape->kind) ? shape->kind : TILE_ROCK;
    if (!shape->is_upright) {
        tiled_fit_outline(&reader->fitter, &shape->outline, material, range, cells);
    }
    const Cell size = draft_cells_size(range);
    for (int i = 0; i < size.x * size.y; i++) {
        if (shape->is_upright || (cells[i] != TILE_OPEN && shape->kind != material)) {
            cells[i] = shape->kind;
        }
        // A tile that leans is taken as its whole rectangle.
        if (shape->tile != NULL && cells[i] != TILE_OPEN) {
            cells[i] |= tile_is_glazing(material) ? DRAFT_MISFIT : DRAFT_ROUGH;
        }
    }
}

/// Fits at least the part of the shape that is in `wanted`. It has no cells if there is no such
/// part, or past draft_spend's limit.
static DraftPatch fit_part(Reader *reader, const TiledShape *shape, CellRange wanted)
{
    const bool is_stamp = shape->tile != NULL && shape->is_upright;
    const CellRange range =
        is_stamp ? range_of(shape) : draft_cells_overlap(range_of(shape), wanted);
    const Cell size = draft_cells_size(range);
    DraftPatch patch = {range.min, size.x, size.y, NULL};
    if (is_stamp) {
        patch.cells = tiled_stamp_make(reader, shape->tile, shape->id, shape->kind, size);
    } else if (size.x > 0 && size.y > 0 &&
               draft_spend(reader->draft, steps_for(shape, size.x, size.y))) {
        patch.cells = memory_alloc((size_t)size.x * (size_t)size.y, sizeof *patch.cells);
        fit_outline(reader, shape, range, patch.cells);
    }
    return patch;
}

/// `cells` are those of `kept`.
static void paint_shape(Reader *reader, const TiledShape *shape, CellRange kept, DraftCell *cells)
{
    // A shape at the edge is still fitted whole, and a vast one only where it matters.
    const CellRange near = {{kept.min.x - MARGIN, kept.min.y - MARGIN},
                            {kept.max.x + MARGIN, kept.max.y + MARGIN}};
    const DraftPatch fitted = fit_part(reader, shape, near);
    const CellRange shown = draft_cells_overlap(range_of(shape), kept);
    const int width = draft_cells_size(kept).x;
    for (int y = shown.min.y; y <= shown.max.y && fitted.cells != NULL; y++) {
        for (int x = shown.min.x; x <= shown.max.x; x++) {
            const int from = (y - fitted.corner.y) * fitted.width + x - fitted.corner.x;
            DraftCell *cell = &cells[(y - kept.min.y) * width + x - kept.min.x];
            *cell = tiled_stamp_overlay(*cell, fitted.cells[from]);
        }
    }
    free(fitted.cells);
}

static CellRange range_of_all(const TiledLayer *layer)
{
    CellRange all = DRAFT_NO_CELLS;
    for (int i = 0; i < layer->shapes.count; i++) {
        all = draft_cells_union(all, range_of(&layer->shapes.items[i]));
    }
    return all;
}

/// A stray shape far outside a map of fixed size is no reason to refuse it.
static CellRange range_to_keep(const Draft *draft, CellRange all, const char *layer)
{
    const int side = int_max(all.max.x - all.min.x, all.max.y - all.min.y) + 1;
    if (side <= TERRAIN_MAX_SIDE || draft->width == 0) {
        return all;
    }
    report_note(draft->report, draft->file, "left out what the shapes of %s cover outside the map",
                text_quoted(layer).chars);
    return (CellRange){{0, 0}, {draft->width - 1, draft->height - 1}};
}

bool tiled_objects_paint(Reader *reader, const TiledLayer *layer, DraftLayer *painted)
{
    if (layer->shapes.count == 0) {
        return true;
    }
    const CellRange all = range_to_keep(reader->draft, range_of_all(layer), painted->path);
    const Cell size = draft_cells_size(all);
    DraftCell *cells = draft_add_patch(reader->draft, painted, all.min, size.x, size.y);
    for (int i = 0; i < layer->shapes.count && cells != NULL; i++) {
        paint_shape(reader, &layer->shapes.items[i], all, cells);
    }
    return !source_has_errors(&reader->json->source);
}

// Reading the objects of a layer.

/// An object, as its template and then it describe it.
typedef struct Description {
    const char *class_name, *name;
    Geometry geometry;
    uint32_t id; ///< Of its tile, or 0.
    const TilesetUse *use;
} Description;

/// Returns whether the object names a tile.
static bool describe(Json *json, const JsonValue *object, Description *description)
{
    description->class_name = text_or(tiled_class(json, object), description->class_name);
    description->name = text_or(tiled_text(json, object, "name"), description->name);
    tiled_geometry_read(json, object, &description->geometry);
    return tiled_id_read(json, json_get(object, "gid"), &description->id);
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

/// Gives a tile object the size and the anchor with which Tiled draws its picture.
static void size_tile_object(const Tileset *tileset, const TiledTile *tile, Geometry *geometry)
{
    const Vec2 given = tile != NULL ? tile->size : tileset->tile_size;
    const Vec2 own = {real_max(given.x, 1), real_max(given.y, 1)};
    const Vec2 frame = {geometry->size.x >= 1e-3 ? geometry->size.x : own.x,
                        geometry->size.y >= 1e-3 ? geometry->size.y : own.y};
    geometry->size = tiled_tileset_fit(tileset, own, frame);
    // The frame hangs from the anchor, with the picture in its middle. The tileset's offset
    // stretches and turns with the picture.
    const Vec2 from_middle = {(tileset->anchor.x - 0.5) * frame.x / geometry->size.x,
                              (tileset->anchor.y - 0.5) * frame.y / geometry->size.y};
    geometry->anchor = vec2(0.5 + from_middle.x - tileset->offset.x / own.x,
                            0.5 + from_middle.y - tileset->offset.y / own.y);
}

/// Keeps the shape of the last object, if it could be terrain. It takes over the outline.
static void keep_shape(Reader *reader, TiledLayer *layer, const Description *description,
                       Outline outline)
{
    const int index = reader->draft->objects.count - 1;
    DraftObject *object = &reader->draft->objects.items[index];
    const Vec2 size = vec2_sub(object->box.max, object->box.min);
    const Geometry *geometry = &description->geometry;
    if (geometry->kind == GEOMETRY_MARK || (size.x == 0 && size.y == 0) ||
        objects_is_more_than_a_shape(object)) {
        free(outline.points.items);
        return;
    }
    const bool is_upright =
        geometry->kind == GEOMETRY_RECTANGLE && fmod(geometry->rotation, 90) == 0;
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
    for (int degrees = 90; degrees <= trig_wrap(geometry->rotation); degrees += 90) {
        shape.id = tiled_id_turn(shape.id);
    }
    if (objects_is_spikes(object)) {
        shape.kind = TILE_SPIKES;
        // The box round a long slanted line holds far more than the line does.
        if (!is_upright && size.x >= 1.5 && size.y >= 1.5) {
            object->shape = fit_part(reader, &shape, range_of(&shape));
        }
    }
    ARRAY_PUSH(layer->shapes, shape);
}

/// An object inherits from its template and from its tile. What it says itself overrides the
/// template, which overrides the tile.
static void read_object(Reader *reader, TiledLayer *layer, const DraftLayer *owner,
                        const JsonValue *value)
{
    Description description = {.name = ""};
    LinkedFile *link = open_template(reader, value);
    const JsonValue *model = link != NULL ? json_get(link->json.root, "object") : NULL;
    draft_spend_on_keys(reader->draft, link != NULL ? link->json.root : NULL);
    draft_spend_on_keys(reader->draft, model);
    if (model != NULL && describe(&link->json, model, &description)) {
        description.use = &link->use;
    }
    if (describe(reader->json, value, &description)) {
        description.use = tiled_tileset_find(reader, description.id);
    }
    const TiledTile *tile = tiled_tileset_tile(description.use, description.id);
    if (description.use != NULL) {
        size_tile_object(&description.use->tileset, tile, &description.geometry);
    } else if (description.id != 0) {
        size_tile_object(&(Tileset){reader->tile_size, .anchor = {0, 1}}, NULL,
                         &description.geometry);
    }
    description.geometry.position = vec2_add(description.geometry.position, layer->offset);
    const Outline outline = tiled_geometry_outline(reader, &description.geometry);
    for (int i = 0; i < outline.points.count; i++) {
        outline.points.items[i] = tiled_in_tiles(reader, outline.points.items[i]);
    }

    const char *class_name = text_or(description.class_name, tile != NULL ? tile->class_name : "");
    draft_spend(reader->draft, (int64_t)(strlen(class_name) + strlen(description.name)));
    DraftObject *object =
        draft_add_object(reader->draft, class_name, description.name, tiled_fit_bounds(&outline));
    object->layer = owner->name;
    object->is_backdrop = owner->is_backdrop;
    tiled_id_orient(object, description.id, description.geometry.rotation);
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
    JSON_FOR_EACH (value, json_list(json, json_get(layer->value, "objects"), "the objects")) {
        if (json_object(json, value, "an object") != NULL && draft_spend(reader->draft, steps)) {
            read_object(reader, layer, owner, value);
        }
    }
}

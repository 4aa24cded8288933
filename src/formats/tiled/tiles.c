#include "formats/tiled/tiles.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "formats/tiled/cells.h"
#include "formats/tiled/tileset.h"

static void add_object(Reader *reader, const TiledTile *tile, Cell cell)
{
    const size_t size = tile->class_name != NULL ? strlen(tile->class_name) : 0;
    if (draft_spend(reader->draft, TILED_OBJECT_STEPS + (int64_t)size)) {
        DraftObject *object = draft_add_object(reader->draft, tile->class_name, "", cell_box(cell));
        tiled_inherit(reader, &tile->properties, &object->properties);
    }
}

static void convert(Reader *reader, const uint32_t *ids, const DraftPatch *patch)
{
    const TiledTile *tile = NULL;
    for (int i = 0; i < patch->width * patch->height; i++) {
        if (i == 0 || ids[i] != ids[i - 1]) {
            tile = tiled_tileset_tile(tiled_tileset_find(reader, ids[i]), ids[i]);
        }
        if (tile != NULL && tile->is_object) {
            const Cell cell = {patch->corner.x + i % patch->width,
                               patch->corner.y + i / patch->width};
            add_object(reader, tile, cell);
        } else {
            patch->cells[i] = tiled_tileset_cell(tile, ids[i]);
        }
    }
}

/// `part` is a chunk, or the layer itself.
static bool paint_part(Reader *reader, const TiledLayer *layer, const JsonValue *part, Cell shift,
                       DraftLayer *painted)
{
    Json *json = reader->json;
    DraftPatch patch = {.width = reader->draft->width, .height = reader->draft->height};
    const int limit = DRAFT_MAX_COORDINATE;
    json_int(json, json_get(part, "x"), "x", -limit, limit, &patch.corner.x);
    json_int(json, json_get(part, "y"), "y", -limit, limit, &patch.corner.y);
    json_int(json, json_get(part, "width"), "the width", 0, INT_MAX, &patch.width);
    json_int(json, json_get(part, "height"), "the height", 0, INT_MAX, &patch.height);
    const JsonValue *data = json_require(json, json_object(json, part, "a chunk"), "data");
    if (source_has_errors(&json->source)) {
        return false;
    }
    patch.corner = (Cell){patch.corner.x + shift.x, patch.corner.y + shift.y};
    patch.cells = draft_add_patch(reader->draft, painted, patch.corner, patch.width, patch.height);
    uint32_t *ids = patch.cells != NULL
                        ? tiled_cells_read(json, layer->value, data, patch.width, patch.height)
                        : NULL;
    if (ids == NULL) {
        return false;
    }
    convert(reader, ids, &patch);
    free(ids);
    return true;
}

bool tiled_tiles_paint(Reader *reader, const TiledLayer *layer, DraftLayer *painted)
{
    const Vec2 offset = tiled_in_tiles(reader, layer->offset);
    const Cell shift = {real_floor(offset.x + 0.5), real_floor(offset.y + 0.5)};
    if (shift.x != offset.x || shift.y != offset.y) {
        const JsonValue *name = json_get(layer->value, "name");
        json_warning(reader->json, name != NULL ? name : layer->value,
                     "the layer's offset of %g, %g pixels is rounded to %d, %d tiles",
                     layer->offset.x, layer->offset.y, shift.x, shift.y);
    }
    const JsonValue *chunks = json_get(layer->value, "chunks");
    if (chunks == NULL) {
        const bool is_empty =
            reader->draft->width == 0 && tiled_cells_are_absent(json_get(layer->value, "data"));
        return is_empty || paint_part(reader, layer, layer->value, shift, painted);
    }
    bool is_painted = json_list(reader->json, chunks, "the chunks") != NULL;
    for (const JsonValue *chunk = chunks->child; chunk != NULL && is_painted; chunk = chunk->next) {
        is_painted = paint_part(reader, layer, chunk, shift, painted);
    }
    return is_painted;
}

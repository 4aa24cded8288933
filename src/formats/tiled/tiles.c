#include "formats/tiled/tiles.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "formats/tiled/cells.h"
#include "formats/tiled/stamp.h"
#include "formats/tiled/tileset.h"

enum {
    KNOWN_IDS = 251, ///< A prime, so that an id's flips also pick its slot.
};

/// How an id is drawn in one layer. Places are counted from the cell that holds it.
typedef struct Footprint {
    uint32_t id;
    TiledTile *tile; ///< NULL for a plain one.
    Box box;
    CellRange cells;
    bool is_off_grid;
} Footprint;

typedef struct Painter {
    Reader *reader;
    const TiledLayer *layer;
    DraftLayer *painted;
    Footprint known[KNOWN_IDS]; ///< A cache, since a layer repeats a few ids very many times.
} Painter;

/// The ids of a chunk, or of a whole layer.
typedef struct Chunk {
    Cell corner;
    int width, height;
    uint32_t *ids;
} Chunk;

static const Footprint *footprint_of(Painter *painter, uint32_t id)
{
    Footprint *known = &painter->known[id % KNOWN_IDS];
    if (known->id != id) {
        const Reader *reader = painter->reader;
        const TilesetUse *use = tiled_tileset_find(reader, id);
        TiledTile *tile = tiled_tileset_tile(use, id);
        const Box box = box_moved(tiled_stamp_box(reader, use, tile, id),
                                  tiled_in_tiles(reader, painter->layer->offset));
        const CellRange cells = draft_cells_like(box);
        *known = (Footprint){id, tile, box, cells, !draft_cells_are(cells, box)};
    }
    return known;
}

static bool is_object(const Footprint *footprint)
{
    return footprint->tile != NULL && footprint->tile->is_object;
}

static CellRange moved(CellRange cells, Cell by)
{
    return (CellRange){{cells.min.x + by.x, cells.min.y + by.y},
                       {cells.max.x + by.x, cells.max.y + by.y}};
}

/// The cells that the chunk's tiles cover, which may lie outside it.
static CellRange measure(Painter *painter, const Chunk *chunk)
{
    CellRange all = DRAFT_NO_CELLS;
    for (int y = 0; y < chunk->height; y++) {
        for (int x = 0; x < chunk->width; x++) {
            const uint32_t id = chunk->ids[y * chunk->width + x];
            if (!tiled_tileset_is_blank(id) && !is_object(footprint_of(painter, id))) {
                const Cell cell = {chunk->corner.x + x, chunk->corner.y + y};
                all = draft_cells_union(all, moved(footprint_of(painter, id)->cells, cell));
            }
        }
    }
    return all;
}

static bool add_object(const Painter *painter, const Footprint *footprint, Cell cell)
{
    Reader *reader = painter->reader;
    const char *class_name = footprint->tile->class_name;
    const size_t size = class_name != NULL ? strlen(class_name) : 0;
    if (!draft_spend(reader->draft, tiled_object_steps(painter->painted) + (int64_t)size)) {
        return false;
    }
    const Box box = box_moved(footprint->box, vec2(cell.x, cell.y));
    DraftObject *object = draft_add_object(reader->draft, class_name, "", box);
    object->layer = painter->painted->name;
    object->is_backdrop = painter->painted->is_backdrop;
    tiled_tileset_orient(object, footprint->id, 0);
    tiled_inherit(reader, &footprint->tile->properties, &object->properties);
    return true;
}

/// Returns the tile's own copy, which is made on first use, or NULL after an error.
static const DraftCell *stamp_of(Reader *reader, const Footprint *footprint, Cell size)
{
    TiledTile *tile = footprint->tile;
    DraftPatch *stamp = &tile->stamps[tiled_tileset_flips(footprint->id)];
    // At the very edge of rounding, another layer's offset can give the tile another size.
    if (stamp->width != size.x || stamp->height != size.y) {
        free(stamp->cells);
        *stamp =
            (DraftPatch){.width = size.x,
                         .height = size.y,
                         .cells = tiled_stamp_make(reader, tile, footprint->id, tile->kind, size)};
    }
    return stamp->cells;
}

static bool draw(const Painter *painter, const Footprint *footprint, Cell cell)
{
    const Cell size = draft_cells_size(footprint->cells);
    const TiledTile *tile = footprint->tile;
    const DraftCell *stamp = tile != NULL ? stamp_of(painter->reader, footprint, size) : NULL;
    // The first cell is paid for by the limit on cells.
    if ((tile != NULL && stamp == NULL) ||
        !draft_spend(painter->reader->draft, (int64_t)size.x * size.y - 1)) {
        return false;
    }
    const int marks =
        (tile != NULL ? tile->marks : 0) | (footprint->is_off_grid ? DRAFT_OFF_GRID : 0);
    const DraftPatch *patch = &painter->painted->patches.items[painter->painted->patches.count - 1];
    const Cell first = {cell.x + footprint->cells.min.x - patch->corner.x,
                        cell.y + footprint->cells.min.y - patch->corner.y};
    for (int y = 0; y < size.y; y++) {
        for (int x = 0; x < size.x; x++) {
            DraftCell drawn = stamp != NULL ? stamp[y * size.x + x] : TILE_ROCK;
            drawn |= (DraftCell)(draft_tile(drawn) != TILE_OPEN ? marks : 0);
            DraftCell *target = &patch->cells[(first.y + y) * patch->width + first.x + x];
            *target = *target == TILE_OPEN ? drawn : tiled_stamp_overlay(*target, drawn);
        }
    }
    return true;
}

/// Large tiles overlap, so they are drawn in the map's render order, as Tiled does.
static bool draw_all(Painter *painter, const Chunk *chunk)
{
    const Reader *reader = painter->reader;
    for (int row = 0; row < chunk->height; row++) {
        for (int column = 0; column < chunk->width; column++) {
            const int x = reader->draws_leftward ? chunk->width - 1 - column : column;
            const int y = reader->draws_upward ? chunk->height - 1 - row : row;
            const uint32_t id = chunk->ids[y * chunk->width + x];
            if (tiled_tileset_is_blank(id)) {
                continue;
            }
            const Footprint *footprint = footprint_of(painter, id);
            const Cell cell = {chunk->corner.x + x, chunk->corner.y + y};
            if (!(is_object(footprint) ? add_object : draw)(painter, footprint, cell)) {
                return false;
            }
        }
    }
    return true;
}

/// `part` is a chunk, or the layer itself.
static bool paint_part(Painter *painter, const JsonValue *part)
{
    Json *json = painter->reader->json;
    Draft *draft = painter->reader->draft;
    Chunk chunk = {.width = draft->width, .height = draft->height};
    const int limit = DRAFT_MAX_COORDINATE;
    json_int(json, json_get(part, "x"), "x", -limit, limit, &chunk.corner.x);
    json_int(json, json_get(part, "y"), "y", -limit, limit, &chunk.corner.y);
    json_int(json, json_get(part, "width"), "the width", 0, INT_MAX, &chunk.width);
    json_int(json, json_get(part, "height"), "the height", 0, INT_MAX, &chunk.height);
    const JsonValue *data = json_require(json, json_object(json, part, "a chunk"), "data");
    if (source_has_errors(&json->source) ||
        !draft_count_cells(draft, painter->painted, chunk.width, chunk.height)) {
        return false;
    }
    chunk.ids = tiled_cells_read(json, painter->layer->value, data, chunk.width, chunk.height);
    if (chunk.ids == NULL) {
        return false;
    }
    const CellRange reach = measure(painter, &chunk);
    const bool has_terrain = reach.min.x <= reach.max.x;
    const Cell size = has_terrain ? draft_cells_size(reach) : (Cell){0, 0};
    // The patch takes the place of the ids in the count, unless it is the smaller.
    const int64_t area = (int64_t)size.x * size.y;
    const int64_t id_count = (int64_t)chunk.width * chunk.height;
    draft->cell_count -= int64_min(area, id_count);
    const bool is_painted = (!has_terrain || draft_add_patch(draft, painter->painted, reach.min,
                                                             size.x, size.y) != NULL) &&
                            draw_all(painter, &chunk);
    free(chunk.ids);
    return is_painted;
}

bool tiled_tiles_paint(Reader *reader, const TiledLayer *layer, DraftLayer *painted)
{
    Painter painter = {.reader = reader, .layer = layer, .painted = painted};
    const JsonValue *chunks = json_get(layer->value, "chunks");
    if (chunks == NULL) {
        const bool is_empty =
            reader->draft->width == 0 && tiled_cells_are_absent(json_get(layer->value, "data"));
        return is_empty || paint_part(&painter, layer->value);
    }
    bool is_painted = json_list(reader->json, chunks, "the chunks") != NULL;
    for (const JsonValue *chunk = chunks->child; chunk != NULL && is_painted; chunk = chunk->next) {
        is_painted = paint_part(&painter, chunk);
    }
    return is_painted;
}

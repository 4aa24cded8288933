// Tiled's tile layers, whole or in chunks.
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>

#include "base/scalar.h"
#include "formats/tiled/reader.h"

enum {
    ID_BYTES = 4,
    ZLIB_OR_GZIP = MAX_WBITS + 32, ///< Has inflate accept either header.
    KNOWN_IDS = 251,               ///< A prime, so that an id's flips also pick its slot.
};

// Decoding the ids of a layer or a chunk, in each encoding that Tiled writes.

static const char BLANKS[] = " \t\r\n";

typedef struct Bytes {
    unsigned char *items;
    size_t size;
} Bytes;

/// Returns whether `packed` is sound and fills `cells` exactly.
typedef bool Unpack(Bytes packed, Bytes cells);

static bool unpack_raw(Bytes packed, Bytes cells)
{
    if (packed.size != cells.size) {
        return false;
    }
    memcpy(cells.items, packed.items, cells.size);
    return true;
}

static bool unpack_deflate(Bytes packed, Bytes cells)
{
    z_stream stream = {.next_in = packed.items,
                       .avail_in = (uInt)packed.size,
                       .next_out = cells.items,
                       .avail_out = (uInt)cells.size};
    const bool is_complete =
        inflateInit2(&stream, ZLIB_OR_GZIP) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return is_complete && stream.avail_in == 0 && stream.avail_out == 0;
}

static bool unpack_zstd(Bytes packed, Bytes cells)
{
    return ZSTD_decompress(cells.items, cells.size, packed.items, packed.size) == cells.size;
}

static Unpack *find_unpack(Json *json, const JsonValue *compression)
{
    const char *name = text_or(json_string(json, compression, "the compression"), "");
    if (name[0] == '\0') {
        return unpack_raw;
    }
    if (tiled_is_word(name, "zlib") || tiled_is_word(name, "gzip")) {
        return unpack_deflate;
    }
    if (tiled_is_word(name, "zstd")) {
        return unpack_zstd;
    }
    json_error(json, compression, "the compression %s is unknown; use zlib, gzip, zstd or none",
               text_quoted(name).chars);
    return NULL;
}

/// `bytes` must have room for as many as `data` has characters.
static bool decode_base64(Json *json, const JsonValue *data, Bytes *bytes)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint32_t bits = 0;
    int bit_count = 0;
    for (const char *at = data->valuestring; *at != '\0'; at++) {
        const char *digit = strchr(DIGITS, *at);
        if (digit != NULL) {
            bits = bits << 6 | (uint32_t)(digit - DIGITS);
            bit_count += 6;
        } else if (strchr("= \t\r\n", *at) == NULL) {
            json_error(json, data, "the cells are not base64 from %s on", text_quoted(at).chars);
            return false;
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes->items[bytes->size++] = (unsigned char)(bits >> bit_count);
        }
    }
    return true;
}

static bool read_base64(Json *json, const JsonValue *layer, const JsonValue *data, uint32_t *ids,
                        int count)
{
    Unpack *unpack = find_unpack(json, json_get(layer, "compression"));
    const Bytes cells = {(unsigned char *)ids, (size_t)count * ID_BYTES};
    Bytes packed = {.items = memory_alloc(strlen(data->valuestring) + 1, 1)};
    bool is_read = unpack != NULL && decode_base64(json, data, &packed);
    if (is_read && !unpack(packed, cells)) {
        json_error(json, data,
                   "the cells are damaged, or are not the %d that the width and height call for",
                   count);
        is_read = false;
    }
    free(packed.items);
    for (int i = 0; is_read && i < count; i++) {
        const unsigned char *id = cells.items + i * ID_BYTES;
        ids[i] = id[0] | (uint32_t)id[1] << 8 | (uint32_t)id[2] << 16 | (uint32_t)id[3] << 24;
    }
    return is_read;
}

static bool check_count(Json *json, const JsonValue *data, int found, int count)
{
    if (found != count) {
        json_error(json, data, "there are %d cells, but the width and height call for %d", found,
                   count);
    }
    return found == count;
}

static bool read_csv(Json *json, const JsonValue *data, uint32_t *ids, int width, int count)
{
    const char *at = data->valuestring + strspn(data->valuestring, BLANKS);
    int found = 0;
    for (; *at != '\0'; found++) {
        const size_t size = strcspn(at, ", \t\r\n");
        char *end = NULL;
        const long long id = strtoll(at, &end, 10);
        if (size == 0 || end != at + size || id < 0 || id > UINT32_MAX) {
            json_error(json, data, "the cell in row %d, column %d must be a tile's id, not %s",
                       found / int_max(width, 1) + 1, found % int_max(width, 1) + 1,
                       text_quoted_part(at, size).chars);
            return false;
        }
        if (found < count) {
            ids[found] = (uint32_t)id;
        }
        at = end + strspn(end, BLANKS);
        at += *at == ',';
        at += strspn(at, BLANKS);
    }
    return check_count(json, data, found, count);
}

static bool read_list(Json *json, const JsonValue *data, uint32_t *ids, int count)
{
    if (json_list(json, data, "the cells") == NULL ||
        !check_count(json, data, cJSON_GetArraySize(data), count)) {
        return false;
    }
    JSON_FOR_EACH (value, data) {
        if (!tiled_id_read(json, value, ids++)) {
            return false;
        }
    }
    return true;
}

/// Returns the width × height ids that `data` holds, encoded as `layer` says, or NULL after an
/// error. It unpacks no more than that many. Release them with `free`.
static uint32_t *read_ids(Json *json, const JsonValue *layer, const JsonValue *data, int width,
                          int height)
{
    const int count = width * height;
    const char *encoding = json_string(json, json_get(layer, "encoding"), "the encoding");
    uint32_t *ids = memory_alloc((size_t)count + 1, sizeof *ids);
    bool is_read = false;
    if (!cJSON_IsString(data)) {
        is_read = read_list(json, data, ids, count);
    } else if (encoding == NULL || tiled_is_word(encoding, "base64")) {
        is_read = read_base64(json, layer, data, ids, count);
    } else if (tiled_is_word(encoding, "csv")) {
        is_read = read_csv(json, data, ids, width, count);
    } else {
        json_error(json, json_get(layer, "encoding"),
                   "the encoding %s is unknown; use csv or base64", text_quoted(encoding).chars);
    }
    if (!is_read) {
        free(ids);
        return NULL;
    }
    return ids;
}

/// Whether `data` is missing or blank, as it is in an empty layer of an infinite map.
static bool is_blank_data(const JsonValue *data)
{
    const char *text = cJSON_GetStringValue(data);
    return data == NULL || (text != NULL && text[strspn(text, BLANKS)] == '\0');
}

// Drawing each id's tile into the draft's cells.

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
            if (!tiled_id_is_blank(id) && !is_object(footprint_of(painter, id))) {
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
    if (!draft_spend(reader->draft,
                     tiled_object_steps(painter->painted) + (int64_t)strlen(class_name))) {
        return false;
    }
    const Box box = box_moved(footprint->box, vec2(cell.x, cell.y));
    DraftObject *object = draft_add_object(reader->draft, class_name, "", box);
    object->layer = painter->painted->name;
    object->is_backdrop = painter->painted->is_backdrop;
    tiled_id_orient(object, footprint->id, 0);
    tiled_inherit(reader, &footprint->tile->properties, &object->properties);
    return true;
}

/// Returns the tile's own copy, which is made on first use, or NULL after an error.
static const DraftCell *stamp_of(Reader *reader, const Footprint *footprint, Cell size)
{
    TiledTile *tile = footprint->tile;
    DraftPatch *stamp = &tile->stamps[tiled_id_flips(footprint->id)];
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
            if (tiled_id_is_blank(id)) {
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
    chunk.ids = read_ids(json, painter->layer->value, data, chunk.width, chunk.height);
    if (chunk.ids == NULL) {
        return false;
    }
    const CellRange reach = measure(painter, &chunk);
    const bool has_terrain = reach.min.x <= reach.max.x;
    const Cell size = has_terrain ? draft_cells_size(reach) : (Cell){0, 0};
    // The ids have been counted against the limit on cells, and the patch is about to be. Only the
    // larger of the two should count.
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
            reader->draft->width == 0 && is_blank_data(json_get(layer->value, "data"));
        return is_empty || paint_part(&painter, layer->value);
    }
    bool is_painted = json_list(reader->json, chunks, "the chunks") != NULL;
    for (const JsonValue *chunk = chunks->child; chunk != NULL && is_painted; chunk = chunk->next) {
        is_painted =
            draft_spend_on_keys(reader->draft, layer->value) && paint_part(&painter, chunk);
    }
    return is_painted;
}

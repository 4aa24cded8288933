#include "formats/tiled/cells.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>

#include "base/scalar.h"

enum {
    ID_BYTES = 4,
    ZLIB_OR_GZIP = MAX_WBITS + 32, ///< Has inflate accept either header.
};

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

static const struct {
    const char *name;
    Unpack *unpack;
} COMPRESSIONS[] = {
    {"", unpack_raw},
    {"zlib", unpack_deflate},
    {"gzip", unpack_deflate},
    {"zstd", unpack_zstd},
};

static Unpack *find_unpack(Json *json, const JsonValue *compression)
{
    const char *given = json_string(json, compression, "the compression");
    const char *name = given != NULL ? given : "";
    for (int i = 0; i < COUNT_OF(COMPRESSIONS); i++) {
        if (text_compare_words(name, COMPRESSIONS[i].name) == 0) {
            return COMPRESSIONS[i].unpack;
        }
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

bool tiled_cells_read_id(Json *json, const JsonValue *value, uint32_t *id)
{
    double number = 0;
    if (!json_number(json, value, "a tile's id", 0, UINT32_MAX, &number)) {
        return false;
    }
    *id = (uint32_t)number;
    if (*id != number) {
        json_error(json, value, "a tile's id must be a whole number, not %.15g", number);
    }
    return *id == number;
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
    const JsonValue *value = NULL;
    cJSON_ArrayForEach (value, data) {
        if (!tiled_cells_read_id(json, value, ids++)) {
            return false;
        }
    }
    return true;
}

uint32_t *tiled_cells_read(Json *json, const JsonValue *layer, const JsonValue *data, int width,
                           int height)
{
    const int count = width * height;
    const char *encoding = json_string(json, json_get(layer, "encoding"), "the encoding");
    uint32_t *ids = memory_alloc((size_t)count + 1, sizeof *ids);
    bool is_read = false;
    if (!cJSON_IsString(data)) {
        is_read = read_list(json, data, ids, count);
    } else if (encoding == NULL || text_compare_words(encoding, "base64") == 0) {
        is_read = read_base64(json, layer, data, ids, count);
    } else if (text_compare_words(encoding, "csv") == 0) {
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

bool tiled_cells_are_absent(const JsonValue *data)
{
    const char *text = cJSON_GetStringValue(data);
    return data == NULL || (text != NULL && text[strspn(text, BLANKS)] == '\0');
}

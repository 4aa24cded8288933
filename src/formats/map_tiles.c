#include "formats/map_tiles.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"
#include "formats/map_advice.h"
#include "terrain/terrain.h"

enum {
    NO_TILE = TILE_KIND_COUNT,
};

typedef struct Size {
    int width, height;
    int usual_length; ///< The most common length of a row, and of several such the longest.
} Size;

typedef struct RowReader {
    Json *json;
    Level *level;
    Tile tiles_by_byte[UCHAR_MAX + 1];
    int start_row, start_column; ///< Counted from 1, or 0 until a start is found.
} RowReader;

static int count_characters(const char *text)
{
    int count = 0;
    for (; *text != '\0'; text++) {
        count += text_starts_character(*text);
    }
    return count;
}

static bool measure(Json *json, const JsonValue *rows, Size *size)
{
    int rows_of_length[TERRAIN_MAX_SIDE + 1] = {0};
    const JsonValue *row = NULL;
    cJSON_ArrayForEach (row, rows) {
        if (++size->height > TERRAIN_MAX_SIDE) {
            json_error(json, row, "the map has more rows than the limit of %d", TERRAIN_MAX_SIDE);
            return false;
        }
        const char *glyphs = json_string(json, row, "each row of tiles");
        const int length = glyphs != NULL ? count_characters(glyphs) : 0;
        if (length > TERRAIN_MAX_SIDE) {
            json_error(json, row, "row %d has %d tiles, more than the limit of %d", size->height,
                       length, TERRAIN_MAX_SIDE);
            return false;
        }
        size->width = int_max(size->width, length);
        rows_of_length[length] += glyphs != NULL;
    }
    for (int length = 0; length <= size->width; length++) {
        if (rows_of_length[length] >= rows_of_length[size->usual_length]) {
            size->usual_length = length;
        }
    }
    if (size->width == 0) {
        json_error(json, rows, "the map has no tiles; it needs at least a start (@)");
    }
    return size->width > 0;
}

static void append_advice(TextBuffer *words, const char *at)
{
    Tile tile = TILE_OPEN;
    if (map_advice_tile(at, &tile)) {
        text_append(words, "; the nearest is \"%c\" (%s)", TILES[tile].glyph, TILES[tile].name);
    } else {
        text_append(words, "; the glyphs are");
        for (int kind = 0; kind < TILE_KIND_COUNT; kind++) {
            text_append(words, " %c", TILES[kind].glyph);
        }
    }
}

/// Reports a stretch of one wrong character as one error, and returns how many there are of it.
static int report_glyphs(Json *json, const JsonValue *row, const char *at, Cell cell)
{
    const size_t size = (size_t)text_character_size(at);
    int count = 1;
    while (strncmp(at, at + (size_t)count * size, size) == 0) {
        count++;
    }
    if (report_count_if_full(json->source.report, SEVERITY_ERROR)) {
        return count;
    }
    // A tab or the like would not show, and "\b" is more likely two tiles than a backspace.
    const bool is_escape = text_control_code(at) != 0 || *at == '\\';
    const ShortText glyph = is_escape
                                ? (ShortText){"a backslash or a control character such as a tab"}
                                : text_quoted_part(at, size);
    TextBuffer words = {0};
    text_append(&words, "%s is not a glyph", glyph.chars);
    if (count > 1) {
        text_append(&words, " (%d times over)", count);
    }
    append_advice(&words, at);
    json_error_in(json, row, at, "row %d, column %d: %s", cell.y + 1, cell.x + 1, words.items);
    free(words.items);
    return count;
}

static void note_start(RowReader *reader, const JsonValue *row, const char *at, Cell cell)
{
    if (reader->start_row == 0) {
        reader->start_row = cell.y + 1;
        reader->start_column = cell.x + 1;
    } else {
        json_error_in(reader->json, row, at,
                      "row %d, column %d: a map has only one start (@), and the first is at row "
                      "%d, column %d",
                      cell.y + 1, cell.x + 1, reader->start_row, reader->start_column);
    }
}

/// Returns the row's length.
static int read_row(RowReader *reader, const JsonValue *row, int y)
{
    Cell cell = {0, y};
    Tile *tiles = level_tile(reader->level, cell);
    for (const char *at = row->valuestring; *at != '\0'; cell.x++) {
        const Tile tile = reader->tiles_by_byte[(unsigned char)*at];
        if (tile == NO_TILE) {
            const int count = report_glyphs(reader->json, row, at, cell);
            at += (ptrdiff_t)count * text_character_size(at);
            cell.x += count - 1;
            continue;
        }
        if (tile == TILE_START) {
            note_start(reader, row, at, cell);
        }
        tiles[cell.x] = tile;
        at++;
    }
    return cell.x;
}

Level map_tiles_read(Json *json, const JsonValue *rows)
{
    Size size = {0};
    if (json_list(json, rows, "\"tiles\"") == NULL || !measure(json, rows, &size)) {
        return (Level){0};
    }
    Level level = level_create(size.width, size.height);
    RowReader reader = {.json = json, .level = &level};
    for (int byte = 0; byte <= UCHAR_MAX; byte++) {
        Tile tile = TILE_OPEN;
        reader.tiles_by_byte[byte] = tile_from_glyph((char)byte, &tile) ? tile : NO_TILE;
    }
    int y = 0;
    for (const JsonValue *row = rows->child; row != NULL; row = row->next, y++) {
        const int length = cJSON_IsString(row) ? read_row(&reader, row, y) : size.usual_length;
        if (length != size.usual_length) {
            json_warning(
                json, row,
                "row %d has length %d, where the usual is %d, so %s filled with open tiles", y + 1,
                length, size.usual_length,
                length < size.usual_length ? "it is" : "the shorter ones are");
        }
    }
    if (reader.start_row == 0) {
        json_error(json, rows, "the map has no start; put one @ where the player begins");
    }
    return level;
}

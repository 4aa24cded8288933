#include "formats/map_tiles.h"

#include <limits.h>

#include "terrain/terrain.h"

enum {
    NO_TILE = TILE_KIND_COUNT,
};

typedef struct Size {
    int width, height;
    int longest_row; ///< Counted from 1.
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
        if (length > size->width) {
            size->width = length;
            size->longest_row = size->height;
        }
    }
    if (size->width == 0) {
        json_error(json, rows, "the map has no tiles; it needs at least a start (@)");
    }
    return size->width > 0;
}

static void report_glyph(Json *json, const JsonValue *row, const char *at, Cell cell)
{
    if (report_count_if_full(json->source.report, SEVERITY_ERROR)) {
        return;
    }
    // A tab or the like would not show, and "\b" is more likely two tiles than a backspace.
    const bool is_escape = (unsigned char)*at < ' ' || *at == '\\';
    const ShortText glyph = is_escape
                                ? (ShortText){"a backslash or a control character such as a tab"}
                                : text_quoted(at, (size_t)text_character_size(at));
    json_error_in(json, row, at, "row %d, column %d: %s is not a glyph", cell.y + 1, cell.x + 1,
                  glyph.chars);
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
            report_glyph(reader->json, row, at, cell);
            at += text_character_size(at);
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
        const int length = cJSON_IsString(row) ? read_row(&reader, row, y) : size.width;
        if (length < size.width) {
            json_warning(json, row,
                         "row %d has length %d and is filled with open tiles, up to the %d of the "
                         "longest (number %d)",
                         y + 1, length, size.width, size.longest_row);
        }
    }
    if (reader.start_row == 0) {
        json_error(json, rows, "the map has no start; put one @ where the player begins");
    }
    return level;
}

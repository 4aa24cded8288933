#include "support/tiled_map.h"

#include <stdlib.h>
#include <string.h>

#include "support/scratch.h"
#include "support/test.h"

void tiled_map_write(const char *path, const char *text)
{
    char *copy = memory_copy(text, strlen(text) + 1);
    for (char *at = strchr(copy, '\''); at != NULL; at = strchr(at, '\'')) {
        *at = '"';
    }
    scratch_write(path, copy);
    free(copy);
}

TiledMap tiled_map_open_file(const char *path, const char *solid)
{
    TiledMap map = {0};
    map.is_open =
        map_open(&map.level, path, (MapOptions){.solid = solid}, &map.origin, &map.report);
    return map;
}

/// Takes over the text.
static TiledMap open_text(const char *path, TextBuffer text)
{
    tiled_map_write(path, text.items);
    free(text.items);
    return tiled_map_open_file(path, NULL);
}

TiledMap tiled_map_open(const char *format, ...)
{
    TextBuffer text = {0};
    text_append(&text, "{'type':'map','tilewidth':16,'tileheight':16,");
    va_list arguments;
    va_start(arguments, format);
    text_append_list(&text, format, arguments);
    va_end(arguments);
    text_append(&text, "}");
    return open_text("map.tmj", text);
}

TiledMap tiled_map_open_xml(int width, int height, const char *format, ...)
{
    TextBuffer text = {0};
    text_append(&text,
                "<map tilewidth='16' tileheight='16' width='%d' height='%d' infinite='%d'>\n",
                width, height, width == 0);
    va_list arguments;
    va_start(arguments, format);
    text_append_list(&text, format, arguments);
    va_end(arguments);
    text_append(&text, "</map>");
    return open_text("map.tmx", text);
}

void tiled_map_close(TiledMap *map)
{
    level_destroy(&map->level);
    map_origin_destroy(&map->origin);
    report_destroy(&map->report);
}

void tiled_map_check_rows(TiledMap map, const char *rows, const char *file, int line)
{
    if (!map.is_open) {
        report_print(&map.report, stderr);
        _fail(file, line);
    }
    TextBuffer found = {0};
    for (int i = 0; i < map.level.width * map.level.height; i++) {
        const Tile tile = map.level.tiles[i];
        const bool is_hidden = tile == TILE_START && strchr(rows, '@') == NULL;
        text_append(&found, "%s%c", i > 0 && i % map.level.width == 0 ? "/" : "",
                    TILES[is_hidden ? TILE_OPEN : tile].glyph);
    }
    _assert_string_equal(found.items, rows, file, line);
    free(found.items);
    tiled_map_close(&map);
}

void tiled_map_check_refused(TiledMap map, const char *part, const char *file, int line)
{
    _assert_true(!map.is_open, "the map is refused", file, line);
    check_reports(&map.report, part, file, line);
    tiled_map_close(&map);
}

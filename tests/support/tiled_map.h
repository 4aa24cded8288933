// Small Tiled maps, written in a scratch folder. In their text an apostrophe stands for a quote.
#pragma once

#include "formats/map.h"

/// The size in tiles, for other keys to follow.
#define TILED_GRID(width, height) "'width':" #width ",'height':" #height ","

typedef struct TiledMap {
    bool is_open;
    Level level;
    MapOrigin origin;
    Report report;
} TiledMap;

void tiled_map_write(const char *path, const char *text);

/// Writes a map of 16-pixel tiles with these keys as map.tmj, and opens it.
PRINTF_LIKE(1, 2) TiledMap tiled_map_open(const char *format, ...);

/// The same as map.tmx, with these elements from its second line on. A width of 0 is infinite.
PRINTF_LIKE(3, 4) TiledMap tiled_map_open_xml(int width, int height, const char *format, ...);

/// Opens a file that is already there. `solid` may be NULL.
TiledMap tiled_map_open_file(const char *path, const char *solid);

void tiled_map_close(TiledMap *map);

/// Checks that it opened with these rows, which slashes part, and closes it. A start counts as open
/// unless the rows have one.
#define assert_rows(map, rows) tiled_map_check_rows(map, rows, __FILE__, __LINE__)

void tiled_map_check_rows(TiledMap map, const char *rows, const char *file, int line);

/// Checks that it did not open and that its report contains `part`, and closes it.
#define assert_refused(map, part) tiled_map_check_refused(map, part, __FILE__, __LINE__)

void tiled_map_check_refused(TiledMap map, const char *part, const char *file, int line);

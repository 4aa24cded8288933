#include "formats/map.h"

#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"
#include "formats/map_entities.h"
#include "formats/map_fields.h"
#include "formats/map_tiles.h"

static const char *const MAP_KEYS[] = {"version", "name", "chapter", "tiles", "entities", "tuning"};

static Level read_map(Json *json)
{
    const JsonValue *root = json_versioned_root(json, "a map", MAP_VERSION);
    json_check_keys(json, root, MAP_KEYS, COUNT_OF(MAP_KEYS));
    const char *name = json_string(json, json_get(root, "name"), "\"name\"");

    Level level = map_tiles_read(json, json_require(json, root, "tiles"));
    if (name != NULL) {
        level.name = memory_copy(name, strlen(name) + 1);
    }
    json_int(json, json_get(root, "chapter"), "\"chapter\"", 1, LEVEL_CHAPTERS, &level.chapter);
    map_entities_read(json, json_get(root, "entities"), &level);
    const JsonValue *tuning = json_object(json, json_get(root, "tuning"), "\"tuning\"");
    map_fields_read(json, tuning, TUNING_FIELDS, TUNING_FIELD_COUNT, &level.tuning);
    map_fields_check_keys(json, tuning, TUNING_FIELDS, TUNING_FIELD_COUNT, NULL, 0);
    return level;
}

static bool read_and_close(Level *level, Json json)
{
    Level read = read_map(&json);
    if (!json_close(&json)) {
        level_destroy(&read);
        return false;
    }
    *level = read;
    return true;
}

bool map_load(Level *level, const char *path, Report *report)
{
    return read_and_close(level, json_load(path, report));
}

bool map_parse(Level *level, const char *name, const char *text, size_t size, Report *report)
{
    return read_and_close(level, json_parse(name, text, size, report));
}

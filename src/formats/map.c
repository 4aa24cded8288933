#include "formats/map.h"

#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"
#include "formats/map_tiles.h"

static const char *const MAP_KEYS[] = {"version", "name", "tiles", "entities", "tuning"};

/// Sets each of `owner`'s fields that `object` names, and warns of its other keys.
static void read_fields(Json *json, const JsonValue *object, const Field *fields, int count,
                        void *owner)
{
    const char **keys = (const char **)memory_alloc((size_t)count, sizeof *keys);
    for (const Field *field = fields; field < fields + count; field++) {
        keys[field - fields] = field->name;
        double value = 0;
        if (json_number(json, json_get(object, field->name), field->name, field->min, field->max,
                        &value)) {
            field_set(field, owner, value);
        }
    }
    json_check_keys(json, object, keys, count);
    free((void *)keys);
}

static void read_entity(Json *json, const JsonValue *entity)
{
    const JsonValue *type = json_require(json, entity, "type");
    const char *name = json_string(json, type, "an entity's type");
    if (name != NULL) {
        json_error(json, type, "unknown entity type %s", text_quoted(name, strlen(name)).chars);
    }
}

static Level read_map(Json *json)
{
    const JsonValue *root = json_versioned_root(json, "a map", MAP_VERSION);
    json_check_keys(json, root, MAP_KEYS, COUNT_OF(MAP_KEYS));
    const char *name = json_string(json, json_get(root, "name"), "\"name\"");

    Level level = map_tiles_read(json, json_require(json, root, "tiles"));
    if (name != NULL) {
        level.name = memory_copy(name, strlen(name) + 1);
    }
    const JsonValue *entities = json_list(json, json_get(root, "entities"), "\"entities\"");
    const JsonValue *entity = NULL;
    cJSON_ArrayForEach (entity, entities) {
        read_entity(json, json_object(json, entity, "an entity"));
    }
    read_fields(json, json_object(json, json_get(root, "tuning"), "\"tuning\""), TUNING_FIELDS,
                TUNING_FIELD_COUNT, &level.tuning);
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

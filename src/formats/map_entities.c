#include "formats/map_entities.h"

#include <stdlib.h>
#include <string.h>

#include "formats/map_fields.h"
#include "game/entity.h"

/// Only a type that has text knows the last.
static const char *const COMMON_KEYS[] = {"type", "x", "y", "text"};

static const EntityType *read_type(Json *json, const JsonValue *entity)
{
    const JsonValue *value = json_require(json, entity, "type");
    const char *name = json_string(json, value, "an entity's type");
    if (name == NULL) {
        return NULL;
    }
    Spelling spelling = {.typed = name};
    for (int i = 0; i < ENTITY_TYPE_COUNT; i++) {
        if (text_offer_spelling(&spelling, ENTITY_TYPES[i]->name)) {
            return ENTITY_TYPES[i];
        }
    }
    json_error(json, value, "unknown entity type %s; the nearest known is \"%s\"",
               text_quoted(name, strlen(name)).chars, spelling.nearest);
    return NULL;
}

static char *read_text(Json *json, const JsonValue *entity)
{
    const JsonValue *value = json_require(json, entity, "text");
    const char *text = json_string(json, value, "\"text\"");
    if (text != NULL && strlen(text) > ENTITY_MAX_TEXT) {
        json_error(json, value, "the text is longer than the limit of %d bytes", ENTITY_MAX_TEXT);
    }
    return text != NULL ? memory_copy(text, strlen(text) + 1) : NULL;
}

/// Returns whether it added an entity with a place on the map.
static bool read_entity(Json *json, const JsonValue *entity, Level *level)
{
    const EntityType *type = read_type(json, entity);
    if (type == NULL) {
        return false;
    }
    EntitySpec spec = entity_spec(type, (Cell){0, 0});
    const bool has_tiles = level->width > 0 && level->height > 0;
    const bool has_x = json_int(json, json_require(json, entity, "x"), "x", 0,
                                (has_tiles ? level->width : TERRAIN_MAX_SIDE) - 1, &spec.cell.x);
    const bool has_y = json_int(json, json_require(json, entity, "y"), "y", 0,
                                (has_tiles ? level->height : TERRAIN_MAX_SIDE) - 1, &spec.cell.y);
    map_fields_read(json, entity, type->fields, type->field_count, spec.settings);
    map_fields_check_keys(json, entity, type->fields, type->field_count, COMMON_KEYS,
                          COUNT_OF(COMMON_KEYS) - !type->has_text);
    spec.text = type->has_text ? read_text(json, entity) : NULL;
    ARRAY_PUSH(level->entities, spec);
    return has_tiles && has_x && has_y;
}

void map_entities_read(Json *json, const JsonValue *list, Level *level, bool is_to_mend)
{
    // A check may look at the other entities, so all are read first.
    const JsonValue *placed[LEVEL_MAX_ENTITIES] = {0};
    const JsonValue *entities = json_list(json, list, "\"entities\"");
    const JsonValue *entity = NULL;
    cJSON_ArrayForEach (entity, entities) {
        if (level->entities.count == LEVEL_MAX_ENTITIES) {
            json_error(json, entity, "there are more entities than the limit of %d",
                       LEVEL_MAX_ENTITIES);
            return;
        }
        if (read_entity(json, json_object(json, entity, "an entity"), level)) {
            placed[level->entities.count - 1] = entity;
        }
    }
    for (int i = 0; i < level->entities.count && !is_to_mend; i++) {
        const EntitySpec *spec = &level->entities.items[i];
        const char *problem =
            placed[i] != NULL && spec->type->check != NULL ? spec->type->check(spec, level) : NULL;
        if (problem != NULL) {
            json_error(json, placed[i], "the %s at x %d, y %d %s", spec->type->name, spec->cell.x,
                       spec->cell.y, problem);
        }
    }
}

#include "formats/map_entities.h"

#include <stdlib.h>
#include <string.h>

#include "formats/map_advice.h"
#include "formats/map_fields.h"
#include "formats/replay_file.h"
#include "formats/suggest.h"
#include "game/entity.h"

/// Only a type that has text knows the last.
static const char *const COMMON_KEYS[] = {"type", "x", "y", "text"};

static void report_type(Json *json, const JsonValue *value)
{
    const ShortText name = text_quoted(value->valuestring);
    for (int kind = 0; kind < TILE_KIND_COUNT; kind++) {
        Spelling spelling = {.typed = value->valuestring};
        text_offer_spelling(&spelling, TILES[kind].name);
        if (spelling.distance <= 1) {
            json_error(json, value, "unknown entity type %s; that is a tile, so put %c in a row",
                       name.chars, TILES[kind].glyph);
            return;
        }
    }
    TextBuffer types = {0};
    const char *nearest = NULL;
    for (int i = 0; i < ENTITY_TYPE_COUNT; i++) {
        text_append(&types, "%s%s", i > 0 ? ", " : "", ENTITY_TYPES[i]->name);
        if (nearest == NULL) {
            nearest = suggest_word(value->valuestring, &ENTITY_TYPES[i]->name, 1);
        }
    }
    json_error(json, value, "unknown entity type %s%s; the types are %s", name.chars,
               suggest_clause(nearest).chars, types.items);
    free(types.items);
}

/// After a slip of one letter it returns the type that was meant, so that the rest is checked too.
static const EntityType *read_type(Json *json, const JsonValue *entity)
{
    const JsonValue *value = json_require(json, entity, "type");
    const char *name = json_string(json, value, "an entity's type");
    if (name == NULL) {
        return NULL;
    }
    Spelling spelling = {.typed = name};
    const EntityType *nearest = ENTITY_TYPES[0];
    for (int i = 0; i < ENTITY_TYPE_COUNT; i++) {
        if (text_offer_spelling(&spelling, ENTITY_TYPES[i]->name)) {
            return ENTITY_TYPES[i];
        }
        nearest = spelling.nearest == ENTITY_TYPES[i]->name ? ENTITY_TYPES[i] : nearest;
    }
    report_type(json, value);
    return spelling.distance <= 1 ? nearest : NULL;
}

static void check_buttons(Json *json, const JsonValue *text)
{
    for (const char *at = strchr(text->valuestring, '{'); at != NULL; at = strchr(at + 1, '{')) {
        char name[32] = {0};
        const size_t size = strcspn(at + 1, "{}");
        if (at[1 + size] != '}' || size >= sizeof name) {
            continue;
        }
        memcpy(name, at + 1, size);
        if (replay_file_button(name) == 0) {
            json_warning_in(json, text, at, "{%s} is no button, so it shows as it is written%s",
                            name, suggest_clause(suggest_button(name)).chars);
        }
    }
}

static char *read_text(Json *json, const JsonValue *entity)
{
    const JsonValue *value = json_require(json, entity, "text");
    const char *text = json_string(json, value, "\"text\"");
    if (text != NULL && strlen(text) > ENTITY_MAX_TEXT) {
        json_error(json, value, "the text is longer than the limit of %d bytes", ENTITY_MAX_TEXT);
    } else if (text != NULL) {
        check_buttons(json, value);
    }
    return text != NULL ? memory_copy_text(text) : NULL;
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
    const bool has_x = json_int(json, json_require(json, entity, "x"), "x, a tile counted from 0,",
                                0, (has_tiles ? level->width : TERRAIN_MAX_SIDE) - 1, &spec.cell.x);
    const bool has_y =
        json_int(json, json_require(json, entity, "y"), "y, a tile counted from 0,", 0,
                 (has_tiles ? level->height : TERRAIN_MAX_SIDE) - 1, &spec.cell.y);
    map_fields_read(json, entity, type->fields, type->field_count, spec.settings);
    map_fields_check_keys(json, entity, type->fields, type->field_count, COMMON_KEYS,
                          COUNT_OF(COMMON_KEYS) - !type->has_text);
    spec.text = type->has_text ? read_text(json, entity) : NULL;
    ARRAY_PUSH(level->entities, spec);
    return has_tiles && has_x && has_y;
}

static void check_entity(Json *json, const JsonValue *entity, const EntitySpec *spec,
                         const Level *level)
{
    const char *error = spec->type->check != NULL ? spec->type->check(spec, level) : NULL;
    const char *problem = error != NULL ? error : map_advice_entity(spec, level);
    if (problem != NULL) {
        const Cell cell = spec->cell;
        (error != NULL ? json_error : json_warning)(
            json, entity, "the %s at x %d, y %d (row %d, column %d) %s", spec->type->name, cell.x,
            cell.y, cell.y + 1, cell.x + 1, problem);
    }
}

void map_entities_read(Json *json, const JsonValue *list, Level *level, bool is_to_mend)
{
    // A check may look at the other entities, so all are read first.
    const JsonValue *placed[LEVEL_MAX_ENTITIES] = {0};
    const JsonValue *entities = json_list(json, list, "\"entities\"");
    const JsonValue *entity = NULL;
    int count = 0; // With those that are not valid, whose messages take time too.
    cJSON_ArrayForEach (entity, entities) {
        if (++count > LEVEL_MAX_ENTITIES) {
            json_error(json, entity, "there are more entities than the limit of %d",
                       LEVEL_MAX_ENTITIES);
            return;
        }
        if (read_entity(json, json_object(json, entity, "an entity"), level)) {
            placed[level->entities.count - 1] = entity;
        }
    }
    for (int i = 0; i < level->entities.count && !is_to_mend; i++) {
        if (placed[i] != NULL) {
            check_entity(json, placed[i], &level->entities.items[i], level);
        }
    }
}

// The commands for entities, and for what belongs to the map as a whole.
#include <math.h>
#include <string.h>

#include "editor/record.h"
#include "formats/map_writer.h"
#include "game/entity.h"

static const char FIRST_TEXT[] = "Your words here";

static double nearest_allowed(const Field *field, double value)
{
    return real_clamp(field->is_whole ? round(value) : value, field->min, field->max);
}

static bool is_usable_text(const char *text, size_t limit)
{
    const char *at = text;
    while (*at != '\0' && text_character_size(at) > 0) {
        at += text_character_size(at);
    }
    return *at == '\0' && (size_t)(at - text) <= limit;
}

static bool is_same_text(const char *a, const char *b)
{
    return strcmp(a != NULL ? a : "", b != NULL ? b : "") == 0;
}

static bool is_entity(const Document *document, int entity)
{
    return entity >= 0 && entity < document->level.entities.count;
}

/// Takes over the spec's text.
static void put_entity(Document *document, EntityAct act, int entity, EntitySpec spec)
{
    record_change(document, (Change){CHANGE_ENTITY, .entity = {act, entity, MAP_NEW_ENTITY, spec}});
    record_end_command(document);
}

static EntitySpec copy_entity(const Document *document, int entity)
{
    EntitySpec spec = document->level.entities.items[entity];
    spec.text = change_copy_text(spec.text);
    return spec;
}

int edit_entity_at(const Document *document, Cell cell)
{
    int entity = document->level.entities.count - 1;
    while (entity >= 0 && !cell_equals(document->level.entities.items[entity].cell, cell)) {
        entity--;
    }
    return entity >= 0 ? entity : EDIT_NO_ENTITY;
}

int edit_place_entity(Document *document, const EntityType *type, Cell cell)
{
    const int entity = document->level.entities.count;
    if (!document_contains(document, cell) || entity == LEVEL_MAX_ENTITIES) {
        return EDIT_NO_ENTITY;
    }
    EntitySpec spec = entity_spec(type, cell);
    spec.text = type->has_text ? change_copy_text(FIRST_TEXT) : NULL;
    put_entity(document, ENTITY_INSERT, entity, spec);
    return entity;
}

void edit_move_entity(Document *document, int entity, Cell cell)
{
    const Level *level = &document->level;
    cell = document_nearest_cell(document, cell);
    if (is_entity(document, entity) && !cell_equals(level->entities.items[entity].cell, cell)) {
        EntitySpec spec = copy_entity(document, entity);
        spec.cell = cell;
        put_entity(document, ENTITY_REPLACE, entity, spec);
    }
}

void record_delete_entity(Document *document, int entity)
{
    record_change(document, (Change){CHANGE_ENTITY, .entity = {ENTITY_REMOVE, .index = entity}});
}

void edit_delete_entity(Document *document, int entity)
{
    if (is_entity(document, entity)) {
        record_delete_entity(document, entity);
        record_end_command(document);
    }
}

void edit_set_entity_field(Document *document, int entity, int field, double value)
{
    if (!is_entity(document, entity)) {
        return;
    }
    const EntitySpec *old = &document->level.entities.items[entity];
    value = nearest_allowed(&old->type->fields[field], value);
    if (value != old->settings[field]) {
        EntitySpec spec = copy_entity(document, entity);
        spec.settings[field] = value;
        put_entity(document, ENTITY_REPLACE, entity, spec);
    }
}

bool edit_set_entity_text(Document *document, int entity, const char *text)
{
    if (!is_entity(document, entity) || !document->level.entities.items[entity].type->has_text ||
        !is_usable_text(text, ENTITY_MAX_TEXT)) {
        return false;
    }
    EntitySpec spec = document->level.entities.items[entity];
    if (!is_same_text(spec.text, text)) {
        spec.text = change_copy_text(text);
        put_entity(document, ENTITY_REPLACE, entity, spec);
    }
    return true;
}

static void put_settings(Document *document, const char *name, int chapter, const Tuning *tuning)
{
    record_change(document, (Change){CHANGE_SETTINGS,
                                     .settings = {change_copy_text(name), chapter, *tuning}});
    record_end_command(document);
}

bool edit_set_name(Document *document, const char *name)
{
    const Level *level = &document->level;
    if (!is_usable_text(name, EDIT_MAX_NAME)) {
        return false;
    }
    if (!is_same_text(level->name, name)) {
        put_settings(document, name[0] != '\0' ? name : NULL, level->chapter, &level->tuning);
    }
    return true;
}

void edit_set_chapter(Document *document, int chapter)
{
    const Level *level = &document->level;
    chapter = int_clamp(chapter, 1, LEVEL_CHAPTERS);
    if (chapter != level->chapter) {
        put_settings(document, level->name, chapter, &level->tuning);
    }
}

void edit_set_tuning(Document *document, int field, double value)
{
    const Level *level = &document->level;
    Tuning tuning = level->tuning;
    value = nearest_allowed(&TUNING_FIELDS[field], value);
    if (value != field_get(&TUNING_FIELDS[field], &tuning)) {
        field_set(&TUNING_FIELDS[field], &tuning, value);
        put_settings(document, level->name, level->chapter, &tuning);
    }
}

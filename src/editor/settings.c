// The commands for entities, and for what belongs to the map as a whole.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "editor/record.h"
#include "formats/map_writer.h"
#include "game/entity.h"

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

void record_replace_entity(Document *document, int entity, EntitySpec spec)
{
    const EntitySpec *old = &document->level.entities.items[entity];
    bool is_same = cell_equals(old->cell, spec.cell) && is_same_text(old->text, spec.text);
    for (int i = 0; i < old->type->field_count; i++) {
        is_same = is_same && old->settings[i] == spec.settings[i];
    }
    if (!is_same) {
        spec.text = memory_copy_text(spec.text);
        record_change(document,
                      (Change){CHANGE_ENTITY, .entity = {ENTITY_REPLACE, entity, .spec = spec}});
    }
}

static void replace_entity(Document *document, int entity, EntitySpec spec)
{
    record_replace_entity(document, entity, spec);
    record_end_command(document);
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
    spec.text = type->has_text ? memory_copy_text(EDIT_FIRST_TEXT) : NULL;
    record_change(document,
                  (Change){CHANGE_ENTITY, .entity = {ENTITY_INSERT, entity, MAP_NEW_ENTITY, spec}});
    record_end_command(document);
    return entity;
}

void edit_move_entity(Document *document, int entity, Cell cell)
{
    if (is_entity(document, entity)) {
        EntitySpec spec = document->level.entities.items[entity];
        spec.cell = document_nearest_cell(document, cell);
        replace_entity(document, entity, spec);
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
    if (is_entity(document, entity)) {
        EntitySpec spec = document->level.entities.items[entity];
        spec.settings[field] = nearest_allowed(&spec.type->fields[field], value);
        replace_entity(document, entity, spec);
    }
}

bool edit_set_entity_text(Document *document, int entity, const char *text)
{
    if (!is_entity(document, entity) || !document->level.entities.items[entity].type->has_text ||
        !is_usable_text(text, ENTITY_MAX_TEXT)) {
        return false;
    }
    EntitySpec spec = document->level.entities.items[entity];
    spec.text = memory_copy_text(text);
    replace_entity(document, entity, spec);
    free(spec.text);
    return true;
}

static SettingsChange settings_of(const Level *level)
{
    return (SettingsChange){NULL, level->chapter, level->rules, level->tuning, level->presentation};
}

static void put_settings(Document *document, const char *name, SettingsChange settings)
{
    settings.name = memory_copy_text(name);
    record_change(document, (Change){CHANGE_SETTINGS, .settings = settings});
    record_end_command(document);
}

bool edit_set_name(Document *document, const char *name)
{
    const Level *level = &document->level;
    if (!is_usable_text(name, EDIT_MAX_NAME)) {
        return false;
    }
    if (!is_same_text(level->name, name)) {
        put_settings(document, name[0] != '\0' ? name : NULL, settings_of(level));
    }
    return true;
}

void edit_set_chapter(Document *document, int chapter)
{
    const Level *level = &document->level;
    SettingsChange settings = settings_of(level);
    settings.chapter = int_clamp(chapter, 1, LEVEL_CHAPTERS);
    if (settings.chapter != level->chapter) {
        put_settings(document, level->name, settings);
    }
}

void edit_set_rules(Document *document, int rules)
{
    const Level *level = &document->level;
    SettingsChange settings = settings_of(level);
    settings.rules = int_clamp(rules, 1, EDITION_NEWEST);
    if (settings.rules != level_edition(level)->number) {
        put_settings(document, level->name, settings);
    }
}

void edit_set_presentation(Document *document, int index, double value)
{
    const Level *level = &document->level;
    const Field *field = &PRESENTATION_FIELDS[index];
    SettingsChange settings = settings_of(level);
    field_set(field, &settings.presentation, nearest_allowed(field, value));
    if (field_get(field, &settings.presentation) != field_get(field, &level->presentation)) {
        put_settings(document, level->name, settings);
    }
}

void edit_set_tuning(Document *document, int index, double value)
{
    const Level *level = &document->level;
    const Field *field = &TUNING_FIELDS[index];
    const Edition *edition = level_edition(level);
    const Tuning now = tuning_resolve(edition, &level->tuning);
    value = nearest_allowed(field, value);
    if (value != field_get(field, &now)) {
        // Going back to the edition's own value takes the override away.
        SettingsChange settings = settings_of(level);
        field_set(field, &settings.tuning,
                  value == field_get(field, &edition->tuning) ? NAN : value);
        put_settings(document, level->name, settings);
    }
}

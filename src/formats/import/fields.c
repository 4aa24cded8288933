// The numbers and names that a draft's properties give to the map and its entities.
#include <stdlib.h>
#include <string.h>

#include "base/trig.h"
#include "formats/import/import.h"
#include "formats/import/names.h"
#include "game/entity.h"

static const Field CHAPTER_FIELD = {"chapter", .min = 1, .max = LEVEL_CHAPTERS, .is_whole = true};
static const Field RULES_FIELD = {"rules", .min = 1, .max = EDITION_NEWEST, .is_whole = true};

static const Field *find_field(const Field *fields, int count, const char *name)
{
    for (int i = 0; i < count; i++) {
        if (names_match(name, fields[i].name)) {
            return &fields[i];
        }
    }
    return NULL;
}

static bool set_field(const Field *field, void *owner, const char *text, TextBuffer *problem)
{
    char *end = NULL;
    const double number = strtod(text, &end);
    if (end > text && end[strspn(end, " ")] == '\0' && number >= field->min &&
        number <= field->max && (!field->is_whole || number == floor(number))) {
        field_set(field, owner, number);
        return true;
    }
    text_append(problem, "%s must be a %snumber from %g to %g, not %s", field->name,
                field->is_whole ? "whole " : "", field->min, field->max, text_quoted(text).chars);
    return false;
}

static void set_map_field(const Draft *draft, const Field *field, void *owner, const char *text)
{
    TextBuffer problem = {0};
    if (set_field(field, owner, text, &problem)) {
        return;
    }
    if (field == &RULES_FIELD) {
        // Other rules than those asked for would make it a different map.
        report_error(draft->report, draft->file, "the map's property %s", problem.items);
    } else {
        report_warning(draft->report, draft->file, "a property of the map is left out: %s",
                       problem.items);
    }
    free(problem.items);
}

void fields_import_map(const Draft *draft, Level *level)
{
    double chapter = level->chapter;
    double rules = 0;
    Tally unknown = {0};
    for (int i = 0; i < draft->properties.count; i++) {
        const Property *property = &draft->properties.items[i];
        const Field *tuning = find_field(TUNING_FIELDS, TUNING_FIELD_COUNT, property->name);
        const Field *presentation =
            find_field(PRESENTATION_FIELDS, PRESENTATION_FIELD_COUNT, property->name);
        if (tuning != NULL) {
            set_map_field(draft, tuning, &level->tuning, property->value);
        } else if (presentation != NULL) {
            set_map_field(draft, presentation, &level->presentation, property->value);
        } else if (names_match(property->name, CHAPTER_FIELD.name)) {
            set_map_field(draft, &CHAPTER_FIELD, &chapter, property->value);
        } else if (names_match(property->name, RULES_FIELD.name)) {
            set_map_field(draft, &RULES_FIELD, &rules, property->value);
        } else if (!names_match(property->name, "name")) {
            tally_add(&unknown, property->name);
        }
    }
    level->chapter = (int)chapter;
    level->rules = (int)rules;
    const char *name = properties_get(&draft->properties, "name");
    if (name != NULL && name[0] != '\0') {
        level->name = memory_copy_text(name);
    }
    if (unknown.total > 0) {
        report_note(draft->report, draft->file, "left out %d of the map's properties: %s",
                    unknown.total, tally_text(&unknown).chars);
    }
}

static bool set_text(const char *text, EntitySpec *spec, TextBuffer *problem)
{
    if (text == NULL) {
        text_append(problem, "it needs a property named text");
    } else if (strlen(text) > ENTITY_MAX_TEXT) {
        text_append(problem, "its text is longer than the limit of %d bytes", ENTITY_MAX_TEXT);
    } else {
        spec->text = memory_copy_text(text);
    }
    return spec->text != NULL;
}

bool fields_import_entity(const Properties *properties, EntitySpec *spec, Tally *unknown,
                          TextBuffer *problem)
{
    const EntityType *type = spec->type;
    for (int i = 0; i < properties->count; i++) {
        const Property *property = &properties->items[i];
        const Field *field = find_field(type->fields, type->field_count, property->name);
        if (field != NULL && !set_field(field, spec->settings, property->value, problem)) {
            return false;
        }
        if (field == NULL && !(type->has_text && names_match(property->name, "text"))) {
            tally_add(unknown, property->name);
        }
    }
    return !type->has_text || set_text(properties_get(properties, "text"), spec, problem);
}

void fields_turn_entity(EntitySpec *spec, bool is_mirrored, double degrees)
{
    const Field *field = find_field(spec->type->fields, spec->type->field_count, "aim");
    if (field != NULL && (is_mirrored || degrees != 0)) {
        const double aim = field_get(field, spec->settings);
        field_set(field, spec->settings, trig_wrap((is_mirrored ? -aim : aim) + degrees));
    }
}

bool fields_size_entity(EntitySpec *spec, const char *name, int tiles, bool *overrules,
                        TextBuffer *problem)
{
    const Field *field = find_field(spec->type->fields, spec->type->field_count, name);
    if (field == NULL) {
        return true;
    }
    const double given = field_get(field, spec->settings);
    *overrules |= given != field->initial && given != tiles;
    return set_field(field, spec->settings, text_of_number(tiles).chars, problem);
}

#include "app/editor/property.h"

#include "app/editor/state.h"

enum {
    MAP_NAME,
    MAP_CHAPTER,
    MAP_RULES,
    MAP_WIDTH,
    MAP_HEIGHT,
    MAP_LEFT,
    MAP_TOP,
    MAP_PROPERTY_COUNT,
};

// clang-format off
static const Field MAP_FIELDS[MAP_PROPERTY_COUNT] = {
    [MAP_NAME] = {"name", .help = "Shown as the room begins"},
    WHOLE_SETTING(MAP_CHAPTER, "chapter", 1, 1, LEVEL_CHAPTERS, "Picks the look and the music"),
    WHOLE_SETTING(MAP_RULES, "rules", EDITION_NEWEST, 1, EDITION_NEWEST, "The edition of the rules that it is played by"),
    WHOLE_SETTING(MAP_WIDTH, "width", 0, 1, TERRAIN_MAX_SIDE, "Grows or cuts the map at its right"),
    WHOLE_SETTING(MAP_HEIGHT, "height", 0, 1, TERRAIN_MAX_SIDE, "Grows or cuts the map at its bottom"),
    WHOLE_SETTING(MAP_LEFT, "width, at left", 0, 1, TERRAIN_MAX_SIDE, "Grows or cuts the map at its left"),
    WHOLE_SETTING(MAP_TOP, "height, at top", 0, 1, TERRAIN_MAX_SIDE, "Grows or cuts the map at its top"),
};
// clang-format on

static const Field TEXT_FIELD = {"text", .help = "Its words. {jump} shows the key for jumping"};

static const EntitySpec *selected_spec(const Editor *editor)
{
    const int entity = editor->hand.selected;
    return entity != EDIT_NO_ENTITY ? &editor->document->level.entities.items[entity] : NULL;
}

/// The map's own properties are followed by those of its presentation, and then by its tuning.
static int first_tuning(void)
{
    return MAP_PROPERTY_COUNT + PRESENTATION_FIELD_COUNT;
}

int property_count(const Editor *editor)
{
    const EntitySpec *spec = selected_spec(editor);
    return spec ? spec->type->has_text + spec->type->field_count
                : first_tuning() + TUNING_FIELD_COUNT;
}

static Property entity_property(const EntitySpec *spec, int index)
{
    const int field = index - spec->type->has_text;
    return field < 0 ? (Property){&TEXT_FIELD, .text = spec->text ? spec->text : ""}
                     : (Property){&spec->type->fields[field], .value = spec->settings[field]};
}

Property property_get(const Editor *editor, int index)
{
    const Level *level = &editor->document->level;
    if (selected_spec(editor)) {
        return entity_property(selected_spec(editor), index);
    }
    if (index >= first_tuning()) {
        const Field *field = &TUNING_FIELDS[index - first_tuning()];
        const Tuning tuning = tuning_resolve(level_edition(level), &level->tuning);
        return (Property){field, .value = field_get(field, &tuning)};
    }
    if (index >= MAP_PROPERTY_COUNT) {
        const Field *field = &PRESENTATION_FIELDS[index - MAP_PROPERTY_COUNT];
        return (Property){field, .value = field_get(field, &level->presentation)};
    }
    const int values[MAP_PROPERTY_COUNT] = {
        [MAP_CHAPTER] = level->chapter, [MAP_WIDTH] = level->width,
        [MAP_HEIGHT] = level->height,   [MAP_LEFT] = level->width,
        [MAP_TOP] = level->height,      [MAP_RULES] = level_edition(level)->number,
    };
    const char *name = level->name ? level->name : "";
    return (Property){&MAP_FIELDS[index], values[index], index == MAP_NAME ? name : NULL};
}

void property_set_number(Editor *editor, int index, double value)
{
    const Property property = property_get(editor, index);
    const EntitySpec *spec = selected_spec(editor);
    value = real_clamp(value, property.field->min, property.field->max);
    const int growth = (int)round(value - property.value);
    if (spec) {
        edit_set_entity_field(editor->document, editor->hand.selected, index - spec->type->has_text,
                              value);
    } else if (index >= first_tuning()) {
        edit_set_tuning(editor->document, index - first_tuning(), value);
    } else if (index >= MAP_PROPERTY_COUNT) {
        edit_set_presentation(editor->document, index - MAP_PROPERTY_COUNT, value);
    } else if (index == MAP_CHAPTER) {
        edit_set_chapter(editor->document, (int)round(value));
    } else if (index == MAP_RULES) {
        edit_set_rules(editor->document, (int)round(value));
    } else if (growth != 0) {
        hand_select(editor, EDIT_NO_ENTITY); // A selected region might no longer be on the map.
        edit_resize(editor->document, (Margins){.left = index == MAP_LEFT ? growth : 0,
                                                .top = index == MAP_TOP ? growth : 0,
                                                .right = index == MAP_WIDTH ? growth : 0,
                                                .bottom = index == MAP_HEIGHT ? growth : 0});
    }
}

bool property_set_text(Editor *editor, const char *text)
{
    return selected_spec(editor)
               ? edit_set_entity_text(editor->document, editor->hand.selected, text)
               : edit_set_name(editor->document, text);
}

static double step_of(const Field *field)
{
    const double span = field->max - field->min;
    const bool is_angle = field->max == 180 || field->max == 360;
    if (field->is_whole || span > 20) {
        return is_angle ? 5 : 1;
    }
    return span > 1 ? 0.1 : 0.05;
}

void property_step(Editor *editor, int index, int steps)
{
    const Property property = property_get(editor, index);
    if (property.text == NULL) {
        // Rounded, so that the file says 0.3 and not 0.30000000000000004.
        const double value = property.value + steps * step_of(property.field);
        property_set_number(editor, index, round(value * 1e6) / 1e6);
    }
}

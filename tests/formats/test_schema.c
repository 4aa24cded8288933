// Makes the schema from the loader's tables, and compares it with the one in docs.
#include <stdlib.h>
#include <string.h>

#include "formats/json.h"
#include "formats/map.h"
#include "game/entity.h"
#include "game/input.h"
#include "support/scratch.h"
#include "support/shipped.h"
#include "support/test.h"

#define SHIPPED SOURCE_DIR "/docs/map.schema.json"
#define MADE BUILD_DIR "/map.schema.json"

static void add_fields(TextBuffer *text, int indent, const Field *fields, int count)
{
    for (const Field *field = fields; field != NULL && field < fields + count; field++) {
        text_append(text,
                    "%*s`%s`: {`description`: `%s`, `type`: `%s`, `default`: %g, `minimum`: %g, "
                    "`maximum`: %g},\n",
                    indent, "", field->name, field->help, field->is_whole ? "integer" : "number",
                    field->initial, field->min, field->max);
    }
}

/// Closes an object whose "properties" are at `indent` - 2.
static void end_properties(TextBuffer *text, int indent)
{
    text_append(text, "%*s`comment`: {`description`: `Anything; the game ignores it`},\n", indent,
                "");
    text_append(text, "%*s`$schema`: {`description`: `Where this schema is`}\n", indent, "");
    text_append(text, "%*s},\n%*s`additionalProperties`: false\n", indent - 2, "", indent - 2, "");
}

static void add_tiles(TextBuffer *text)
{
    text_append(text,
                "    `tiles`: {\n      `description`: `The rows, top first, with exactly one @");
    for (int kind = 0; kind < TILE_KIND_COUNT; kind++) {
        text_append(text, "\\n%c  %s", TILES[kind].glyph, TILES[kind].name);
    }
    text_append(text,
                "`,\n      `type`: `array`, `minItems`: 1, `maxItems`: %d,\n"
                "      `contains`: {`pattern`: `@`},\n"
                "      `items`: {`type`: `string`, `maxLength`: %d, `pattern`: `^[",
                TERRAIN_MAX_SIDE, TERRAIN_MAX_SIDE);
    for (int glyph = ' '; glyph <= '~'; glyph++) {
        if (tile_from_glyph((char)glyph, &(Tile){0})) {
            text_append(text, "%s%c", glyph == '-' || glyph == '^' ? "\\\\" : "", glyph);
        }
    }
    text_append(text, "]*$`}\n    },\n");
}

static void add_entities(TextBuffer *text)
{
    text_append(text,
                "    `entities`: {\n      `description`: `The things that are not tiles`,\n"
                "      `type`: `array`, `maxItems`: %d,\n      `items`: {\n"
                "        `type`: `object`, `required`: [`type`, `x`, `y`],\n"
                "        `properties`: {`type`: {`anyOf`: [\n",
                LEVEL_MAX_ENTITIES);
    for (int i = 0; i < ENTITY_TYPE_COUNT; i++) {
        text_append(text, "%s          {`const`: `%s`, `description`: `%s`}", i > 0 ? ",\n" : "",
                    ENTITY_TYPES[i]->name, ENTITY_TYPES[i]->help);
    }
    text_append(text, "\n        ]}},\n        `allOf`: [\n");
    for (int i = 0; i < ENTITY_TYPE_COUNT; i++) {
        text_append(text,
                    "%s          {`if`: {`required`: [`type`], `properties`: {`type`: {`const`: "
                    "`%s`}}}, `then`: {`$ref`: `#/definitions/%s`}}",
                    i > 0 ? ",\n" : "", ENTITY_TYPES[i]->name, ENTITY_TYPES[i]->name);
    }
    text_append(text, "\n        ]\n      }\n    },\n");
}

static void add_entity_type(TextBuffer *text, const EntityType *type)
{
    text_append(text,
                "    `%s`: {\n      `description`: `%s`,\n      `type`: `object`,%s\n"
                "      `properties`: {\n        `type`: {`const`: `%s`},\n",
                type->name, type->help, type->has_text ? " `required`: [`text`]," : "", type->name);
    for (int axis = 0; axis < 2; axis++) {
        text_append(text,
                    "        `%c`: {`description`: `Its tile, counted from 0 at the %s`, `type`: "
                    "`integer`, `minimum`: 0, `maximum`: %d},\n",
                    "xy"[axis], axis == 0 ? "left" : "top", TERRAIN_MAX_SIDE - 1);
    }
    if (type->has_text) {
        text_append(text, "        `text`: {`description`: `Its words. The buttons are");
        for (int i = 0; i < BUTTON_COUNT; i++) {
            text_append(text, " {%s}", BUTTON_NAMES[i]);
        }
        text_append(text, "`, `type`: `string`, `maxLength`: %d},\n", ENTITY_MAX_TEXT);
    }
    add_fields(text, 8, type->fields, type->field_count);
    end_properties(text, 8);
    text_append(text, "    }");
}

static void add_root_keys(TextBuffer *text)
{
    text_append(text,
                "    `version`: {`description`: `The version of this format`, `type`: `integer`, "
                "`default`: 1, `minimum`: 1, `maximum`: %d},\n"
                "    `name`: {`description`: `Shown as the room begins`, `type`: `string`},\n"
                "    `chapter`: {`description`: `Picks the look and the music`, `type`: `integer`, "
                "`default`: 1, `minimum`: 1, `maximum`: %d},\n",
                MAP_VERSION, LEVEL_CHAPTERS);
    text_append(text,
                "    `rules`: {`description`: `The edition of the rules that it is played by`, "
                "`type`: `integer`, `default`: %d, `minimum`: 1, `maximum`: %d},\n",
                EDITION_NEWEST, EDITION_NEWEST);
    add_fields(text, 4, PRESENTATION_FIELDS, PRESENTATION_FIELD_COUNT);
    text_append(text, "    `needs`: {`description`: `What it cannot be won without`, `type`: "
                      "`array`, `items`: {`enum`: [");
    for (Need need = 0; need < NEED_COUNT; need++) {
        text_append(text, "%s`%s`", need > 0 ? ", " : "", need_word(need));
    }
    text_append(text, "]}},\n");
    add_tiles(text);
    add_entities(text);
    text_append(text,
                "    `tuning`: {\n      `description`: `How the game feels, in tiles, seconds "
                "and degrees`,\n      `type`: `object`,\n      `properties`: {\n");
    add_fields(text, 8, TUNING_FIELDS, TUNING_FIELD_COUNT);
    end_properties(text, 8);
    text_append(text, "    },\n");
}

/// It is written with backquotes, which need no escape in C.
static TextBuffer make_schema(void)
{
    TextBuffer text = {0};
    text_append(&text, "{\n  `$schema`: `http://json-schema.org/draft-07/schema#`,\n"
                       "  `$comment`: `Made by the test formats.schema; see maps.md`,\n"
                       "  `title`: `Fanlight map`,\n  `definitions`: {\n");
    for (int i = 0; i < ENTITY_TYPE_COUNT; i++) {
        add_entity_type(&text, ENTITY_TYPES[i]);
        text_append(&text, i + 1 < ENTITY_TYPE_COUNT ? ",\n" : "\n  },\n");
    }
    text_append(&text, "  `type`: `object`, `required`: [`tiles`],\n  `properties`: {\n");
    add_root_keys(&text);
    end_properties(&text, 4);
    text_append(&text, "}\n");
    for (char *at = strchr(text.items, '`'); at != NULL; at = strchr(at, '`')) {
        *at = '"';
    }
    return text;
}

TEST(the_schema_is_in_step_with_the_loader)
{
    const TextBuffer made = make_schema();
    scratch_write(MADE, made.items);
    char *shipped = scratch_read(SHIPPED);
    if (strcmp(made.items, shipped) != 0) {
        fail_msg("the schema is out of date; to renew it: cp %s %s", MADE, SHIPPED);
    }
    free(shipped);
    free(made.items);
}

TEST(the_schema_is_json_with_every_key_of_a_map)
{
    Report report = {0};
    Json json = json_load(SHIPPED, &report);
    const JsonValue *properties = json_get(json.root, "properties");
    for (int i = 0; i < MAP_KEY_COUNT; i++) {
        assert_non_null(json_get(properties, MAP_KEYS[i]));
    }
    // The schema has no other keys.
    ARRAY(const char *) keys = {0};
    for (int i = 0; i < MAP_KEY_COUNT; i++) {
        ARRAY_PUSH(keys, MAP_KEYS[i]);
    }
    for (int i = 0; i < PRESENTATION_FIELD_COUNT; i++) {
        ARRAY_PUSH(keys, PRESENTATION_FIELDS[i].name);
    }
    json_check_keys(&json, properties, keys.items, keys.count);
    free((void *)keys.items);
    assert_true(json_close(&json));
    assert_int_equal(report.problems.count, 0);
}

TEST(every_shipped_map_names_the_schema_and_has_no_warning)
{
    FileNames maps = shipped_maps();
    for (int i = 0; i < maps.count; i++) {
        char *text = scratch_read(maps.items[i]);
        assert_contains(text, "../docs/map.schema.json\"");
        Report report = {0};
        Level level;
        assert_true(map_load(&level, maps.items[i], &report));
        report_print(&report, stderr);
        assert_int_equal(report.problems.count, 0);
        level_destroy(&level);
        free(text);
    }
    system_free_names(&maps);
}

int main(void)
{
    return RUN_TESTS(cmocka_unit_test(the_schema_is_in_step_with_the_loader),
                     cmocka_unit_test(the_schema_is_json_with_every_key_of_a_map),
                     cmocka_unit_test(every_shipped_map_names_the_schema_and_has_no_warning));
}

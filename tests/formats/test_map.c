#include <stdlib.h>
#include <string.h>

#include "formats/map.h"
#include "game/entities/scenery.h"
#include "game/entity.h"
#include "support/scratch.h"
#include "support/test.h"

static bool parse(Level *level, const char *text, Report *report)
{
    return map_parse(level, "m", text, strlen(text), report);
}

TEST(every_glyph_loads_as_its_tile)
{
    TextBuffer text = {0};
    text_append(&text, "{\"tiles\": [\"");
    for (int tile = 0; tile < TILE_KIND_COUNT; tile++) {
        text_append(&text, "%c", TILES[tile].glyph);
    }
    text_append(&text, "\"]}");
    Level level;
    assert_true(parse(&level, text.items, &(Report){0}));
    for (int tile = 0; tile < TILE_KIND_COUNT; tile++) {
        assert_int_equal(level.tiles[tile], tile);
    }
    level_destroy(&level);
    free(text.items);
}

TEST(letter_case_and_short_rows_read_like_a_clean_map)
{
    Report report = {0};
    Level clean;
    Level typed;
    assert_true(
        parse(&clean, "{\"tiles\": [\"@Ja\", \"#..\"], \"tuning\": {\"range\": 7}}", &report));
    assert_int_equal(report.problems.count, 0);
    assert_true(parse(&typed,
                      "{\"Tiles\": [\"@jA\", \"# \"], \"TUNING\": {\"Range\": 7.0, \"comment\": 1},"
                      " \"name\": \"동굴\", \"$schema\": \"\"}",
                      &report));
    assert_true(level_hash(&clean, edition_numbered(EDITION_NEWEST)) ==
                level_hash(&typed, edition_numbered(EDITION_NEWEST)));
    assert_true(typed.tuning.range == 7 && isnan(typed.tuning.gravity));
    assert_string_equal(typed.name, "동굴");
    assert_int_equal(report.problems.count, 1);
    assert_reports(&report, "m:1:19: warning: row 2 has length 2");
    level_destroy(&clean);
    level_destroy(&typed);
    report_destroy(&report);
}

TEST(all_problems_are_reported_at_once)
{
    Report report = {0};
    assert_false(parse(&(Level){0},
                       "{\"nmae\": 1, \"tiles\": [\n\"@é~@\", 5],\n"
                       "\"entities\": [{\"type\": \"%s\"}, {}],\n"
                       "\"tuning\": {\"gravity\": -1, \"run_sped\": 3}}",
                       &report));
    assert_reports(&report, "\"nmae\" is ignored; the nearest known one is \"name\"");
    assert_reports(&report, "m:2:3: error: row 1, column 2: \"é\" is not a glyph");
    assert_reports(&report, "m:2:4: error: row 1, column 3: \"~\" is not a glyph");
    assert_reports(&report, "m:2:5: error: row 1, column 4: a map has only one start");
    assert_reports(&report, "m:2:9: error: each row of tiles must be text");
    assert_reports(&report, "m:3:15: error: unknown entity type \"%s\"");
    assert_reports(&report, "m:3:30: error: the key \"type\" is missing");
    assert_reports(&report, "m:4:12: error: gravity must be from");
    assert_reports(&report, "\"run_speed\"");
    assert_int_equal(report.problems.count, 9);
    report_destroy(&report);
}

TEST(a_newer_version_is_the_only_complaint)
{
    Report report = {0};
    assert_false(parse(&(Level){0}, "{\"version\": 2, \"rooms\": []}", &report));
    assert_int_equal(report.problems.count, 1);
    assert_reports(&report, "version 2 needs a newer Fanlight");
    report_destroy(&report);
}

TEST(needs_are_words_in_any_case_and_an_unknown_one_is_only_a_warning)
{
    Report report = {0};
    Level level;
    assert_true(parse(&level,
                      "{\"tiles\": [\"@\"], \"par_time\": 7.5,"
                      " \"needs\": [\"Dash\", \"mirror\", \"shadows\"]}",
                      &report));
    assert_int_equal(report.problems.count, 1);
    assert_reports(&report, "\"mirrors\"");
    assert_int_equal(level.needs, BUTTON_DASH | 1U << NEED_SHADOWS);
    assert_near(level.presentation.par_time, 7.5, 0);
    level_destroy(&level);
    report_destroy(&report);
}

TEST(many_problems_are_counted_but_not_kept)
{
    TextBuffer text = {0};
    text_append(&text, "{\"tiles\": [\"@");
    for (int i = 0; i < 2000; i++) {
        text_append(&text, "?.");
    }
    text_append(&text, "\"]}");
    Report report = {0};
    assert_false(parse(&(Level){0}, text.items, &report));
    assert_int_equal(report.problems.count, REPORT_MAX_PROBLEMS);
    assert_reports(&report, "and 1950 more errors");
    report_destroy(&report);
    free(text.items);
}

TEST(entities_load_with_their_settings)
{
    const char *text = "{\"tiles\": [\"@...\"], \"entities\": ["
                       "{\"type\": \"Sentry\", \"x\": 2, \"y\": 0, \"range\": 6},"
                       "{\"type\": \"hint\", \"x\": 1, \"y\": 0, \"text\": \"100%s\"}]}";
    Report report = {0};
    Level level;
    assert_true(map_parse(&level, "m", text, strlen(text), &report));
    assert_int_equal(report.problems.count, 0);
    assert_int_equal(level.entities.count, 2);
    assert_int_equal(level.entities.items[0].cell.x, 2);
    assert_near(level.entities.items[0].settings[SENTRY_RANGE], 6, 0);
    assert_near(level.entities.items[0].settings[SENTRY_SPREAD], 40, 0);
    assert_string_equal(level.entities.items[1].text, "100%s");
    level_destroy(&level);
}

TEST(each_bad_entity_is_reported_on_its_line)
{
    const char *text = "{\"tiles\": [\"@.#.\"], \"entities\": [\n"
                       "{\"type\": \"sentry\", \"x\": 2, \"y\": 0},\n"
                       "{\"type\": \"door\", \"x\": 1, \"y\": 0, \"width\": 1.5},\n"
                       "{\"type\": \"sentyr\", \"x\": 1, \"y\": 0},\n"
                       "{\"type\": \"ember\", \"x\": 4, \"y\": 0},\n"
                       "{\"type\": \"platform\", \"x\": 0, \"y\": 0}]}";
    Report report = {0};
    Level level;
    assert_false(map_parse(&level, "m", text, strlen(text), &report));
    assert_reports(&report,
                   "m:2:1: error: the sentry at x 2, y 0 (row 1, column 3) is inside rock");
    assert_reports(&report, "m:3:1: error: the door at x 1, y 0 (row 1, column 2) has no lamp");
    assert_reports(&report, "m:3:34: error: width");
    assert_reports(&report, "the nearest known one is \"sentry\"");
    assert_reports(&report, "m:5:19: error: x");
    assert_reports(&report,
                   "m:6:1: error: the platform at x 0, y 0 (row 1, column 1) covers the start");
    report_destroy(&report);
}

static void assert_lists(const char *manual, const Field *fields, int count)
{
    for (int i = 0; i < count; i++) {
        char row[200];
        snprintf(row, sizeof row, "| `%s` | %g | %g to %g | %s |", fields[i].name,
                 fields[i].initial, fields[i].min, fields[i].max, fields[i].help);
        assert_contains(manual, row);
    }
}

TEST(the_manual_lists_all_tuning_and_entities)
{
    char *manual = scratch_read(SOURCE_DIR "/docs/maps.md");
    assert_lists(manual, TUNING_FIELDS, TUNING_FIELD_COUNT);
    for (int i = 0; i < ENTITY_TYPE_COUNT; i++) {
        assert_contains(manual, ENTITY_TYPES[i]->help);
        assert_lists(manual, ENTITY_TYPES[i]->fields, ENTITY_TYPES[i]->field_count);
    }
    free(manual);
}

TEST(every_whole_map_in_the_manual_is_clean)
{
    static const char OPENING[] = "```json\n{";
    char *manual = scratch_read(SOURCE_DIR "/docs/maps.md");
    int count = 0;
    for (const char *at = strstr(manual, OPENING); at != NULL; at = strstr(at, OPENING), count++) {
        at = strchr(at, '{');
        Report report = {0};
        Level level;
        assert_true(map_parse(&level, "m", at, (size_t)(strstr(at, "```") - at), &report));
        assert_int_equal(report.problems.count, 0);
        level_destroy(&level);
    }
    assert_true(count > 0);
    free(manual);
}

int main(void)
{
    return RUN_TESTS(
        cmocka_unit_test(every_glyph_loads_as_its_tile),
        cmocka_unit_test(letter_case_and_short_rows_read_like_a_clean_map),
        cmocka_unit_test(all_problems_are_reported_at_once),
        cmocka_unit_test(a_newer_version_is_the_only_complaint),
        cmocka_unit_test(needs_are_words_in_any_case_and_an_unknown_one_is_only_a_warning),
        cmocka_unit_test(many_problems_are_counted_but_not_kept),
        cmocka_unit_test(entities_load_with_their_settings),
        cmocka_unit_test(each_bad_entity_is_reported_on_its_line),
        cmocka_unit_test(the_manual_lists_all_tuning_and_entities),
        cmocka_unit_test(every_whole_map_in_the_manual_is_clean));
}

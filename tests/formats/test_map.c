#include <stdlib.h>
#include <string.h>

#include "formats/map.h"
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
    assert_true(level_hash(&clean) == level_hash(&typed));
    assert_true(typed.tuning.range == 7 && typed.tuning.gravity == tuning_default().gravity);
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

TEST(many_problems_are_counted_but_not_kept)
{
    TextBuffer text = {0};
    text_append(&text, "{\"tiles\": [\"@%04095d\"]}", 0);
    Report report = {0};
    assert_false(parse(&(Level){0}, text.items, &report));
    assert_int_equal(report.problems.count, REPORT_MAX_PROBLEMS);
    assert_reports(&report, "and 4045 more errors");
    report_destroy(&report);
    free(text.items);
}

TEST(the_manual_lists_all_tuning)
{
    char *manual = scratch_read(SOURCE_DIR "/docs/maps.md");
    for (const Field *field = TUNING_FIELDS; field < TUNING_FIELDS + TUNING_FIELD_COUNT; field++) {
        char row[200];
        snprintf(row, sizeof row, "| `%s` | %g | %g to %g | %s |", field->name, field->initial,
                 field->min, field->max, field->help);
        assert_contains(manual, row);
    }
    free(manual);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_glyph_loads_as_its_tile),
        cmocka_unit_test(letter_case_and_short_rows_read_like_a_clean_map),
        cmocka_unit_test(all_problems_are_reported_at_once),
        cmocka_unit_test(a_newer_version_is_the_only_complaint),
        cmocka_unit_test(many_problems_are_counted_but_not_kept),
        cmocka_unit_test(the_manual_lists_all_tuning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

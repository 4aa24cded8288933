// The slips that people make in a map, and the words that each one gets.
#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"
#include "formats/map.h"
#include "support/scratch.h"
#include "support/test.h"

#define ROW(glyphs) "{`tiles`: [`@" glyphs "`]}"
#define ROOM "{`tiles`: [`@.....`, `......`, `#.....`],\n"
#define ENTITIES(list) ROOM "`entities`: [" list "]}"

/// The map is written with backquotes for double quotes.
static Report check(const char *map)
{
    char *text = memory_copy(map, strlen(map) + 1);
    for (char *at = strchr(text, '`'); at != NULL; at = strchr(at, '`')) {
        *at = '"';
    }
    Report report = {0};
    Level level;
    if (map_parse(&level, "m", text, strlen(text), &report)) {
        level_destroy(&level);
    }
    free(text);
    return report;
}

TEST(each_slip_gets_one_message_with_its_remedy)
{
    static const char *const CASES[][2] = {
        {ROW("./"), "m:1:15: error: row 1, column 3: \"/\" is not a glyph; the nearest is \"J\""},
        {ROW("___"), "\"_\" is not a glyph (3 times over); the nearest is \"-\""},
        {ROW("\uff03"), "the nearest is \"#\" (rock)"},
        {ROW("\u0441"), "the nearest is \"c\""},
        {ROW("\u043c"), "the nearest is \"m\" (mirror)"},
        {ROW("\uff1d"), "the nearest is \"=\" (glass)"},
        {ROW("?"), "the glyphs are . # % & J"},
        {ROW("\\."), "falling slope is L"},
        {ROOM "`gravity`: 9}", "this one belongs in \"tuning\""},
        {ROOM "`tuning`: {`speed`: 9}}", "the nearest known one is \"run_speed\""},
        {ROOM "`tuning`: {`range`: `7`}}", "write 7 without the quotes"},
        {ROOM "`tuning`: {`range`: 7,5}}", "m:2:22: error: a fraction needs a point"},
        {"{`tiles`: [`@`,\n`name`: ``}", "m:2:1: error: a list holds no keys"},
        {ENTITIES("{`type`: `spike`}"), "that is a tile, so put ^ in a row"},
        {ENTITIES("{`type`: `mirror`}"), "that is a tile, so put m in a row"},
        {ENTITIES("{`type`: `enemy`}"), "is \"sentry\"; the types are sentry, lamp, "},
        {ENTITIES("{`type`: `lmap`, `x`: 1, `y`: 0}, {`type`: `door`, `x`: 2, `y`: 0}"),
         "the nearest known one is \"lamp\""},
        {ENTITIES("{`type`: `ember`, `x`: 6, `y`: 0}"), "counted from 0, must be from 0 to 5"},
        {ENTITIES("{`type`: `ember`, `x`: 1, `y`: 0, `aim`: 0}"), "belongs in a sentry"},
        {ENTITIES("{`type`: `lamp`, `x`: 1, `y`: 0}"),
         "warning: the lamp at x 1, y 0 (row 1, column 2) has no door"},
        {ENTITIES("{`type`: `lamp`, `x`: 1, `y`: 0}, {`type`: `door`, `x`: 2, `y`: 1}"),
         "reaches off the map"},
        {ENTITIES("{`type`: `eye`, `x`: 1, `y`: 0}, {`type`: `door`, `x`: 2, `y`: 0, `height`: 1}"),
         "needs a beacon for each wound"},
        {ENTITIES("{`type`: `platform`, `x`: 1, `y`: 1, `dx`: 2.5}"), "runs off the map"},
        {ENTITIES("{`type`: `ember`, `x`: 1, `y`: 0}, {`type`: `ember`, `x`: 1, `y`: 0}"),
         "on top of another"},
        {ENTITIES("{`type`: `hint`, `x`: 1, `y`: 0, `text`: `{Dash} {jmup} {`}"),
         "m:2:63: warning: {jmup} is no button, so it shows as it is written; the nearest known "
         "one "
         "is \"jump\""},
        {ENTITIES("{`type`: `hint`, `x`: 1, `y`: 0, `text`: `{fire}`}"), "one is \"skill\""},
        {ROOM "`Title`: ``}", "the nearest known one is \"name\""},
        {ROOM "`level_name`: ``}", "the nearest known one is \"name\""},
        {ROOM "`coment`: ``}", "the nearest known one is \"comment\""},
        {ROOM "`tuning`: {`angle`: 9}}", "the nearest known one is \"spread\""},
        {ENTITIES("{`type`: `sentry`, `x`: 3, `y`: 0, `angle`: 0}"), "known one is \"aim\""},
        {ROOM "`banana`: 1}", "\"banana\" is ignored\n"},
        {ENTITIES("{`type`: `ember`, `x`: 1, `y`: 0, `z`: 0}"), "\"z\" is ignored\n"},
        {ENTITIES("{`type`: `dragon`}"), "\"dragon\"; the types are"},
        {"{`tiles`: [`@.`, `...`, `..`, `##`]}", "row 2 has length 3, where the usual is 2"},
        {"{`tiles`: [`@.`, `..`, ``]}", "row 3 has length 0, where the usual is 2"},
        {"{`tiles`: [`@`, `##`]}", "row 1 has length 1, where the usual is 2"},
        {"#####\r\n#@.G#\r\n#####\r\n",
         "m:1:1: error: a map is JSON, and its rows of glyphs go in"},
        {"\n  @ ./ .. G\n#########", "m:2:1: error: a map is JSON"},
        {"[`#@.G#`,\n `#####`]", "go in \"tiles\""},
        {"# a note\n" ROW("."), "JSON has no comments"},
        {"write to me @ home", "expected text in double quotes"},
        {ROOM "`a\\u009b\\u202e\\u001bb`: 1}", "\"a   b\" is ignored"},
        {ROW("\xc2\x9b"), "a control character"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Report report = check(CASES[i][0]);
        assert_reports(&report, CASES[i][1]);
        assert_int_equal(report.problems.count, 1);
        report_destroy(&report);
    }
}

TEST(lone_halves_of_slopes_and_no_goal_are_fine)
{
    assert_int_equal(check(ROW("a.c.w.y")).problems.count, 0);
}

static void expect_one_problem_a_line(const char *map, int lines)
{
    Report report = check(map);
    assert_int_equal(report.problems.count, lines);
    for (int i = 0; i < lines; i++) {
        assert_int_equal(report.problems.items[i].place.line, i + 1);
    }
    report_destroy(&report);
}

TEST(problems_come_in_the_order_of_the_file)
{
    expect_one_problem_a_line("{`tuning`: {`range`: 0,\n`gravity`: 0},\n"
                              "`entities`: [{`type`: `door`, `x`: 1, `y`: 0},\n{}],\n"
                              "`tiles`: [`@?`],\n`nmae`: 1}",
                              6);
}

TEST(entities_that_are_not_valid_count_toward_the_limit)
{
    TextBuffer map = {0};
    text_append(&map, ROOM "`entities`: [0");
    for (int i = 0; i < 2 * LEVEL_MAX_ENTITIES; i++) {
        text_append(&map, ", 0");
    }
    text_append(&map, "]}");
    Report report = check(map.items);
    assert_int_equal(report_error_count(&report), LEVEL_MAX_ENTITIES + 1);
    report_destroy(&report);
    free(map.items);
}

TEST(every_misplaced_comma_is_reported_at_once)
{
    expect_one_problem_a_line("{`tiles`: [`@`\n`.`,],\n`name`: ``,}", 3);
}

int main(void)
{
    return RUN_TESTS(cmocka_unit_test(each_slip_gets_one_message_with_its_remedy),
                     cmocka_unit_test(lone_halves_of_slopes_and_no_goal_are_fine),
                     cmocka_unit_test(problems_come_in_the_order_of_the_file),
                     cmocka_unit_test(entities_that_are_not_valid_count_toward_the_limit),
                     cmocka_unit_test(every_misplaced_comma_is_reported_at_once));
}

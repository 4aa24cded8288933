#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "base/scalar.h"
#include "formats/json.h"
#include "formats/json_syntax.h"
#include "support/scratch.h"
#include "support/test.h"

static void expect_error(const char *text, const char *message)
{
    Report report = {0};
    Json json = json_parse("f", text, strlen(text), &report);
    assert_false(json_close(&json));
    assert_reports(&report, message);
    report_destroy(&report);
}

TEST(syntax_errors_give_the_place_and_the_cause)
{
    static const char *const cases[][2] = {
        {" \n", "f:1:1: error: the file is empty"},
        {"[1,\n 2,\n]", "f:2:3: error: JSON allows no trailing comma"},
        {"[1,\r\n 2,\r\n]", "f:2:3: error"},
        {"[1,\r 2,\r]", "f:2:3: error"},
        {"\xef\xbb\xbf[\"é\"\n\"b\"]", "f:1:5: error: a comma is missing"},
        {"[\"#\\#\"]", "f:1:4: error: a backslash"},
        {"[\"a\\u0000b\"]", "f:1:4: error: a backslash"},
        {"[\"a\\uzzzz\"]", "f:1:4: error: a backslash"},
        {"[\"#\\\",\n\"#\"]", "f:1:4: error: this backslash swallows"},
        {"[\"#,\n\"#\"]", "f:1:5: error: the closing quote"},
        {"[1 // one\n]", "f:1:4: error: JSON has no comments"},
        {"{'a': 1}", "f:1:2: error: JSON needs straight double quotes"},
        {"{a: 1}", "f:1:2: error: expected a key"},
        {"{\"a\" 1}", "f:1:6: error: expected a colon"},
        {"[010]", "f:1:2: error: expected a number like 12, -0.5 or 1e3, not \"010\""},
        {"[True]", "true, false or null, not \"True\""},
        {"[1, NaN]", "f:1:5: error: JSON has no NaN or Infinity"},
        {"[-Infinity]", "f:1:2: error: JSON has no NaN or Infinity"},
        {"['a']", "f:1:2: error: JSON needs straight double quotes"},
        {"```json\n[]\n```", "f:1:1: error: this is a Markdown fence"},
        {"[]\n```", "f:2:1: error: this is a Markdown fence"},
        {"[1, \u200b2]", "f:1:5: error: there is an invisible character"},
        {"[1/2]", "f:1:3: error: expected a comma or ], not \"/\""},
        {"[1\n\n", "f:1:3: error: the file ends too soon"},
        {"{}}", "f:1:3: error: expected the end"},
        {"[\"caf\xe9\"]", "f:1:6: error: this is not UTF-8"},
        {"[{\"a\": 1, \"b\": [], \"A\": 2}]", "f:1:20: error: the key \"A\" is repeated"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        expect_error(cases[i][0], cases[i][1]);
    }
}

TEST(what_cjson_would_let_pass_is_refused)
{
    static const char *const cases[][2] = {
        {"[\"a\nb\"]", "f:1:4: error: the closing quote"},
        {"[1,\x0b 2]", "f:1:4: error: expected text in double quotes"},
        {"[true\x01]", "f:1:2: error: expected text in double quotes"},
        {"\ufeff\ufeff[1, 2]", "f:1:1: error: there is an invisible character"},
        {"[1.]", "f:1:2: error: expected a number"},
        {"[-.5]", "f:1:2: error: expected a number"},
        {"{\"a\\u0000\": 1}", "f:1:4: error: a backslash"},
        {"[1] 2", "f:1:5: error: expected the end"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        expect_error(cases[i][0], cases[i][1]);
    }
}

TEST(brackets_that_close_are_held_to_the_limit_of_depth)
{
    for (size_t depth = 200; depth <= 201; depth++) {
        char text[2 * 201];
        memset(text, '[', depth);
        memset(text + depth, ']', depth);
        Report report = {0};
        Json json = json_parse("f", text, 2 * depth, &report);
        assert_int_equal(json_close(&json), depth == 200);
        report_destroy(&report);
    }
}

TEST(values_are_counted_exactly_before_parsing)
{
    // The object and its list are values, and the key is none.
    TextBuffer text = {0};
    text_append(&text, "{\"a,[\": [");
    for (int values = 2; values < 5000000 - 1; values++) {
        ARRAY_PUSH(text, '0');
        ARRAY_PUSH(text, ',');
    }
    text_append(&text, "0]}");
    assert_true(json_syntax_is_safe(text.items));
    text.count -= 2;
    text_append(&text, ",0]}");
    assert_false(json_syntax_is_safe(text.items));
    free(text.items);
}

TEST(places_are_found_only_for_a_problem_and_in_any_order)
{
    const char text[] = "{\"a\": [7, {}],\n \"b\": 8}";
    Report report = {0};
    Json json = json_parse("f", text, strlen(text), &report);
    const JsonValue *seven = json_get(json.root, "a")->child;
    int number = 0;
    assert_true(json_int(&json, seven, "a", 0, 9, &number));
    assert_int_equal(json.places.count, 0);
    json_warning(&json, json_get(json.root, "b"), "last");
    json_warning(&json, seven, "first");
    assert_int_equal(json.places.count, 5);
    assert_int_equal(seven->valueint, 7);
    assert_true(json_close(&json));
    assert_reports(&report, "f:1:8: warning: first");
    assert_reports(&report, "f:2:2: warning: last");
    report_destroy(&report);
}

static void expect_error_in_repeats(const char *piece, size_t count, const char *message)
{
    const size_t size = strlen(piece);
    char *text = memory_alloc(size * count + 2, 1);
    text[0] = '[';
    for (size_t i = 0; i < size * count; i++) {
        text[1 + i] = piece[i % size];
    }
    expect_error(text, message);
    free(text);
}

TEST(limits_are_refused_by_their_numbers)
{
    expect_error_in_repeats("[", 100000, "limit of 200");
    expect_error_in_repeats("1", 64, "limit of 63 characters");
    expect_error_in_repeats("0,", 5000000, "limit of 5 million");
    expect_error_in_repeats(" ", 64 << 20, "limit of 64 MiB");
}

TEST(getters_report_every_problem_at_its_place)
{
    const char text[] = "{\"a\": {}, \"n\": 1.5,\n\t\"big\": 1e999, \"s\": \"\\u00e9\\n~\"}";
    Report report = {0};
    Json json = json_parse("f", text, strlen(text), &report);
    int whole = 7;
    double real = 7;
    assert_false(json_int(&json, json_get(json.root, "absent"), "absent", 0, 9, &whole));
    assert_int_equal(report_error_count(&report), 0);
    assert_null(json_list(&json, json_get(json.root, "a"), "a"));
    assert_false(json_int(&json, json_get(json.root, "N"), "n", 0, 9, &whole));
    assert_false(json_number(&json, json_get(json.root, "big"), "big", 0, 9, &real));
    assert_true(whole == 7 && real == 7);
    const JsonValue *string = json_get(json.root, "s");
    json_error_in(&json, string, strchr(string->valuestring, '~'), "here");
    assert_false(json_close(&json));
    assert_reports(&report, "f:1:2: error: a must be a list in [ ], not an object");
    assert_reports(&report, "f:1:11: error: n must be a whole number, not 1.5");
    assert_reports(&report, "f:2:2: error: big must be from 0 to 9");
    assert_reports(&report, "f:2:30: error: here\n"
                            "       2 |  \"big\": 1e999, \"s\": \"\\u00e9\\n~\"}\n"
                            "         |                              ^\n");
    report_destroy(&report);
}

TEST(damaged_text_is_either_parsed_or_explained)
{
    const char marks[] = "{}[]:,\"\\ \n0-.eu/\xc3";
    Random random = {.seed = 1};
    int parsed = 0;
    for (int trial = 0; trial < 20000; trial++) {
        char text[] =
            "{\"a\": [1, -2.5e3, {}, [], null], \"é\": \"x\\ud83d\\ude00\\\"\", \"b\": true}";
        for (int i = 0; i <= trial % 3; i++) {
            text[random_below(&random, sizeof text - 1)] =
                marks[random_below(&random, sizeof marks)];
        }
        Report report = {0};
        Json json = json_parse("f", text, sizeof text - 1, &report);
        parsed += json.root != NULL;
        assert_true(json.root != NULL || report.problems.items[0].place.line > 0);
        json_close(&json);
        report_destroy(&report);
    }
    assert_in_range(parsed, 500, 10000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(syntax_errors_give_the_place_and_the_cause),
        cmocka_unit_test(what_cjson_would_let_pass_is_refused),
        cmocka_unit_test(brackets_that_close_are_held_to_the_limit_of_depth),
        cmocka_unit_test(values_are_counted_exactly_before_parsing),
        cmocka_unit_test(places_are_found_only_for_a_problem_and_in_any_order),
        cmocka_unit_test(limits_are_refused_by_their_numbers),
        cmocka_unit_test(getters_report_every_problem_at_its_place),
        cmocka_unit_test(damaged_text_is_either_parsed_or_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

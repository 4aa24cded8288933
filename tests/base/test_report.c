#include "base/report.h"
#include "support/test.h"

static Report report_of_errors(int count)
{
    Report report = {0};
    for (int i = 0; i < count; i++) {
        report_error(&report, "map.json", "error %d", i);
    }
    return report;
}

/// Printing says how many more there are than the limit, so no more than that may be kept.
TEST(a_message_shows_bytes_that_are_not_utf8_as_question_marks)
{
    // The last code before the surrogates, a surrogate, and a slash in two bytes.
    Report report = {0};
    report_error(&report, NULL, "\xed\x9f\xbf \xed\xa0\x80 \xc0\xaf");
    assert_string_equal(report_first_message(&report, SEVERITY_ERROR), "\xed\x9f\xbf ??? ??");
    report_destroy(&report);
}

TEST(a_merge_keeps_to_the_limit_and_counts_the_rest)
{
    Report report = report_of_errors(REPORT_MAX_PROBLEMS - 10);
    Report other = report_of_errors(REPORT_MAX_PROBLEMS + 5);
    report_warning(&other, NULL, "the only warning");
    report_merge(&report, &other);
    assert_int_equal(report_error_count(&report), 2 * REPORT_MAX_PROBLEMS - 5);
    assert_int_equal(report.problems.count, REPORT_MAX_PROBLEMS + 1);
    assert_string_equal(report.problems.items[REPORT_MAX_PROBLEMS - 1].message, "error 9");
    assert_string_equal(report.problems.items[REPORT_MAX_PROBLEMS].message, "the only warning");
    assert_int_equal(other.problems.count, 0);
    report_destroy(&report);
}

int main(void)
{
    return RUN_TESTS(cmocka_unit_test(a_message_shows_bytes_that_are_not_utf8_as_question_marks),
                     cmocka_unit_test(a_merge_keeps_to_the_limit_and_counts_the_rest));
}

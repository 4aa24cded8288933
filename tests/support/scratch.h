// A temporary folder to work in, and checks on files and text.
#pragma once

#include "base/report.h"

/// A group's set-up and teardown: the first moves into a new empty folder, the second removes it.
int scratch_enter(void **fixture);
int scratch_leave(void **fixture);

void scratch_write(const char *path, const char *text);

/// Returns a file's text. Release it with `free`.
char *scratch_read(const char *path);

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

void check_contains(const char *text, const char *part, const char *file, int line);

/// Checks that the report, as printed, contains `part`.
#define assert_reports(report, part) check_reports(report, part, __FILE__, __LINE__)

void check_reports(const Report *report, const char *part, const char *file, int line);

/// Lists a test that runs in a scratch folder of its own.
#define IN_SCRATCH(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)

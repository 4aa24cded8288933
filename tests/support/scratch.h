// A temporary folder to work in, and checks on files and text.
#pragma once

#include "base/report.h"

/// A group's set-up and teardown: the first moves into a new empty folder, the second removes it.
/// Meanwhile the player's files go in its subfolder "fanlight".
int scratch_enter(void **fixture);
int scratch_leave(void **fixture);

/// Makes the folders above it too. Any of them may exist already.
void scratch_make_folder(const char *path);

/// These two take a file, or a folder with all that it holds.
void scratch_remove(const char *path);
void scratch_copy(const char *path, const char *new_path);

typedef struct Diversion {
    FILE *stream;
    int original; ///< A descriptor for where it led before.
} Diversion;

/// Sends a standard stream to a file, opened in fopen's `mode`, until scratch_restore.
Diversion scratch_divert(FILE *stream, const char *path, const char *mode);
void scratch_restore(Diversion diversion);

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

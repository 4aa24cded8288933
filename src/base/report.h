// Errors and warnings as values. Whoever finds a problem adds it, and the caller shows them all.
#pragma once

#include <stdio.h>

#include "base/text.h"

enum {
    REPORT_MAX_PROBLEMS = 50, ///< Of each severity. Further ones are only counted.
};

typedef enum Severity {
    SEVERITY_WARNING,
    SEVERITY_ERROR,
    SEVERITY_NOTE, ///< Nothing is wrong, but a choice was made.
    SEVERITY_COUNT,
} Severity;

/// Where a problem is. Any part may be left as zero.
typedef struct Place {
    const char *file;
    int line, column;  ///< Counted from 1, in characters.
    char excerpt[400]; ///< The line, or the part of it around the column.
    int caret;         ///< How many characters of the excerpt come before the column.
} Place;

typedef struct Problem {
    Severity severity;
    Place place;
    char *message;
    char *file; ///< The report's own copy, which `place.file` points to.
} Problem;

/// All zeroes is an empty report.
typedef struct Report {
    ARRAY(Problem) problems;
    int counts[SEVERITY_COUNT]; ///< Including those that were not kept.
} Report;

/// Leaves the report empty, and ready for more.
void report_destroy(Report *report);

/// Adds an error about the whole of `file`, which may be NULL.
PRINTF_LIKE(3, 4) void report_error(Report *report, const char *file, const char *format, ...);
PRINTF_LIKE(3, 4) void report_warning(Report *report, const char *file, const char *format, ...);
PRINTF_LIKE(3, 4) void report_note(Report *report, const char *file, const char *format, ...);

PRINTF_LIKE(4, 0)
void report_add(Report *report, Severity severity, const Place *place, const char *format,
                va_list arguments);

/// Whether another problem of this severity would only be counted, and so needs no place.
static inline bool report_is_full(const Report *report, Severity severity)
{
    return report->counts[severity] >= REPORT_MAX_PROBLEMS;
}

/// If the report is full, counts one more problem and returns true: there is no need to word it.
static inline bool report_count_if_full(Report *report, Severity severity)
{
    const bool is_full = report_is_full(report, severity);
    report->counts[severity] += is_full;
    return is_full;
}

static inline int report_error_count(const Report *report)
{
    return report->counts[SEVERITY_ERROR];
}

/// The message of the first problem of this severity, or NULL.
const char *report_first_message(const Report *report, Severity severity);

/// Moves all that `other` holds to the end of `report`.
void report_merge(Report *report, Report *other);

/// Puts each file's neighbouring problems, from the `first` on, in order of line and column.
void report_sort(Report *report, int first);

/// Writes each problem as a compiler does: `FILE:LINE:COLUMN: error: message`, then the line.
void report_print(const Report *report, FILE *stream);

/// Prints the report on standard error and empties it. Returns whether it held no error.
bool report_flush(Report *report);

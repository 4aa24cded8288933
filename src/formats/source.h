// The text of a file that is being read, and problems placed in it by byte offset.
#pragma once

#include "base/report.h"

enum {
    SOURCE_MAX_MIB = 64,
};

typedef struct Source {
    const char *name; ///< Must outlive the source, as must `report`.
    Report *report;
    char *text; ///< UTF-8 with no byte order mark. It ends with its only zero.
    int size;
    int earlier_errors, earlier_problems; ///< How many the report held at the start.
    struct {
        int offset, lines, characters;
    } counted; ///< How far places have been worked out, so that the next one goes on from there.
} Source;

/// Both return false, with an error, unless the text is UTF-8 and within the limit. Release the
/// source with source_destroy either way. After a refusal, `text` is what was read, or NULL.
bool source_load(Source *source, const char *path, Report *report);
bool source_copy(Source *source, const char *name, const char *text, size_t size, Report *report);
void source_destroy(Source *source);

PRINTF_LIKE(4, 0)
void source_report(Source *source, Severity severity, int offset, const char *format,
                   va_list arguments);
PRINTF_LIKE(3, 4) void source_error(Source *source, int offset, const char *format, ...);

static inline bool source_has_errors(const Source *source)
{
    return report_error_count(source->report) > source->earlier_errors;
}

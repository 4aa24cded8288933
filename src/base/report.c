#include "base/report.h"

#include <stdlib.h>
#include <string.h>

#include "base/system.h"

static const char *const SEVERITY_NAMES[SEVERITY_COUNT] = {"warning", "error", "note"};

void report_destroy(Report *report)
{
    for (int i = 0; i < report->problems.count; i++) {
        free(report->problems.items[i].message);
        free(report->problems.items[i].file);
    }
    free(report->problems.items);
    *report = (Report){0};
}

/// Blanks control characters and stray bytes, which a terminal would obey or garble. Each becomes
/// one character, so that a caret under the text keeps its place.
static void make_printable(char *text)
{
    char *out = text;
    for (const char *at = text; *at != '\0';) {
        const int size = text_character_size(at);
        if (size == 0 || text_control_code(at) != 0) {
            *out++ = size == 0 ? '?' : ' ';
        } else {
            memmove(out, at, (size_t)size);
            out += size;
        }
        at += size == 0 ? 1 : size;
    }
    *out = '\0';
}

void report_add(Report *report, Severity severity, const Place *place, const char *format,
                va_list arguments)
{
    if (!report_is_full(report, severity)) {
        TextBuffer message = {0};
        text_append_list(&message, format, arguments);
        Problem problem = {.severity = severity, .place = *place, .message = message.items};
        if (place->file != NULL) {
            problem.place.file = problem.file = memory_copy_text(place->file);
            make_printable(problem.file);
        }
        make_printable(problem.message);
        make_printable(problem.place.excerpt);
        ARRAY_PUSH(report->problems, problem);
    }
    report->counts[severity]++;
}

void report_error(Report *report, const char *file, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_add(report, SEVERITY_ERROR, &(Place){.file = file}, format, arguments);
    va_end(arguments);
}

void report_warning(Report *report, const char *file, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_add(report, SEVERITY_WARNING, &(Place){.file = file}, format, arguments);
    va_end(arguments);
}

void report_note(Report *report, const char *file, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_add(report, SEVERITY_NOTE, &(Place){.file = file}, format, arguments);
    va_end(arguments);
}

const char *report_first_message(const Report *report, Severity severity)
{
    for (int i = 0; i < report->problems.count; i++) {
        if (report->problems.items[i].severity == severity) {
            return report->problems.items[i].message;
        }
    }
    return NULL;
}

void report_merge(Report *report, Report *other)
{
    for (int i = 0; i < other->problems.count; i++) {
        Problem *problem = &other->problems.items[i];
        const Severity severity = problem->severity;
        if (!report_is_full(report, severity)) {
            ARRAY_PUSH(report->problems, *problem);
            *problem = (Problem){0};
        }
        report->counts[severity]++;
        other->counts[severity]--;
    }
    for (int severity = 0; severity < SEVERITY_COUNT; severity++) {
        report->counts[severity] += other->counts[severity];
    }
    report_destroy(other);
}

static bool comes_before(const Place *a, const Place *b)
{
    return a->line > 0 && b->line > 0 && a->file != NULL && b->file != NULL &&
           strcmp(a->file, b->file) == 0 &&
           (a->line != b->line ? a->line < b->line : a->column < b->column);
}

void report_sort(Report *report, int first)
{
    // An insertion sort, since problems in different files have no order and must stay as they are.
    Problem *problems = report->problems.items;
    for (int i = first + 1; i < report->problems.count; i++) {
        const Problem problem = problems[i];
        int at = i;
        for (; at > first && comes_before(&problem.place, &problems[at - 1].place); at--) {
            problems[at] = problems[at - 1];
        }
        problems[at] = problem;
    }
}

static void print_problem(const Problem *problem, FILE *stream)
{
    const Place *place = &problem->place;
    system_print(text_or(place->file, "fanlight"), stream);
    if (place->line > 0) {
        fprintf(stream, ":%d:%d", place->line, place->column);
    }
    fprintf(stream, ": %s: ", SEVERITY_NAMES[problem->severity]);
    system_print(problem->message, stream);
    fputc('\n', stream);
    if (place->excerpt[0] != '\0') {
        fprintf(stream, "%8d | ", place->line);
        system_print(place->excerpt, stream);
        fprintf(stream, "\n%8s | %*s^\n", "", place->caret, "");
    }
}

void report_print(const Report *report, FILE *stream)
{
    for (int i = 0; i < report->problems.count; i++) {
        print_problem(&report->problems.items[i], stream);
    }
    for (int severity = 0; severity < SEVERITY_COUNT; severity++) {
        const int more = report->counts[severity] - REPORT_MAX_PROBLEMS;
        if (more > 0) {
            fprintf(stream, "and %d more %s%s\n", more, SEVERITY_NAMES[severity],
                    more == 1 ? "" : "s");
        }
    }
}

bool report_flush(Report *report)
{
    const bool is_clean = report_error_count(report) == 0;
    report_print(report, stderr);
    report_destroy(report);
    return is_clean;
}

#include "formats/source.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/system.h"

enum {
    MAX_BYTES = SOURCE_MAX_MIB << 20,
    READ_BYTES = 1 << 16,
    EXCERPT_SIZE = 96,   ///< Characters, of up to four bytes each.
    EXCERPT_BEFORE = 66, ///< The most of them that come before the caret.
};

static const char BYTE_ORDER_MARK[3] = {'\xef', '\xbb', '\xbf'};
static const char ELLIPSIS[] = "[...]";

static bool check_size(const Source *source, size_t size)
{
    if (size > MAX_BYTES) {
        report_error(source->report, source->name, "the file is larger than the limit of %d MiB",
                     SOURCE_MAX_MIB);
    }
    return size <= MAX_BYTES;
}

/// Drops a byte order mark, and returns whether the rest is UTF-8.
static bool check_text(Source *source)
{
    const int mark_size = sizeof BYTE_ORDER_MARK;
    if (source->size >= mark_size &&
        memcmp(source->text, BYTE_ORDER_MARK, (size_t)mark_size) == 0) {
        source->size -= mark_size;
        memmove(source->text, source->text + mark_size, (size_t)source->size + 1);
    }
    for (int offset = 0; offset < source->size;) {
        const char *at = source->text + offset;
        const int size = (unsigned char)*at < 0x80 ? 1 : text_character_size(at);
        if (size == 0 || *at == '\0') {
            source_error(source, offset, "this is not UTF-8 text; save the file as UTF-8");
            return false;
        }
        offset += size;
    }
    return true;
}

static Source empty_source(const char *name, Report *report)
{
    return (Source){.name = name,
                    .report = report,
                    .earlier_errors = report_error_count(report),
                    .earlier_problems = report->problems.count};
}

/// Reads until the end or just past the limit, since a pipe has no size to ask for.
static bool read_all(FILE *file, TextBuffer *bytes)
{
    do {
        ARRAY_RESERVE(*bytes, bytes->count + READ_BYTES + 1);
        bytes->count += (int)fread(bytes->items + bytes->count, 1, READ_BYTES, file);
    } while (!feof(file) && !ferror(file) && bytes->count <= MAX_BYTES);
    bytes->items[bytes->count] = '\0';
    return !ferror(file);
}

bool source_load(Source *source, const char *path, Report *report)
{
    *source = empty_source(path, report);
    TextBuffer bytes = {0};
    FILE *file = fopen(path, "rb");
    const bool was_read = file != NULL && read_all(file, &bytes);
    if (!was_read) {
        const int error = errno;
        report_error(report, path, "cannot read the file: %s",
                     system_is_folder(path) ? "it is a folder; name a file in it"
                                            : strerror(error));
    }
    if (file != NULL) {
        fclose(file);
    }
    source->text = bytes.items;
    source->size = bytes.count;
    return was_read && check_size(source, (size_t)bytes.count) && check_text(source);
}

bool source_copy(Source *source, const char *name, const char *text, size_t size, Report *report)
{
    *source = empty_source(name, report);
    if (!check_size(source, size)) {
        return false;
    }
    source->text = memcpy(memory_alloc(size + 1, 1), text, size);
    source->size = (int)size;
    return check_text(source);
}

void source_destroy(Source *source)
{
    free(source->text);
    source->text = NULL;
}

static bool is_line_end(char byte)
{
    return byte == '\n' || byte == '\r' || byte == '\0';
}

static void count_up_to(Source *source, int offset)
{
    if (offset < source->counted.offset) {
        memset(&source->counted, 0, sizeof source->counted);
    }
    int lines = source->counted.lines;
    int characters = source->counted.characters;
    for (const char *at = source->text + source->counted.offset; at < source->text + offset; at++) {
        if (*at == '\n' || (*at == '\r' && at[1] != '\n')) {
            lines++;
            characters = 0;
        } else {
            characters += text_starts_character(*at);
        }
    }
    source->counted.offset = offset;
    source->counted.lines = lines;
    source->counted.characters = characters;
}

static void copy_excerpt(Place *place, const char *at)
{
    const char *start = at;
    while (place->caret < place->column - 1 && place->caret < EXCERPT_BEFORE) {
        place->caret += text_starts_character(*--start);
    }
    const char *end = at;
    for (int i = place->caret; i < EXCERPT_SIZE && !is_line_end(*end); i++) {
        text_take_character(&end);
    }
    const bool is_cut_before = place->caret < place->column - 1;
    snprintf(place->excerpt, sizeof place->excerpt, "%s%.*s%s", is_cut_before ? ELLIPSIS : "",
             (int)(end - start), start, is_line_end(*end) ? "" : ELLIPSIS);
    place->caret += is_cut_before ? (int)strlen(ELLIPSIS) : 0;
}

void source_report(Source *source, Severity severity, int offset, const char *format,
                   va_list arguments)
{
    if (report_count_if_full(source->report, severity)) {
        return;
    }
    count_up_to(source, offset);
    Place place = {.file = source->name,
                   .line = source->counted.lines + 1,
                   .column = source->counted.characters + 1};
    copy_excerpt(&place, source->text + offset);
    report_add(source->report, severity, &place, format, arguments);
}

void source_error(Source *source, int offset, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    source_report(source, SEVERITY_ERROR, offset, format, arguments);
    va_end(arguments);
}

#include "base/system.h"

#include <dirent.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/platform.h"

enum {
    MAX_HASHED_BYTES = 64 << 20, ///< No larger file is accepted.
};

// File times move in steps: some milliseconds, or up to two seconds where they have no fraction.
static const double FINE_TIME_STEP = 0.05;
static const double COARSE_TIME_STEP = 2.05;

static bool is_written(int error, const char *path, Report *report)
{
    if (error != 0) {
        report_error(report, path, "cannot write the file: %s", strerror(error));
    }
    return error == 0;
}

bool system_write_file(const char *path, const void *bytes, size_t size, Report *report)
{
    return is_written(platform_write(path, bytes, size), path, report);
}

bool system_can_write_file(const char *path, Report *report)
{
    return is_written(platform_check_write(path), path, report);
}

int system_set_aside(const char *path, const char *suffix, Report *report)
{
    TextBuffer aside = {0};
    int number = 0;
    int error = EEXIST;
    while (error == EEXIST) {
        aside.count = 0;
        text_append(&aside, "%s%s%d", path, suffix, ++number);
        error = platform_rename(path, aside.items);
    }
    free(aside.items);
    if (error != 0) {
        report_error(report, path, "cannot set the file aside: %s", strerror(error));
    }
    return error == 0 ? number : 0;
}

bool system_is_same_file(const char *path, const char *other)
{
    const FileStatus a = platform_status(path);
    const FileStatus b = platform_status(other);
    return a.kind != FILE_KIND_MISSING && a.kind == b.kind && a.device == b.device &&
           a.number == b.number;
}

bool system_file_exists(const char *path)
{
    return platform_status(path).kind != FILE_KIND_MISSING;
}

bool system_is_plain_file(const char *path)
{
    return platform_status(path).kind == FILE_KIND_PLAIN;
}

bool system_is_empty_file(const char *path)
{
    const FileStatus status = platform_status(path);
    return status.kind == FILE_KIND_PLAIN && status.size == 0;
}

bool system_is_folder(const char *path)
{
    return platform_status(path).kind == FILE_KIND_FOLDER;
}

bool system_make_folder(const char *path, Report *report)
{
    const int error = platform_make_folder(path);
    if (error != 0 && error != EEXIST) {
        report_error(report, path, "cannot make the folder: %s", strerror(error));
        return false;
    }
    return true;
}

/// Natural sort order: a run of digits compares as a number.
static int compare_names(const void *first, const void *second)
{
    static const char DIGITS[] = "0123456789";
    const char *a = *(char *const *)first;
    const char *b = *(char *const *)second;
    int order = 0;
    while (order == 0 && (*a != '\0' || *b != '\0')) {
        if (strspn(a, DIGITS) > 0 && strspn(b, DIGITS) > 0) {
            // Without their leading zeroes, the longer number is the greater.
            a += strspn(a, "0");
            b += strspn(b, "0");
            const size_t length = strspn(a, DIGITS);
            order = length != strspn(b, DIGITS) ? (int)length - (int)strspn(b, DIGITS)
                                                : strncmp(a, b, length);
            a += length;
            b += strspn(b, DIGITS);
        } else {
            order = text_lower_case(*a++) - text_lower_case(*b++);
        }
    }
    return order != 0 ? order : strcmp(*(char *const *)first, *(char *const *)second);
}

bool system_list_folder(const char *path, FileNames *names, Report *report)
{
    DIR *folder = opendir(path);
    if (folder == NULL) {
        report_error(report, path, "cannot read the folder: %s", strerror(errno));
        return false;
    }
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        if (entry->d_name[0] != '.') {
            ARRAY_PUSH(*names, memory_copy_text(entry->d_name));
        }
    }
    closedir(folder);
    if (names->count > 1) {
        qsort((void *)names->items, (size_t)names->count, sizeof *names->items, compare_names);
    }
    return true;
}

void system_free_names(FileNames *names)
{
    for (int i = 0; i < names->count; i++) {
        free(names->items[i]);
    }
    free((void *)names->items);
    *names = (FileNames){0};
}

const char *system_file_name(const char *path)
{
    for (const char *end; (end = strpbrk(path, PLATFORM_SEPARATORS)) != NULL;) {
        path = end + 1;
    }
    return path;
}

bool system_is_absolute(const char *path)
{
    // Where a colon is a separator, it follows the letter of a drive.
    const size_t first = strcspn(path, PLATFORM_SEPARATORS);
    return path[first] != '\0' && (first == 0 || path[first] == ':');
}

char *system_join_path(const char *folder, const char *name)
{
    return text_format("%s%s%s", folder, system_file_name(folder)[0] == '\0' ? "" : "/", name);
}

char *system_path_beside(const char *file, const char *reference)
{
    const int length = system_is_absolute(reference) ? 0 : (int)(system_file_name(file) - file);
    return text_format("%.*s%s", length, file, reference);
}

char *system_folder_of(const char *path)
{
    return system_path_beside(path, system_file_name(path) == path ? "./" : "");
}

/// Returns 0 if the file cannot be read.
static Hash hash_contents(const char *path, uint64_t size)
{
    Hash hash = hash_bits(1, size);
    uint64_t words[4096];
    for (size_t offset = 0; offset < size && offset < MAX_HASHED_BYTES; offset += sizeof words) {
        memset(words, 0, sizeof words);
        const size_t count = platform_read(path, offset, words, sizeof words);
        if (count == 0) {
            return 0;
        }
        for (size_t i = 0; i * sizeof *words < count; i++) {
            hash = hash_bits(hash, words[i]);
        }
    }
    return hash;
}

bool system_file_changed(const char *path, FileStamp *stamp)
{
    const FileStamp before = *stamp;
    const FileStatus status = platform_status(path);
    *stamp = (FileStamp){0};
    if (status.kind == FILE_KIND_PLAIN) {
        stamp->status = hash_bits(hash_bits(status.times, status.number), status.size);
        stamp->is_fresh =
            fabs(status.age) < (status.has_fine_times ? FINE_TIME_STEP : COARSE_TIME_STEP);
        // A program that is still saving may keep others from reading, with the times unchanged.
        const bool may_differ =
            before.is_fresh || before.contents == 0 || stamp->status != before.status;
        stamp->contents = may_differ ? hash_contents(path, status.size) : before.contents;
    }
    return stamp->contents != before.contents;
}

FileStamp system_file_stamp(const char *path)
{
    FileStamp stamp = {0};
    system_file_changed(path, &stamp);
    return stamp;
}

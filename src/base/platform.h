// What system.c needs from an operating system. platform_posix.c and platform_windows.c each hold
// all of it, and the functions at the end of system.h. A build takes one of the two.
//
// Those that return an int give an errno value, which is 0 for success.
#pragma once

#include <stddef.h>

#include "base/hash.h"

typedef enum FileKind {
    FILE_KIND_MISSING,
    FILE_KIND_PLAIN,
    FILE_KIND_FOLDER,
    FILE_KIND_STREAM, ///< A device or a pipe.
} FileKind;

typedef struct FileStatus {
    FileKind kind;
    uint64_t device, number; ///< Together, they tell one file from all others.
    uint64_t size;
    Hash times;
    double age;          ///< Seconds since its last change.
    bool has_fine_times; ///< Its times have fractions of a second.
} FileStatus;

/// Each of these characters ends the name of a folder in a path.
extern const char PLATFORM_SEPARATORS[];

/// Follows links, and never allocates.
FileStatus platform_status(const char *path);

/// Reads up to `size` bytes from `offset` on, and returns how many. It never allocates.
size_t platform_read(const char *path, size_t offset, void *bytes, size_t size);

/// These two stand behind system_write_file and system_can_write_file.
int platform_write(const char *path, const void *bytes, size_t size);
int platform_check_write(const char *path);

/// These two give EEXIST if the new name is taken.
int platform_make_folder(const char *path);
int platform_rename(const char *path, const char *new_path);

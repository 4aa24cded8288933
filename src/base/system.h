// What the C library cannot do alone. system.c holds every call particular to an operating system.
#pragma once

#include "base/report.h"

/// Replaces the file at `path` with `size` bytes. After a failure or a power cut, it holds either
/// all of its old contents or all of the new. A device or a pipe is simply written to.
bool system_write_file(const char *path, const void *bytes, size_t size, Report *report);

/// Whether system_write_file looks set to work, for finding out before there is anything to lose.
bool system_can_write_file(const char *path, Report *report);

/// Whether both paths lead to one existing file.
bool system_is_same_file(const char *path, const char *other);

bool system_file_exists(const char *path);

/// Makes a write to a closed pipe or past a size limit fail, rather than end the program.
void system_survive_failed_writes(void);

/// Whether a person is likely to be watching standard error.
bool system_messages_go_to_terminal(void);

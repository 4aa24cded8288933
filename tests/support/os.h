// What tests need from an operating system, beyond base/system.h. A build takes os_posix.c or
// os_windows.c.
#pragma once

#include <stdint.h>
#include <stdio.h>

/// The path of a device that discards what is written to it.
extern const char OS_NULL_DEVICE[];

/// Runs a program, and returns its exit status, or -1 if it gave none. The words end with NULL,
/// and have no spaces.
int os_run(char *const *words);

/// Unlike SDL_setenv on Windows, it sets what getenv sees.
void os_set_variable(const char *name, const char *value);

/// Opens an empty file, which goes when it is closed.
FILE *os_temporary_file(void);

/// The most memory that the process has held at once.
size_t os_peak_resident_bytes(void);

// Windows has no such things, so there each of these skips the rest of the test.

void os_make_pipe(const char *path);
void os_make_link(const char *target, const char *path);

/// Lets no file grow past `bytes`, as a full disk does. UINT64_MAX lifts the limit.
void os_limit_files(uint64_t bytes);

#include "support/os.h"

#include <process.h>
#include <stdlib.h>

#include "support/test.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <psapi.h>

const char OS_NULL_DEVICE[] = "NUL";

int os_run(char *const *words)
{
    return (int)_spawnv(_P_WAIT, words[0], (const char *const *)words);
}

void os_set_variable(const char *name, const char *value)
{
    assert_int_equal(_putenv_s(name, value), 0);
}

/// The C library's tmpfile wants the root of the drive, which only an administrator may write to.
FILE *os_temporary_file(void)
{
    char folder[MAX_PATH];
    char path[MAX_PATH];
    assert_true(GetTempPathA(sizeof folder, folder) && GetTempFileNameA(folder, "fan", 0, path));
    return fopen(path, "w+bD");
}

size_t os_peak_resident_bytes(void)
{
    PROCESS_MEMORY_COUNTERS counters;
    assert_true(K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters));
    return counters.PeakWorkingSetSize;
}

void os_make_pipe(const char *path)
{
    (void)path;
    skip();
}

void os_make_link(const char *target, const char *path)
{
    (void)target, (void)path;
    skip();
}

void os_limit_files(uint64_t bytes)
{
    (void)bytes;
    skip();
}

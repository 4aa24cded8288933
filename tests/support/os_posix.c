#include "support/os.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/system.h"
#include "support/test.h"

const char OS_NULL_DEVICE[] = "/dev/null";

int os_run(char *const *words)
{
    const pid_t child = fork();
    if (child == 0) {
        execv(words[0], words);
        _exit(127);
    }
    int status = 0;
    return waitpid(child, &status, 0) == child && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

void os_set_variable(const char *name, const char *value)
{
    assert_int_equal(setenv(name, value, 1), 0);
}

FILE *os_temporary_file(void)
{
    return tmpfile();
}

size_t os_peak_resident_bytes(void)
{
    struct rusage usage;
    assert_int_equal(getrusage(RUSAGE_SELF, &usage), 0);
    return (size_t)usage.ru_maxrss * 1024;
}

void os_make_pipe(const char *path)
{
    assert_int_equal(mkfifo(path, 0600), 0);
}

void os_make_link(const char *target, const char *path)
{
    assert_int_equal(symlink(target, path), 0);
}

void os_limit_files(uint64_t bytes)
{
    struct rlimit limit;
    system_start();
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

// Kills processes in the middle of saves. Every file of the game's is written by this one function.
#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/random.h"
#include "base/system.h"
#include "support/scratch.h"
#include "support/test.h"

#define PATH "save.json"

enum {
    BYTES_PER_VERSION = 50000,
    VERSIONS = 4,
    KILLS = 100,
};

/// Each version has its own letter and its own length, so no part or mixture passes for one.
static bool save(int version)
{
    const size_t size = (size_t)(version + 1) * BYTES_PER_VERSION;
    char *bytes = memset(memory_alloc(size, 1), 'a' + version, size);
    Report report = {0};
    system_write_file(PATH, bytes, size, &report);
    free(bytes);
    return report_flush(&report);
}

/// Returns its version.
static int assert_whole(void)
{
    char *text = scratch_read(PATH);
    const int version = text[0] - 'a';
    assert_in_range(version, 0, VERSIONS - 1);
    assert_int_equal(strlen(text), (version + 1) * BYTES_PER_VERSION);
    assert_int_equal(strspn(text, (const char[]){text[0], '\0'}), strlen(text));
    free(text);
    return version;
}

static size_t count_temporary_files(void)
{
    glob_t found = {0};
    const size_t count = glob(".fanlight-*", 0, NULL, &found) == 0 ? found.gl_pathc : 0;
    globfree(&found);
    return count;
}

static pid_t start_child(void)
{
    fflush(NULL);
    const pid_t child = fork();
    assert_true(child >= 0);
    return child;
}

static void assert_was_killed(pid_t child)
{
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status));
    assert_int_equal(WTERMSIG(status), SIGKILL);
}

static void die(int cause)
{
    (void)cause;
    kill(getpid(), SIGKILL);
}

TEST(a_kill_at_any_byte_leaves_the_old_file_and_the_next_save_tidies_up)
{
    assert_true(save(0));
    for (rlim_t kill_number = 0; kill_number < KILLS; kill_number++) {
        const pid_t child = start_child();
        if (child == 0) {
            const rlim_t bytes = kill_number * 2 * BYTES_PER_VERSION / KILLS;
            sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = die}, NULL);
            setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, bytes});
            _exit(save(1));
        }
        assert_was_killed(child);
        assert_int_equal(assert_whole(), 0);
        assert_int_equal(count_temporary_files(), 1);
    }
    assert_true(save(1));
    assert_int_equal(assert_whole(), 1);
    assert_int_equal(count_temporary_files(), 0);
}

/// It ends by itself only if a save fails or the test is gone.
static pid_t start_saving(void)
{
    const pid_t parent = getpid();
    const pid_t child = start_child();
    if (child == 0) {
        for (int i = 0; getppid() == parent && save(i % VERSIONS); i++) {
        }
        _exit(1);
    }
    return child;
}

TEST(two_copies_that_save_at_once_and_are_killed_at_any_moment_leave_a_whole_file)
{
    Random random = {.seed = 1};
    assert_true(save(0));
    for (int round = 0; round < KILLS; round++) {
        const pid_t children[] = {start_saving(), start_saving()};
        for (int i = 0; i < 2; i++) {
            nanosleep(&(struct timespec){.tv_nsec = random_below(&random, 8000000)}, NULL);
            kill(children[i], SIGKILL);
        }
        assert_was_killed(children[0]);
        assert_was_killed(children[1]);
        assert_whole();
    }
    assert_in_range(count_temporary_files(), 0, 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kill_at_any_byte_leaves_the_old_file_and_the_next_save_tidies_up),
        cmocka_unit_test(
            two_copies_that_save_at_once_and_are_killed_at_any_moment_leave_a_whole_file),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}

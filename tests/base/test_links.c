// What a save does to the links and the owner of a file, which only POSIX lets a test set up.
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/system.h"
#include "support/scratch.h"
#include "support/test.h"

enum {
    OWNER = 1234,
    GROUP = 2345,
    COLLEAGUE = 3456,
};

static bool save(const char *path)
{
    Report report = {0};
    const bool can_write = system_can_write_file(path, &report);
    assert_true(system_write_file(path, "new", 3, &report) == can_write);
    report_destroy(&report);
    return can_write;
}

static void assert_holds(const char *path, const char *wanted)
{
    char *text = scratch_read(path);
    assert_string_equal(text, wanted);
    free(text);
}

static bool is_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

TEST(a_chain_of_links_to_no_file_makes_that_file)
{
    assert_false(mkdir("a", 0777) || mkdir("b", 0777));
    assert_false(symlink("../b/second", "a/first") || symlink("map.json", "b/second"));
    assert_true(save("a/first"));
    assert_true(is_link("a/first") && is_link("b/second"));
    assert_holds("b/map.json", "new");
}

TEST(a_link_that_can_lead_to_no_file_is_refused_and_stays)
{
    assert_false(symlink("unplugged/map.json", "away") || symlink("round", "round"));
    assert_false(save("away") || save("round"));
    assert_true(is_link("away") && is_link("round"));
}

static void assert_keeps_owner_when_saved_by(uid_t user)
{
    if (geteuid() != 0) {
        skip(); // Only root can make another user's file.
    }
    scratch_write("map.json", "the old text");
    assert_false(chown("map.json", OWNER, GROUP) || chmod("map.json", 0666) || chmod(".", 0777));
    assert_false(seteuid(user));
    const bool is_saved = save("map.json");
    assert_false(seteuid(0));

    assert_true(is_saved);
    struct stat status;
    assert_int_equal(stat("map.json", &status), 0);
    assert_int_equal(status.st_uid, OWNER);
    assert_int_equal(status.st_gid, GROUP);
    assert_int_equal(status.st_mode & 0777, 0666);
    assert_holds("map.json", "new");
    assert_false(system_file_exists(".fanlight-0.tmp"));
}

TEST(a_file_keeps_its_owner_when_root_saves_it)
{
    assert_keeps_owner_when_saved_by(0);
}

TEST(a_file_keeps_its_owner_when_a_colleague_saves_it)
{
    assert_keeps_owner_when_saved_by(COLLEAGUE);
}

int main(void)
{
    return RUN_TESTS(IN_SCRATCH(a_chain_of_links_to_no_file_makes_that_file),
                     IN_SCRATCH(a_link_that_can_lead_to_no_file_is_refused_and_stays),
                     IN_SCRATCH(a_file_keeps_its_owner_when_root_saves_it),
                     IN_SCRATCH(a_file_keeps_its_owner_when_a_colleague_saves_it));
}

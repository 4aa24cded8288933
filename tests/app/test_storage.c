#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "app/storage.h"
#include "base/scalar.h"
#include "base/system.h"
#include "support/os.h"
#include "support/scratch.h"
#include "support/test.h"

#define FIRST_COURSE ((Course){.rules = 1})

#define FIRST_PACK(storage) storage_records(storage, NULL)

#define SETTINGS "fanlight/settings.json"
#define PROGRESS "fanlight/progress.json"
#define GHOST "fanlight/ghost-a.json"

static int enter(void **fixture)
{
    return scratch_enter(fixture) || !system_make_folder("fanlight", &(Report){0});
}

static Storage open_storage(void)
{
    Storage storage;
    storage_open(&storage);
    assert_string_equal(storage.folder, "./fanlight/");
    FIRST_PACK(&storage);
    return storage;
}

static void assert_notice(Storage *storage, const char *part)
{
    StorageNotice notice;
    assert_true(storage_take_notice(storage, &notice));
    assert_contains(notice.text, part);
}

static void assert_holds(const char *path, const char *wanted)
{
    char *text = scratch_read(path);
    assert_string_equal(text, wanted);
    free(text);
}

/// The ghost is as long as the run.
static bool finish(Storage *storage, const char *room, int ticks)
{
    Ghost ghost = {0};
    while (ghost.poses.count < ticks) {
        ARRAY_PUSH(ghost.poses, (GhostSample){.facing = 1, .visible = true});
    }
    const bool is_best =
        storage_finish(storage, FIRST_PACK(storage), room,
                       (Finish){{ticks, false, .course = FIRST_COURSE}, false}, &ghost);
    ghost_destroy(&ghost);
    return is_best;
}

TEST(the_next_launch_finds_settings_progress_and_the_best_ghost)
{
    Storage storage = open_storage();
    storage.settings.music_volume = 15;
    assert_true(storage_save_settings(&storage));
    assert_true(finish(&storage, "a.json", 30) && finish(&storage, "a.json", 20));
    assert_false(finish(&storage, "a.json", 25));
    assert_int_equal(storage.notice_count, 0);
    storage_close(&storage);

    storage = open_storage();
    assert_int_equal(storage.settings.music_volume, 15);
    assert_int_equal(
        progress_room(&FIRST_PACK(&storage)->progress, "a.json", FIRST_COURSE).best.ticks, 20);
    Ghost ghost = storage_load_ghost(&storage, FIRST_PACK(&storage), "a.json", FIRST_COURSE);
    assert_int_equal(ghost.poses.count, 20);
    ghost_destroy(&ghost);
    assert_int_equal(
        storage_load_ghost(&storage, FIRST_PACK(&storage), "b.json", FIRST_COURSE).poses.count, 0);
    assert_int_equal(storage.notice_count, 0);
    storage_close(&storage);
}

TEST(unknown_rooms_and_the_times_of_a_second_copy_are_kept)
{
    scratch_write(PROGRESS, "{\"rooms\": {\"99-later.json\": {\"best_ticks\": 9, \"deaths\": 4}}}");
    Storage first = open_storage();
    Storage second = open_storage();
    assert_true(finish(&first, "a.json", 20));
    assert_false(finish(&second, "a.json", 30));
    assert_true(finish(&second, "b.json", 40));
    assert_true(storage_save_progress(&first, FIRST_PACK(&first)));
    storage_close(&first);
    storage_close(&second);

    Storage storage = open_storage();
    assert_int_equal(
        progress_room(&FIRST_PACK(&storage)->progress, "a.json", FIRST_COURSE).best.ticks, 20);
    assert_int_equal(
        progress_room(&FIRST_PACK(&storage)->progress, "b.json", FIRST_COURSE).best.ticks, 40);
    assert_int_equal(
        progress_room(&FIRST_PACK(&storage)->progress, "99-later.json", FIRST_COURSE).deaths, 4);
    storage_close(&storage);
}

static int button_of(const Storage *storage, const char *key)
{
    return bindings_find(&storage->settings.bindings, DEVICE_KEYBOARD,
                         bindings_control_named(DEVICE_KEYBOARD, key));
}

/// Puts `key` in a slot of the button that `beside` presses.
static void bind_beside(Storage *storage, const char *beside, int slot, const char *key)
{
    assert_true(bindings_assign(&storage->settings.bindings, DEVICE_KEYBOARD,
                                button_of(storage, beside), slot,
                                bindings_control_named(DEVICE_KEYBOARD, key)));
}

TEST(each_copy_saves_only_the_settings_that_it_changed)
{
    Storage first = open_storage();
    Storage second = open_storage();
    first.settings.music_volume = 10;
    first.settings.effects_volume = 10;
    bind_beside(&first, "q", 1, "1");
    bind_beside(&first, "e", 1, "k");
    assert_true(storage_save_settings(&first));
    second.settings.effects_volume = 20;
    second.settings.shake = false;
    bind_beside(&second, "q", 1, "2");
    bind_beside(&second, "r", 1, "k");
    assert_true(storage_save_settings(&second));
    first.settings.timer = false; // What it saved before is no change any more.
    assert_true(storage_save_settings(&first));
    storage_close(&first);
    storage_close(&second);

    Storage next = open_storage();
    assert_int_equal(next.notice_count, 0);
    assert_int_equal(next.settings.music_volume, 10);
    assert_int_equal(next.settings.effects_volume, 20);
    assert_false(next.settings.shake || next.settings.timer);
    assert_int_equal(button_of(&next, "1"), button_of(&next, "q"));
    assert_int_equal(button_of(&next, "2"), button_of(&next, "q"));
    assert_int_equal(button_of(&next, "k"), button_of(&next, "r"));
    storage_close(&next);
}

TEST(damaged_files_are_set_aside_and_overwrite_nothing)
{
    scratch_write(PROGRESS ".damaged-1", "first");
    scratch_write(PROGRESS, "second");
    Storage storage = open_storage();
    assert_notice(&storage, "set aside as progress.json.damaged-2");
    scratch_write(PROGRESS, "third");
    scratch_write(GHOST, "");
    assert_true(finish(&storage, "a.json", 20));
    assert_notice(&storage, "progress.json.damaged-3");
    assert_notice(&storage, "ghost-a.json.damaged-1");
    assert_holds(PROGRESS ".damaged-1", "first");
    assert_holds(PROGRESS ".damaged-2", "second");
    assert_holds(PROGRESS ".damaged-3", "third");
    assert_true(system_file_exists(PROGRESS) && system_file_exists(GHOST));
    storage_close(&storage);
}

TEST(files_of_a_newer_version_are_left_alone)
{
    const char *const newer = "{\"version\": 99, \"rooms\": 1, \"shake\": \"gentle\"}";
    scratch_write(SETTINGS, newer);
    scratch_write(GHOST, newer);
    Storage storage = open_storage();
    assert_notice(&storage, "settings.json is from a newer Fanlight");
    assert_false(storage_save_settings(&storage));
    assert_true(finish(&storage, "a.json", 30));
    scratch_write(PROGRESS, newer);
    assert_true(finish(&storage, "a.json", 20));
    assert_int_equal(
        progress_room(&FIRST_PACK(&storage)->progress, "a.json", FIRST_COURSE).best.ticks, 20);
    assert_holds(SETTINGS, newer);
    assert_holds(PROGRESS, newer);
    assert_holds(GHOST, newer);
    storage_close(&storage);
}

TEST(a_file_that_cannot_be_read_is_left_alone)
{
    scratch_make_folder(PROGRESS);
    Storage storage = open_storage();
    assert_notice(&storage, "progress.json cannot be read");
    assert_false(storage_save_progress(&storage, FIRST_PACK(&storage)));
    assert_false(system_file_exists(PROGRESS ".damaged-1"));
    storage_close(&storage);
}

static void assert_best(Storage *storage, int ticks)
{
    Ghost ghost = storage_load_ghost(storage, FIRST_PACK(storage), "a.json", FIRST_COURSE);
    assert_int_equal(ghost.poses.count, ticks);
    assert_int_equal(
        progress_room(&FIRST_PACK(storage)->progress, "a.json", FIRST_COURSE).best.ticks, ticks);
    ghost_destroy(&ghost);
}

/// As the next launch finds it.
static void assert_time_without_ghost(int ticks)
{
    Storage storage = open_storage();
    const Records *records = FIRST_PACK(&storage);
    assert_int_equal(progress_room(&records->progress, "a.json", FIRST_COURSE).best.ticks, ticks);
    assert_int_equal(storage_load_ghost(&storage, records, "a.json", FIRST_COURSE).poses.count, 0);
    assert_false(storage_take_notice(&storage, &(StorageNotice){0}));
    storage_close(&storage);
}

TEST(a_full_disk_leaves_the_old_files_whole_until_there_is_room_for_the_new)
{
    const uint64_t limits[] = {40, 400}; // The second has room for the time, but not for its ghost.
    for (int i = 0; i < COUNT_OF(limits); i++) {
        Storage storage = open_storage();
        finish(&storage, "a.json", 900);
        char *old_progress = scratch_read(PROGRESS);
        char *old_ghost = scratch_read(GHOST);

        os_limit_files(limits[i]);
        finish(&storage, "a.json", 850 - 100 * i);
        finish(&storage, "a.json", 800 - 100 * i);
        storage.settings.music_volume = i;
        storage_save_settings(&storage);
        os_limit_files(UINT64_MAX);
        if (i == 0) {
            assert_notice(&storage, "progress.json was not");
            assert_holds(PROGRESS, old_progress);
        } else {
            assert_notice(&storage, "ghost-a.json was not");
            assert_time_without_ghost(800 - 100 * i);
        }
        assert_holds(GHOST, old_ghost);
        assert_false(system_file_exists("fanlight/.fanlight-0.tmp"));
        assert_best(&storage, 800 - 100 * i);
        free(old_progress);
        free(old_ghost);

        storage_flush(&storage);
        storage_close(&storage);
        storage = open_storage();
        assert_best(&storage, 800 - 100 * i);
        assert_int_equal(storage.settings.music_volume, i);
        storage_close(&storage);
    }
}

TEST(a_ghost_that_waits_gives_way_to_a_better_one_from_a_second_copy)
{
    Storage first = open_storage();
    Storage second = open_storage();
    os_limit_files(40);
    finish(&first, "a.json", 30);
    os_limit_files(UINT64_MAX);
    finish(&second, "a.json", 20);
    storage_flush(&first);
    assert_best(&first, 20);
    storage_close(&first);
    storage_close(&second);
}

TEST(a_time_is_not_shown_with_the_better_ghost_of_a_second_copy)
{
    Storage first = open_storage();
    Storage second = open_storage();
    finish(&first, "a.json", 30);
    finish(&second, "a.json", 20);
    assert_int_equal(
        storage_load_ghost(&first, FIRST_PACK(&first), "a.json", FIRST_COURSE).poses.count, 0);
    storage_save_progress(&first, FIRST_PACK(&first));
    assert_best(&first, 20);
    storage_close(&first);
    storage_close(&second);
}

TEST(with_no_folder_the_game_goes_on)
{
    scratch_write("file", "");
    os_set_variable("FANLIGHT_SAVES", "./file");
    Storage storage;
    storage_open(&storage);
    assert_notice(&storage, "nothing will be saved");
    assert_true(finish(&storage, "a.json", 20));
    assert_false(storage_save_settings(&storage) ||
                 storage_save_progress(&storage, FIRST_PACK(&storage)));
    assert_best(&storage, 20);
    storage_close(&storage);
}

TEST(the_folder_that_is_named_is_made_and_holds_the_own_maps)
{
    os_set_variable("FANLIGHT_SAVES", "clé 鍵");
    char *maps = storage_maps_folder();
    assert_string_equal(maps, "clé 鍵/maps/");
    assert_true(system_is_folder(maps));
    SDL_free(maps);

    Storage storage;
    storage_open(&storage);
    assert_true(storage_save_settings(&storage) && system_is_plain_file("clé 鍵/settings.json"));
    storage_close(&storage);
}

#define IN_NEW_FOLDER(test) cmocka_unit_test_setup_teardown(test, enter, scratch_leave)

static void finish_on(Storage *storage, Course course, int ticks, bool is_best)
{
    Ghost ghost = {0};
    while (ghost.poses.count < ticks) {
        ARRAY_PUSH(ghost.poses, (GhostSample){.facing = 1, .visible = true});
    }
    assert_int_equal(storage_finish(storage, FIRST_PACK(storage), "a.json",
                                    (Finish){{ticks, false, .course = course}, false}, &ghost),
                     is_best);
    ghost_destroy(&ghost);
}

static void assert_best_on(Storage *storage, Course course, int ticks, bool is_other_course)
{
    const RoomRecord record = progress_room(&FIRST_PACK(storage)->progress, "a.json", course);
    Ghost ghost = storage_load_ghost(storage, FIRST_PACK(storage), "a.json", record.best.course);
    assert_int_equal(record.best.ticks, ticks);
    assert_int_equal(ghost.poses.count, ticks);
    assert_int_equal(record.is_other_course, is_other_course);
    ghost_destroy(&ghost);
}

TEST(each_layout_and_edition_keeps_its_own_time_and_ghost)
{
    const Course classic = {1, 0xabc};
    const Course modern = {2, 0xabc};
    const Course rebuilt = {2, UINT64_MAX};
    Storage storage = open_storage();
    finish_on(&storage, FIRST_COURSE, 30, true); // As the first release left it.
    assert_best_on(&storage, classic, 30, false);
    assert_best_on(&storage, modern, 30, true);
    finish_on(&storage, classic, 35, false);
    finish_on(&storage, classic, 25, true);
    finish_on(&storage, modern, 50, true);
    assert_best_on(&storage, rebuilt, 50, true);
    finish_on(&storage, rebuilt, 70, true);
    storage_close(&storage);

    storage = open_storage();
    assert_best_on(&storage, FIRST_COURSE, 30, false);
    assert_best_on(&storage, classic, 25, false);
    assert_best_on(&storage, modern, 50, false);
    assert_best_on(&storage, rebuilt, 70, false);
    storage_close(&storage);
}

// These rest on the permissions, users and signals of POSIX.
#ifdef _WIN32
#define POSIX_TESTS
#else
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define POSIX_TESTS                                                                                \
    IN_NEW_FOLDER(a_read_only_folder_gives_notices_and_loses_nothing),                             \
        IN_NEW_FOLDER(after_a_kill_at_any_step_the_best_time_has_its_own_ghost)

enum {
    NOBODY = 65534,
};

TEST(a_read_only_folder_gives_notices_and_loses_nothing)
{
    scratch_write(SETTINGS, "{\"shake\": false}");
    scratch_write(PROGRESS, "{");
    assert_false(chmod(".", 0755) || chmod(SETTINGS, 0644) || chmod(PROGRESS, 0644) ||
                 chmod("fanlight", 0555));
    const uid_t user = geteuid();
    if (user == 0 && seteuid(NOBODY) != 0) { // Permissions do not bind root.
        skip();
    }
    Storage storage = open_storage();
    const bool saved =
        storage_save_settings(&storage) || storage_save_progress(&storage, FIRST_PACK(&storage));
    assert_false(seteuid(user) || chmod("fanlight", 0755));

    assert_false(saved || storage.settings.shake);
    assert_notice(&storage, "progress.json is damaged and cannot be set aside");
    assert_notice(&storage, "settings.json was not saved");
    assert_holds(SETTINGS, "{\"shake\": false}");
    assert_holds(PROGRESS, "{");
    storage_close(&storage);
}

/// How many more times the process passes either side of a rename before it dies, or 0 for ever.
static int steps_to_live; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

static void take_step(void)
{
    if (steps_to_live > 0 && --steps_to_live == 0) {
        raise(SIGKILL);
    }
}

/// Stands in for the C library's. Each write of a file takes effect by a rename.
int rename(const char *old,
           const char *new) // NOLINT(readability-inconsistent-declaration-parameter-name)
{
    take_step();
    const int result = renameat(AT_FDCWD, old, AT_FDCWD, new);
    take_step();
    return result;
}

/// Returns whether the kill came before the end.
static bool finish_and_be_killed(int ticks, int steps)
{
    fflush(NULL);
    const pid_t child = fork();
    if (child == 0) {
        Storage storage = open_storage();
        steps_to_live = steps;
        _exit(!finish(&storage, "a.json", ticks));
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(status == 0 || (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
    return status != 0;
}

/// Returns the best time, which must have its own ghost.
static int launch(void)
{
    Storage storage = open_storage();
    const int ticks =
        progress_room(&FIRST_PACK(&storage)->progress, "a.json", FIRST_COURSE).best.ticks;
    assert_best(&storage, ticks);
    assert_int_equal(storage.notice_count, 0);
    storage_close(&storage);
    return ticks;
}

TEST(after_a_kill_at_any_step_the_best_time_has_its_own_ghost)
{
    int ticks = 900;
    assert_false(finish_and_be_killed(ticks, 0));
    FileNames names = {0};
    assert_true(system_list_folder("fanlight", &names, &(Report){0}));
    assert_int_equal(names.count, 2);
    system_free_names(&names);

    // The second kill meets whatever the first has left.
    int first_step = 1;
    for (bool is_killed = true; is_killed; first_step++) {
        for (int second_step = 1; second_step <= 7; second_step++) {
            is_killed = finish_and_be_killed(--ticks, first_step);
            launch();
            finish_and_be_killed(--ticks, second_step);
            launch();
        }
    }
    assert_in_range(first_step, 5, 8);
    assert_int_equal(launch(), ticks);
}
#endif

int main(void)
{
    return RUN_TESTS(
        IN_NEW_FOLDER(the_next_launch_finds_settings_progress_and_the_best_ghost),
        IN_NEW_FOLDER(unknown_rooms_and_the_times_of_a_second_copy_are_kept),
        IN_NEW_FOLDER(each_copy_saves_only_the_settings_that_it_changed),
        IN_NEW_FOLDER(damaged_files_are_set_aside_and_overwrite_nothing),
        IN_NEW_FOLDER(files_of_a_newer_version_are_left_alone),
        IN_NEW_FOLDER(a_file_that_cannot_be_read_is_left_alone),
        IN_NEW_FOLDER(a_full_disk_leaves_the_old_files_whole_until_there_is_room_for_the_new),
        IN_NEW_FOLDER(a_ghost_that_waits_gives_way_to_a_better_one_from_a_second_copy),
        IN_NEW_FOLDER(a_time_is_not_shown_with_the_better_ghost_of_a_second_copy),
        IN_NEW_FOLDER(with_no_folder_the_game_goes_on),
        IN_NEW_FOLDER(the_folder_that_is_named_is_made_and_holds_the_own_maps),
        IN_NEW_FOLDER(each_layout_and_edition_keeps_its_own_time_and_ghost), POSIX_TESTS);
}

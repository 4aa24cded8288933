#include <stdlib.h>

#include "base/random.h"
#include "base/system.h"
#include "formats/replay_file.h"
#include "support/os.h"
#include "support/scratch.h"
#include "support/test.h"

static Replay random_recording(void)
{
    Random random = {.seed = 3};
    Replay replay = {.has_level_hash = true, .level_hash = random_bits(&random)};
    for (int i = 0; i < 500; i++) {
        const Buttons held = (Buttons)random_below(&random, 1 << BUTTON_COUNT);
        const Input input = {held, i % 2, i % 2 ? random_between(&random, 0, 360) : 0, i % 3 == 0};
        replay_append(&replay, input, 1 + random_below(&random, 4));
    }
    while (replay.checks.count < replay.tick_count) {
        ARRAY_PUSH(replay.checks, (uint16_t)random_bits(&random));
    }
    return replay;
}

TEST(a_recording_reads_back_exactly)
{
    Replay saved = random_recording();
    Replay loaded;
    Report report = {0};
    assert_true(replay_file_save(&saved, "run.json", &report));
    assert_true(replay_file_load(&loaded, "run.json", &report));
    assert_int_equal(report.problems.count, 0);
    assert_true(loaded.has_level_hash && loaded.level_hash == saved.level_hash);
    assert_int_equal(loaded.runs.count, saved.runs.count);
    for (int i = 0; i < saved.runs.count; i++) {
        const ReplayRun a = saved.runs.items[i];
        const ReplayRun b = loaded.runs.items[i];
        assert_true(a.ticks == b.ticks && a.input.held == b.input.held);
        assert_true(a.input.has_aim == b.input.has_aim && a.input.aim == b.input.aim);
        assert_int_equal(a.input.invincible, b.input.invincible);
    }
    assert_int_equal(loaded.checks.count, saved.checks.count);
    assert_memory_equal(loaded.checks.items, saved.checks.items, 2 * saved.checks.count);
    replay_destroy(&saved);
    replay_destroy(&loaded);
}

TEST(typed_buttons_are_saved_clean)
{
    const char text[] = "{\"inputs\": [[3, \" JUMP  Right \"], [1.0, \"\", 0.1]]}";
    Replay replay;
    Report report = {0};
    scratch_write("r", text);
    assert_true(replay_file_load(&replay, "r", &report));
    scratch_write("real.json", "old");
    assert_true(replay_file_save(&replay, "real.json", &report));
    char *saved = scratch_read("real.json");
    assert_contains(saved, "[\n    [3, \"right jump\"],\n    [1, \"\", 0.1]\n  ]\n}\n");
    free(saved);
    replay_destroy(&replay);
}

TEST(a_save_goes_through_a_link)
{
    scratch_write("real.json", "old");
    os_make_link("real.json", "link.json");
    assert_true(replay_file_save(&(Replay){0}, "link.json", &(Report){0}));
    char *saved = scratch_read("real.json");
    assert_contains(saved, "\"inputs\"");
    free(saved);
}

TEST(a_failed_save_keeps_the_old_file)
{
    scratch_write("kept.json", "old");
    Replay replay = random_recording();
    Report report = {0};
    os_limit_files(100);
    const bool saved = replay_file_save(&replay, "kept.json", &report);
    os_limit_files(UINT64_MAX);
    assert_false(saved);
    assert_reports(&report, "kept.json: error: cannot write");
    char *kept = scratch_read("kept.json");
    assert_string_equal(kept, "old");
    assert_false(system_can_write_file("absent/run.json", &report));
    free(kept);
    report_destroy(&report);
    replay_destroy(&replay);
}

static void expect_error(const char *text, const char *message)
{
    Report report = {0};
    scratch_write("r", text);
    assert_false(replay_file_load(&(Replay){0}, "r", &report));
    assert_reports(&report, message);
    report_destroy(&report);
}

TEST(bad_entries_name_their_cause)
{
    expect_error("{}", "\"inputs\" is missing");
    expect_error("{\"inputs\": [[1, \"up jmup\"]]}",
                 "r:1:21: error: unknown button \"jmup\"; the nearest known one is \"jump\"");
    expect_error("{\"inputs\": [[1, \"fire\"]]}", "the nearest known one is \"skill\"");
    expect_error("{\"inputs\": [[1]]}", "an entry is");
    expect_error("{\"inputs\": [[0, \"\"]]}", "ticks must be from 1");
    expect_error("{\"inputs\": [[1, \"\", 1e999]]}", "the aim must be");
    expect_error("{\"inputs\": [[864000, \"\"], [1, \"\"]]}", "limit of 864000 ticks");
    expect_error("{\"inputs\": [[2, \"\"]], \"checks\": [\"00ff\"]}", "cover 1 ticks");
    expect_error("{\"inputs\": [], \"map_hash\": \"12\"}", "16 hexadecimal digits");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recording_reads_back_exactly),
        cmocka_unit_test(typed_buttons_are_saved_clean),
        cmocka_unit_test(a_save_goes_through_a_link),
        cmocka_unit_test(a_failed_save_keeps_the_old_file),
        cmocka_unit_test(bad_entries_name_their_cause),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}

// Which edition a map or a replay is played by.
#include <stdlib.h>

#include "formats/map.h"
#include "formats/map_writer.h"
#include "formats/replay_file.h"
#include "support/scratch.h"
#include "support/test.h"

static int rules_of(const char *map)
{
    scratch_write("map.json", map);
    Report report = {0};
    Level level;
    assert_true(map_load(&level, "map.json", &report));
    assert_int_equal(report.problems.count, 0);
    const int number = level_edition(&level)->number;
    level_destroy(&level);
    return number;
}

TEST(a_map_gets_its_own_rules_or_its_packs_or_the_newest)
{
    assert_int_equal(rules_of("{\"tiles\": [\"@\"]}"), EDITION_NEWEST);
    assert_int_equal(rules_of("{\"tiles\": [\"@\"], \"Rules\": 1}"), 1);
    scratch_write("pack.json", "{}");
    assert_int_equal(rules_of("{\"tiles\": [\"@\"]}"), EDITION_NEWEST);
    scratch_write("pack.json", "{\"rules\": 1}");
    assert_int_equal(rules_of("{\"tiles\": [\"@\"]}"), 1);
    assert_int_equal(rules_of("{\"tiles\": [\"@\"], \"rules\": 2}"), 2);
}

TEST(newer_rules_are_an_error_wherever_they_are_named)
{
    scratch_write("new.json", "{\"tiles\": [\"@\"], \"rules\": 97}");
    scratch_write("plain.json", "{\"tiles\": [\"@\"]}");
    scratch_write("pack.json", "{\"rules\": 98}");
    scratch_write("replay.json", "{\"inputs\": [], \"rules\": 99}");
    Report report = {0};
    assert_false(map_load(&(Level){0}, "new.json", &report));
    assert_false(map_load(&(Level){0}, "plain.json", &report));
    assert_false(replay_file_load(&(Replay){0}, "replay.json", &report));
    assert_reports(&report, "rules 97 need a newer Fanlight");
    assert_reports(&report, "pack.json:1:2: error: rules 98 need a newer Fanlight");
    assert_reports(&report, "rules 99 need a newer Fanlight");
    report_destroy(&report);
}

TEST(a_replay_without_rules_has_the_first_and_is_written_with_them)
{
    scratch_write("replay.json", "{\"inputs\": [[1, \"\"]]}");
    Replay replay;
    assert_true(replay_file_load(&replay, "replay.json", &(Report){0}));
    assert_int_equal(replay_edition(&replay)->number, 1);
    const TextBuffer text = replay_file_text(&replay);
    assert_contains(text.items, "\"rules\": 1,");
    free(text.items);
    replay_destroy(&replay);
}

TEST(an_override_is_kept_even_if_the_newest_rules_have_the_same_value)
{
    Level level = level_create(1, 1);
    level.tiles[0] = TILE_START;
    level.rules = 1;
    level.tuning.gravity = edition_numbered(EDITION_NEWEST)->tuning.gravity;
    const TextBuffer text = map_writer_text(&level);
    assert_contains(text.items, "\"rules\": 1,");
    assert_contains(text.items, "\"tuning\": {\n    \"gravity\": 58\n  }");
    free(text.items);
    level_destroy(&level);
}

int main(void)
{
    return RUN_TESTS(
        IN_SCRATCH(a_map_gets_its_own_rules_or_its_packs_or_the_newest),
        IN_SCRATCH(newer_rules_are_an_error_wherever_they_are_named),
        IN_SCRATCH(a_replay_without_rules_has_the_first_and_is_written_with_them),
        cmocka_unit_test(an_override_is_kept_even_if_the_newest_rules_have_the_same_value));
}

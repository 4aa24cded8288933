// Which files of a folder are a pack's rooms, and what its pack.json may say.
#include <stdlib.h>

#include "base/scalar.h"
#include "formats/map.h"
#include "formats/pack.h"
#include "support/os.h"
#include "support/scratch.h"
#include "support/test.h"

static const char ROOM[] = "{\"tiles\": [\"@.G\"]}";

static void expect_rooms(const char *folder, const char *wanted)
{
    Pack pack;
    Report report = {0};
    assert_true(pack_open(&pack, folder, &report));
    assert_int_equal(report.problems.count, 0);
    TextBuffer files = {0};
    text_append(&files, "%s", "");
    for (int i = 0; i < pack.rooms.count; i++) {
        text_append(&files, "%s%s", i > 0 ? " " : "", pack.rooms.items[i].file);
    }
    assert_string_equal(files.items, wanted);
    free(files.items);
    pack_destroy(&pack);
}

static void expect_refusal(const char *manifest, const char *cause)
{
    scratch_write("cave/pack.json", manifest);
    Pack pack;
    Report report = {0};
    assert_false(pack_open(&pack, "cave", &report));
    assert_reports(&report, cause);
    report_destroy(&report);
    pack_destroy(&pack);
}

TEST(the_rooms_of_a_bare_folder_are_its_maps_as_a_file_manager_sorts_them)
{
    scratch_make_folder("cave/old.json");
    expect_rooms("cave", "");
    const char *const maps[] = {"cave/10.json",  "cave/9.JSON",   "cave/B.tmj",  "cave/a.json",
                                "cave/09b.json", "cave/._a.json", "cave/a.json~"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        scratch_write(maps[i], ROOM);
    }
    scratch_write("cave/damaged.json", "{\"til");
    scratch_write("cave/route.json", "{\"inputs\": []}");
    scratch_write("cave/rock.json", "{\"tilecount\": 4, \"tiles\": []}");
    scratch_write("cave/Pack.JSON", "{}");
    expect_rooms("cave", "9.JSON 09b.json 10.json a.json B.tmj damaged.json");
    expect_rooms("cave/", "9.JSON 09b.json 10.json a.json B.tmj damaged.json");
}

TEST(a_pipe_is_no_room)
{
    scratch_make_folder("cave");
    os_make_pipe("cave/p.json");
    expect_rooms("cave", "");
}

TEST(a_list_gives_the_order_in_any_letter_case_and_keeps_a_missing_room)
{
    scratch_make_folder("cave/more");
    scratch_write("cave/a.json", ROOM);
    scratch_write("cave/unlisted.json", ROOM);
    scratch_write("cave/more/b.json", ROOM);
    scratch_write("cave/PACK.json", "\xef\xbb\xbf{\"Rules\": 1, \"Name\": \"Caves\",\r\n"
                                    "\"rooms\": [\"more/B.json\", \"gone..json\", \"./A.JSON\",\r\n"
                                    "{\"file\": \"w.ldtk\", \"level\": \"One\"},"
                                    "{\"file\": \"w.ldtk\", \"level\": \"Two\"}]}");
    expect_rooms("cave", "more/b.json gone..json a.json w.ldtk w.ldtk");

    Pack pack;
    Level level;
    assert_true(pack_open(&pack, "cave", &(Report){0}));
    assert_string_equal(pack.name, "Caves");
    assert_string_equal(pack_room_options(&pack, &pack.rooms.items[4]).level, "Two");
    const PackRoom *deep = pack.rooms.items;
    assert_true(map_open(&level, deep->path, pack_room_options(&pack, deep), NULL, &(Report){0}));
    assert_int_equal(level_edition(&level)->number, 1);
    level_destroy(&level);
    pack_destroy(&pack);
}

TEST(a_pack_with_no_name_takes_its_folders)
{
    scratch_make_folder("cave");
    scratch_write("cave/pack.json", "{\"name\": \" \"}");
    Pack pack;
    assert_true(pack_open(&pack, "cave/.", &(Report){0}));
    assert_string_equal(pack.name, "cave");
    assert_false(pack.is_named);
    pack_destroy(&pack);
}

TEST(a_pack_names_no_file_outside_its_folder)
{
    scratch_make_folder("cave");
    scratch_make_folder("cave2");
    scratch_write("cave2/a.json", ROOM);
    expect_refusal("{\"rooms\": [\"../cave2/a.json\"]}", "outside the pack");
    expect_refusal("{\"rooms\": [\"x/../../a.json\"]}", "outside the pack");
    expect_refusal("{\"rooms\": [\"/a.json\"]}", "outside the pack");
    expect_refusal("{\"rooms\": [\"C:\\\\a.json\"]}", "outside the pack");
    expect_refusal("{\"font\": \"../a.ttf\"}", "outside the pack");
    expect_refusal("{\"rooms\": [\"..\\\\a.json\"]}", "in place of the backslash");
}

TEST(a_link_leads_to_no_file_outside_the_pack)
{
    scratch_make_folder("cave");
    scratch_make_folder("cave2");
    scratch_write("cave2/a.json", ROOM);
    os_make_link("../cave2", "cave/link");
    expect_refusal("{\"rooms\": [\"link/a.json\"]}", "a link to a file outside");
}

TEST(mistakes_and_limits_are_named)
{
    scratch_make_folder("cave");
    expect_refusal("{\"rooms\": [\"a.json\", \"./a.json\"]}", "\"a.json\" is in the list twice");
    expect_refusal("{\"rooms\": [\"\"]}", "must name a file");
    expect_refusal("{\"rooms\": [{\"level\": \"One\"}]}", "\"file\"");
    expect_refusal("{\"rooms\": \"a.json\"}", "\"rooms\" must be a list");
    expect_refusal("{\"chapters\": [\"a\", \"b\", \"c\", \"d\"]}", "only 3 chapters");
    expect_refusal("{\"version\": 2}", "newer");

    TextBuffer list = {0};
    text_append(&list, "{\"rooms\": [\"first\"");
    for (int i = 0; i <= PACK_MAX_ROOMS; i++) {
        char path[32];
        snprintf(path, sizeof path, "cave/%d.json", i);
        scratch_write(path, ROOM);
        text_append(&list, ", \"%d.json\"", i);
    }
    text_append(&list, "]}");
    expect_refusal(list.items, "limit of 200");
    expect_refusal("{}", "limit of 200");
    free(list.items);
}

static void expect_advice(const char *manifest, int count, const char *part)
{
    scratch_write("cave/pack.json", manifest);
    Pack pack;
    Report report = {0};
    assert_true(pack_open(&pack, "cave", &report));
    pack_advise(&pack, &report);
    assert_int_equal(report.problems.count, count);
    if (count > 0) {
        assert_reports(&report, part);
    }
    report_destroy(&report);
    pack_destroy(&pack);
}

TEST(a_map_that_is_left_out_or_played_twice_gets_a_warning)
{
    scratch_make_folder("cave");
    scratch_write("cave/a.json", ROOM);
    scratch_write("cave/a.tmj", ROOM);
    scratch_write("cave/b.json", ROOM);
    expect_advice("{}", 1, "this and a.tmj are two rooms");
    expect_advice("{\"rooms\": [\"a.json\"]}", 1, "leaves it out");
    expect_advice("{\"rooms\": [\"a.tmj\", \"b.json\"]}", 1, "leaves it out");
    expect_advice("{\"rooms\": [\"a.json\", \"b.json\"]}", 0, "");
}

TEST(the_limit_on_a_text_counts_characters)
{
    scratch_make_folder("cave");
    TextBuffer manifest = {0};
    text_append(&manifest, "{\"ending\": \"");
    for (int i = 0; i < PACK_MAX_TEXT; i++) {
        text_append(&manifest, "ж");
    }
    text_append(&manifest, "\"}");
    expect_advice(manifest.items, 0, "");
    manifest.count -= 2;
    text_append(&manifest, "!\"}");
    expect_refusal(manifest.items, "limit of 160 characters");
    free(manifest.items);
}

int main(void)
{
    return RUN_TESTS(
        IN_SCRATCH(the_rooms_of_a_bare_folder_are_its_maps_as_a_file_manager_sorts_them),
        IN_SCRATCH(a_pipe_is_no_room),
        IN_SCRATCH(a_list_gives_the_order_in_any_letter_case_and_keeps_a_missing_room),
        IN_SCRATCH(a_pack_with_no_name_takes_its_folders),
        IN_SCRATCH(a_pack_names_no_file_outside_its_folder),
        IN_SCRATCH(a_link_leads_to_no_file_outside_the_pack),
        IN_SCRATCH(mistakes_and_limits_are_named),
        IN_SCRATCH(a_map_that_is_left_out_or_played_twice_gets_a_warning),
        IN_SCRATCH(the_limit_on_a_text_counts_characters));
}

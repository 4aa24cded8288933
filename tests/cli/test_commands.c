#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"
#include "base/system.h"
#include "cli/cli.h"
#include "formats/map.h"
#include "formats/replay_file.h"
#include "support/scratch.h"
#include "support/test.h"

/// Runs the words of `line`, with a standard output that is opened in fopen's `mode`.
static Status run_with(const char *line, const char *mode)
{
    char copy[200];
    snprintf(copy, sizeof copy, "%s", line);
    const char *words[16];
    int count = 0;
    for (char *word = strtok(copy, " "); word != NULL; word = strtok(NULL, " ")) {
        words[count++] = word;
    }
    const Diversion out = scratch_divert(stdout, "out", mode);
    const Diversion err = scratch_divert(stderr, "err", "wb");
    const Status status = cli_run(count, words);
    scratch_restore(err);
    scratch_restore(out);
    return status;
}

static void expect_in(const char *file, const char *part)
{
    char *text = scratch_read(file);
    assert_contains(text, part);
    free(text);
}

static void expect(const char *line, Status status, const char *file, const char *part)
{
    assert_int_equal(run_with(line, "wb"), status);
    expect_in(file, part);
}

static int set_up(void **fixture)
{
    const int result = scratch_enter(fixture);
    scratch_write("m.json", "{\"tiles\": [\"@.......\"]}");
    return result;
}

TEST(help_and_version_go_to_standard_output)
{
    expect("--help", STATUS_DONE, "out", "fanlight replay MAP REPLAY [--trace]");
    expect("inspect -h", STATUS_DONE, "out", "[--set X,Y,GLYPH]...");
    expect("--version", STATUS_DONE, "out", "fanlight 1.");
    assert_int_equal(run_with("--version", "rb"), STATUS_FAILED);
    expect_in("err", "cannot write to standard output");
}

TEST(wrong_usage_is_status_2_with_the_cause)
{
    static const char *const cases[][2] = {
        {"chekc m.json", "nearest known one is \"check\""},
        {"check", "too few"},
        {"inspect m.json extra", "too many: extra"},
        {"replay a b --trac", "nearest known one is \"--trace\""},
        {"replay a b --colour", "unknown option --colour\n"},
        {"solve m.json --output=r", "known one is \"-o\""},
        {"replay a b --trace=1", "takes no value"},
        {"replay a b --trace --trace", "twice"},
        {"inspect m.json --set", "needs X,Y,GLYPH"},
        {"inspect m.json --set 0,0,~", "a glyph"},
        {"inspect m.json --set 0.5,0,#", "whole numbers"},
        {"inspect m.json --set 8,0,#", "outside the map"},
        {"--level One", "--level needs a MAP"},
        {"screenshot m.json -o s --replay r --tick -1", "--tick needs a whole number from 0 to"},
        {"screenshot m.json -o s --size 8193X2", "each from 1 to 8192"},
        {"solve m.json --after r --slack 61", "--slack needs a whole number from 1 to 60"},
        {"solve m.json --without mirror", "the nearest known one is \"mirrors\""},
        {"solve m.json --without fire", "the nearest known one is \"skill\""},
        {"inspect m.json --fan 1,1,0,90", "five numbers"},
        {"inspect m.json --fan 1,1,nan,90,5", "five numbers"},
        {"inspect m.json --fan 1,1,0,361,5", "0 to 360"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        expect(cases[i][0], STATUS_USAGE, "err", cases[i][1]);
    }
}

TEST(check_goes_through_every_map)
{
    scratch_write("short.json", "{\"tiles\": [\"@.\", \"#\"]}");
    expect("check m.json short.json", STATUS_DONE, "err", "warning: row 2");
    expect("check absent.json short.json", STATUS_FAILED, "err", "absent.json: error: cannot read");
    expect_in("err", "warning: row 2");
    scratch_write("sealed.json", "{\"tiles\": [\"@#G\"]}");
    expect("check sealed.json", STATUS_DONE, "err", "sealed.json: warning: row 1, column 3");
}

TEST(inspect_applies_changes_before_fans)
{
    expect("inspect m.json --fan=1,0.5,0,360,100 --set 4,0,# --set 6,0,A", STATUS_DONE, "out",
           "\"@...#.a.\"");
    expect_in("out", "{\"from\": [6, 1], \"to\": [7, 0.5], \"side\": \"slope\", \"area\": 1}");
    expect_in("out", "{\"from\": [0, 1], \"to\": [4, 1], \"side\": \"up\", \"area\": null}");
    expect_in("out", "\"edge\": [4, 1, 4, 0]");
    expect_in("out", "{\"area\": 4, ");
}

TEST(inspect_gives_reflections_or_names_their_limit)
{
    expect("inspect m.json --set 4,0,m --fan 3,0.5,0,2,2", STATUS_DONE, "out",
           "{\"bounces\": 1, \"origin\": [5, 0.5], \"mirror\": [4, 0.517");

    TextBuffer map = {0};
    text_append(&map, "{\"tiles\": [\"@\"");
    for (int y = 0; y < 200; y++) {
        text_append(&map, ", \"");
        for (int x = 0; x < 200; x++) {
            text_append(&map, "%c", x % 9 == 0 && y % 11 == 0 ? "m1234"[(x + y) % 5] : '.');
        }
        text_append(&map, "\"");
    }
    text_append(&map, "]}");
    scratch_write("hall.json", map.items);
    free(map.items);
    expect("inspect hall.json --fan 104.3,104.6,0,360,9999", STATUS_FAILED, "err",
           "more than 8192 beams");
}

TEST(replay_reports_the_first_tick_that_differs)
{
    Level level;
    Report report = {0};
    assert_true(map_load(&level, "m.json", &report));
    Game *game = game_create(&level, level_edition(&level));
    Replay replay = replay_begin(game);
    for (int tick = 1; tick <= 20; tick++) {
        replay_record(&replay, game, (Input){.held = tick >= 8 ? BUTTON_RIGHT : 0});
    }
    assert_true(replay_file_save(&replay, "r.json", &report));
    expect("replay m.json r.json --trace", STATUS_DONE, "out",
           "\"aim\": 0, \"spread\": 60}\n{\"ticks\": 20, \"outcome\": \"playing\", \"deaths\": 0");

    scratch_write("slow.json", "{\"tiles\": [\"@.......\"], \"tuning\": {\"run_speed\": 1}}");
    expect("replay slow.json r.json", STATUS_FAILED, "err",
           "at tick 8: it was made on another map");
    scratch_write("far.json", "{\"tiles\": [\"@......#\"]}");
    expect("replay far.json r.json", STATUS_FAILED, "err", "another map");

    replay.checks.items[11] ^= 1;
    assert_true(replay_file_save(&replay, "r.json", &report));
    expect("replay m.json r.json", STATUS_FAILED, "err",
           "at tick 12: its inputs or its rules were edited");
    replay_destroy(&replay);
    game_destroy(game);
    level_destroy(&level);
}

static const char LDTK_PROJECT[] =
    "{\"levels\": [{\"identifier\": \"One\", \"pxWid\": 24, \"pxHei\": 8, \"layerInstances\": ["
    "{\"__identifier\": \"A\", \"__type\": \"IntGrid\", \"__gridSize\": 8, \"__cWid\": 3,"
    " \"__cHei\": 1, \"intGridCsv\": [0, 0, 1]}]}]}";

TEST(every_command_that_takes_a_map_passes_its_options_on)
{
    static const char *const lines[] = {
        "p.ldtk",       "check p.ldtk",      "inspect p.ldtk",         "replay p.ldtk r",
        "solve p.ldtk", "timedemo p.ldtk r", "screenshot p.ldtk -o s", "import p.ldtk -o n",
    };
    scratch_write("p.ldtk", LDTK_PROJECT);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        char line[100];
        snprintf(line, sizeof line, "%s --solid B", lines[i]);
        expect(line, STATUS_FAILED, "err", "--solid takes one of \"A\"");
        snprintf(line, sizeof line, "%s --level=Two", lines[i]);
        expect(line, STATUS_FAILED, "err", "--level takes one of \"One\"");
    }
    expect("check m.json --solid A", STATUS_DONE, "err", "--solid and --level are ignored");
}

TEST(import_overwrites_only_our_own_maps)
{
    scratch_write("p.ldtk", LDTK_PROJECT);
    expect("import p.ldtk -o new.json", STATUS_DONE, "new.json", "\"@.#\"");
    expect("import p.ldtk -o new.json", STATUS_DONE, "err", "3 by 1 tiles; rock 1");
    expect("import p.ldtk -o ./p.ldtk", STATUS_FAILED, "p.ldtk", LDTK_PROJECT);
    static const char *const others[] = {"{\"layers\": [", "<tileset/>", "{\"tilecount\": 1}"};
    for (int i = 0; i < COUNT_OF(others); i++) {
        scratch_write("other.json", others[i]);
        expect("import p.ldtk -o other.json", STATUS_FAILED, "other.json", others[i]);
    }
    expect("import m.json -o new.json", STATUS_FAILED, "err", "already a Fanlight map");
}

TEST(no_command_overwrites_a_file_of_another_editor)
{
    static const char *const lines[] = {"solve m.json -o", "screenshot m.json -o",
                                        "m.json --record"};
    scratch_write("p.ldtk", LDTK_PROJECT);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        char line[100];
        snprintf(line, sizeof line, "%s p.ldtk", lines[i]);
        expect(line, STATUS_FAILED, "err", "would overwrite a Tiled or LDtk file");
        expect_in("p.ldtk", LDTK_PROJECT);
    }
}

TEST(an_ending_that_names_another_format_is_refused)
{
    static const char *const cases[][2] = {
        {"screenshot m.json -o", "s.JPG"}, {"screenshot m.json -o", "s.png.json"},
        {"screenshot m.json -o", "s.txt"}, {"solve m.json -o", "s.Png"},
        {"import p.ldtk -o", "s.tmx"},     {"m.json --record", "s.gif"},
    };
    scratch_write("p.ldtk", LDTK_PROJECT);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char line[100];
        snprintf(line, sizeof line, "%s %s", cases[i][0], cases[i][1]);
        expect(line, STATUS_FAILED, "err", "names a format that this command does not write");
        assert_false(system_file_exists(cases[i][1]));
    }
    expect("import p.ldtk -o s.png.JSON", STATUS_DONE, "s.png.JSON", "tiles");
    expect("import p.ldtk -o s.room", STATUS_DONE, "s.room", "tiles");
}

TEST(a_route_through_a_changed_room_is_no_replay_of_the_real_one)
{
    // The pod bursts at once, and kills whoever has left the shadow of the wall.
    scratch_write("pod.json", "{\"tiles\": [\"..........G\", \"@#.........\"], \"entities\": ["
                              "{\"type\": \"pod\", \"x\": 9, \"y\": 1, \"radius\": 16},"
                              "{\"type\": \"beacon\", \"x\": 8, \"y\": 1, \"aim\": 0}]}");
    expect("solve pod.json --without Pods --without dash -o changed.json", STATUS_DONE, "err",
           "wins only in the room as --without changed it");
    expect("replay pod.json changed.json", STATUS_FAILED, "err", "made on another map");
    expect("solve pod.json --without pods --after changed.json --tick 9", STATUS_DONE, "out",
           "inputs");
    expect("solve pod.json --without falls -o real.json", STATUS_DONE, "err", "Found a route");
    expect("replay pod.json real.json", STATUS_DONE, "out", "\"won\", \"deaths\": 0");
}

TEST(no_control_character_of_an_argument_is_printed)
{
    static const char *const lines[] = {
        "a\x1b\xc2\x9b\x9bz",
        "check a\x1b\xc2\x9b\x9bz",
        "check -a\x1b\xc2\x9b\x9bz",
        "inspect m.json --set a\x1b\xc2\x9b\x9bz",
        "solve m.json --without a\x1b\xc2\x9b\x9bz",
    };
    for (int i = 0; i < COUNT_OF(lines); i++) {
        assert_int_not_equal(run_with(lines[i], "wb"), STATUS_DONE);
        expect_in("err", "a  ?z");
    }
}

TEST(check_goes_through_a_pack_and_names_the_glyphs_that_its_font_lacks)
{
    scratch_make_folder("cave");
    expect("check cave", STATUS_FAILED, "err", "there is no map in this folder");
    scratch_write("cave/1.json", "{\"name\": \"가é가\", \"tiles\": [\"@.G\"]}");
    expect("check cave", STATUS_DONE, "err", "question marks for 가 (U+AC00); to draw them");
    expect("check cave/1.json", STATUS_DONE, "err", "U+AC00");
    scratch_write("cave/0.json", "{\"tiles\": [\"..G\"]}");
    expect("check cave/", STATUS_FAILED, "err", "cave/0.json");
    expect_in("err", "U+AC00");
    assert_false(remove("cave/0.json"));
    scratch_write("cave/font.ttf", "not a font");
    scratch_write("cave/pack.json", "{\"font\": \"font.ttf\"}");
    expect("check cave", STATUS_FAILED, "err", "no TrueType or OpenType font");
}

TEST(check_warns_of_what_would_spoil_a_pack_in_play_or_in_a_copy)
{
    scratch_make_folder("sent/deep");
    scratch_write("far.tsx", "<tileset name=\"far\" tilewidth=\"8\" tileheight=\"8\"/>");
    scratch_write("sent/a.tmx",
                  "<map orientation=\"orthogonal\" width=\"2\" height=\"1\" tilewidth=\"8\" "
                  "tileheight=\"8\"><tileset firstgid=\"1\" source=\"../far.tsx\"/><layer "
                  "name=\"solid\" width=\"2\" height=\"1\"><data encoding=\"csv\">0,1</data>"
                  "</layer></map>");
    scratch_write("sent/deep/b.json", "{\"name\": \"a\\tb\", \"tiles\": [\"@.G\"]}");
    scratch_write("sent/pack.json", "{\"rules\": 1, \"rooms\": [\"a.tmx\", \"deep/b.json\"]}");
    expect("check sent", STATUS_DONE, "err", "far.tsx, which is outside the pack's folder");
    expect_in("err", "a.tmx: warning: this room has no goal");
    expect_in("err", "give it its own \"rules\": 1");
    expect_in("err", "no font draws a control character");
    scratch_write("sent/pack.json", "{\"name\": 7}");
    expect("check sent", STATUS_FAILED, "err", "this room has no goal");
    expect("edit sent/new.tmx", STATUS_FAILED, "err", "must end in .json");
}

#define EMBER_ROOM(keys)                                                                           \
    "{" keys "\"tiles\": [\"@.G\"], \"entities\": [{\"type\": \"ember\", \"x\": 1, \"y\": 0}]}"

TEST(check_warns_of_an_extra_room_that_too_few_embers_lead_to)
{
    scratch_make_folder("locks");
    scratch_write("locks/2.json", EMBER_ROOM("\"embers_to_open\": 1, "));
    expect("locks", STATUS_FAILED, "err", "so none is open");
    scratch_write("locks/1.json", EMBER_ROOM(""));
    scratch_write("locks/3.json", EMBER_ROOM("\"embers_to_open\": 2, "));
    scratch_write("locks/4.json", EMBER_ROOM("\"embers_to_open\": 4, "));
    expect("check locks", STATUS_DONE, "err", "4.json: warning: this room never opens");
    expect_in("err", "is 4, and the rooms that do open give 3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_and_version_go_to_standard_output),
        cmocka_unit_test(wrong_usage_is_status_2_with_the_cause),
        cmocka_unit_test(check_goes_through_every_map),
        cmocka_unit_test(check_goes_through_a_pack_and_names_the_glyphs_that_its_font_lacks),
        cmocka_unit_test(check_warns_of_an_extra_room_that_too_few_embers_lead_to),
        cmocka_unit_test(check_warns_of_what_would_spoil_a_pack_in_play_or_in_a_copy),
        cmocka_unit_test(every_command_that_takes_a_map_passes_its_options_on),
        cmocka_unit_test(import_overwrites_only_our_own_maps),
        cmocka_unit_test(no_command_overwrites_a_file_of_another_editor),
        cmocka_unit_test(an_ending_that_names_another_format_is_refused),
        cmocka_unit_test(a_route_through_a_changed_room_is_no_replay_of_the_real_one),
        cmocka_unit_test(no_control_character_of_an_argument_is_printed),
        cmocka_unit_test(inspect_applies_changes_before_fans),
        cmocka_unit_test(inspect_gives_reflections_or_names_their_limit),
        cmocka_unit_test(replay_reports_the_first_tick_that_differs),
    };
    return cmocka_run_group_tests(tests, set_up, scratch_leave);
}

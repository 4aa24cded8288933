#include <stdlib.h>
#include <string.h>

#include "formats/map.h"
#include "game/entity.h"
#include "support/os.h"
#include "support/scratch.h"
#include "support/test.h"

// The files are written with ' for ".
#define DEFINITIONS                                                                                \
    "'defs': {'layers': [{'identifier': 'Walls', 'intGridValues': ["                               \
    "{'value': 4, 'identifier': 'Lava'}, {'value': 1, 'identifier': null},"                        \
    "{'value': 3, 'identifier': 'one_way'}, {'value': 2, 'identifier': 'ladder'}]}]}"

#define ROOM                                                                                       \
    "{'identifier': 'Room', 'pxWid': 64, 'pxHei': 32,"                                             \
    " 'fieldInstances': [{'__identifier': 'chapter', '__value': 3}], 'layerInstances': ["          \
    "{'__identifier': 'Things', '__type': 'Entities', '__gridSize': 4, '__pxTotalOffsetX': 16,"    \
    " 'entityInstances': ["                                                                        \
    "{'__identifier': 'Player', 'px': [8, 16], '__pivot': [0.5, 1], 'width': 8, 'height': 12},"    \
    "{'__identifier': 'Sentry', 'px': [16, 0], '__pivot': [0, 0], 'width': 40, 'height': 16,"      \
    " 'fieldInstances': [{'__identifier': 'aim', '__value': 90},"                                  \
    " {'__identifier': 'range', '__value': null}]}]},"                                             \
    "{'__identifier': 'Walls', '__type': 'IntGrid', '__gridSize': 16, '__cWid': 4, '__cHei': 2,"   \
    " 'intGridCsv': [2, 0, 0, 0, 1, 3, 4, 9999]},"                                                 \
    "{'__identifier': 'Solid', '__type': 'Tiles', '__gridSize': 16, '__cWid': 4, '__cHei': 2,"     \
    " 'gridTiles': [{'px': [48, 16]}]}]}"

#define ROOM_GLYPHS ".@../#-^#/"

#define TWO_GRIDS                                                                                  \
    "{'identifier': 'Room', 'pxWid': 32, 'pxHei': 16, 'layerInstances': ["                         \
    "{'__identifier': 'Walls', '__type': 'IntGrid', '__gridSize': 8, '__cWid': 4, '__cHei': 2,"    \
    " 'intGridCsv': [0, 0, 0, 0, 1, 0, 0, 3]},"                                                    \
    "{'__identifier': 'Walls_2', '__type': 'IntGrid', '__gridSize': 16, '__cWid': 2, '__cHei': 1," \
    " 'intGridCsv': [0, 1]}]}"

static const char WORLDS[] = "{" DEFINITIONS ", 'levels': [], 'worlds': ["
                             "{'identifier': 'Up', 'levels': [" ROOM "]},"
                             "{'identifier': 'Down', 'levels': [" TWO_GRIDS "]}]}";

static char *with_quotes(const char *text)
{
    char *copy = strdup(text);
    for (char *at = strchr(copy, '\''); at != NULL; at = strchr(at, '\'')) {
        *at = '"';
    }
    return copy;
}

static void save(const char *path, const char *text)
{
    char *json = with_quotes(text);
    scratch_write(path, json);
    free(json);
}

/// `glyphs` has a slash after each row, and is empty for a refusal.
static void expect(const char *path, MapOptions options, const char *glyphs, const char *message)
{
    Level level = {0};
    Report report = {0};
    assert_int_equal(map_open(&level, path, options, NULL, &report), glyphs[0] != '\0');
    assert_reports(&report, message);
    assert_int_equal((level.width + 1) * level.height, strlen(glyphs));
    for (int i = 0; i < level.width * level.height; i++) {
        assert_int_equal(TILES[level.tiles[i]].glyph, glyphs[i + i / level.width]);
    }
    level_destroy(&level);
    report_destroy(&report);
}

TEST(a_level_gives_its_values_entities_and_fields)
{
    save("p.json", "{" DEFINITIONS ", 'levels': [" ROOM "]}");
    expect("p.json", (MapOptions){0}, ROOM_GLYPHS, "left open 1 cell of \"Walls\": \"ladder\"");
    expect("p.json", (MapOptions){.solid = "Solid"}, ".@../...#/", "rock 1");
    Level level;
    Report report = {0};
    assert_true(map_load(&level, "p.json", &report));
    assert_int_equal(report.counts[SEVERITY_WARNING], 0);
    assert_string_equal(level.name, "Room");
    assert_int_equal(level.chapter, 3);
    assert_int_equal(level.entities.count, 1);
    assert_true(cell_equals(level.entities.items[0].cell, (Cell){3, 0}));
    assert_near(level.entities.items[0].settings[0], 90, 0);
    level_destroy(&level);
    report_destroy(&report);
}

TEST(a_level_is_picked_from_any_world)
{
    save("p.ldtk", WORLDS);
    expect("p.ldtk", (MapOptions){0}, ROOM_GLYPHS, "left out 1 other, which --level can pick");
    expect("p.ldtk", (MapOptions){.level = "down/room"}, "@.##/#.#-/", "is \"Down/Room\"");
    expect("p.ldtk", (MapOptions){.level = "Hall"}, "", "one of \"Up/Room\", \"Down/Room\"");
}

TEST(a_level_may_be_in_its_own_file)
{
    scratch_make_folder("in/p");
    save("in/p.ldtk", "{" DEFINITIONS ", 'levels': [{'identifier': 'Room', 'layerInstances': null,"
                      " 'externalRelPath': 'p/Room.ldtkl'}]}");
    Level level;
    Report report = {0};
    MapOrigin origin = {0};
    assert_false(map_open(&level, "in/p.ldtk", (MapOptions){0}, &origin, &report));
    assert_reports(&report, "in/p/Room.ldtkl: error: cannot read");
    assert_true(origin.is_foreign);
    assert_int_equal(origin.files.count, 2);
    assert_string_equal(origin.files.items[1], "in/p/Room.ldtkl");
    map_origin_destroy(&origin);
    report_destroy(&report);

    scratch_make_folder("in/p/Room.ldtkl");
    expect("in/p.ldtk", (MapOptions){0}, "", "not a plain file");
    scratch_remove("in/p/Room.ldtkl");

    save("in/p/Room.ldtkl", ROOM);
    expect("in/p.ldtk", (MapOptions){0}, ROOM_GLYPHS, "ladder");
    expect("in/p/Room.ldtkl", (MapOptions){0}, ROOM_GLYPHS, "ladder");
    save("Room.ldtkl", ROOM);
    expect("Room.ldtkl", (MapOptions){0}, "#@../####/", "every IntGrid value is rock");
}

TEST(a_pipe_is_not_read_for_a_level)
{
    os_make_pipe("pipe");
    save("p.ldtk", "{'levels': [{'identifier': 'Room', 'externalRelPath': 'pipe'}]}");
    expect("p.ldtk", (MapOptions){0}, "", "not a plain file");
}

TEST(damage_is_named)
{
    static const char *const cases[][3] = {
        {"[2, 0, 0, 0, 1", "[2,    0, 0, 1", "the layer is 4 by 2, but has 7 cells"},
        {"9999", "-0.5", "a cell must be from 0"},
        {"'__gridSize': 16", "'__gridSize':  0", "__gridSize must be from 1"},
        {"'__cWid': 4, '__cHei': 2", "'__cWid':5000,'__cHei':2", "the limit is 4096"},
        {"[8, 16]", "[8    ]", "px must hold two numbers"},
        {"intGridCsv", "intGridOld", "\"intGridCsv\" is missing"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *text = strdup(WORLDS);
        memcpy(strstr(text, cases[i][0]), cases[i][1], strlen(cases[i][0]));
        save("p.ldtk", text);
        expect("p.ldtk", (MapOptions){0}, "", cases[i][2]);
        free(text);
    }
}

TEST(fields_that_take_too_long_meet_the_limit)
{
    TextBuffer text = {0};
    text_append(
        &text,
        "{'levels': [{'identifier': 'A', 'pxWid': 8, 'pxHei': 8, 'layerInstances': ["
        "{'__type': 'Tiles', '__gridSize': 8, '__cWid': 1, '__cHei': 1}], 'fieldInstances': [");
    for (int i = 0; i < 3000; i++) {
        text_append(&text, "{'__identifier': '%-100d', '__value': 1},", i);
    }
    text_append(&text, "{}]}]}");
    save("p.ldtk", text.items);
    expect("p.ldtk", (MapOptions){0}, "", "more steps than the limit");
    free(text.items);
}

TEST(a_layer_of_many_keys_and_many_entities_meets_the_limit)
{
    TextBuffer text = {0};
    text_append(&text,
                "{'levels': [{'identifier': 'A', 'pxWid': 16, 'pxHei': 8, 'layerInstances': ["
                "{'__type': 'Tiles', '__gridSize': 8, '__cWid': 2, '__cHei': 1}, {");
    for (int i = 0; i < 3000; i++) {
        text_append(&text, "'%d': 0,", i);
    }
    text_append(&text, "'__type': 'Entities', '__gridSize': 8, 'entityInstances': [");
    for (int i = 0; i < 3000; i++) {
        text_append(&text, "%s{'px': [0, 0]}", i > 0 ? "," : "");
    }
    text_append(&text, "]}]}]}");
    save("p.ldtk", text.items);
    expect("p.ldtk", (MapOptions){0}, "", "more steps than the limit");
    free(text.items);
}

/// Returns the size of the JSON value at `text`, whose strings hold no punctuation.
static int value_size(const char *text)
{
    int size = 0;
    for (int depth = 0; depth > 0 || strchr(",]}", text[size]) == NULL; size++) {
        depth += (strchr("[{", text[size]) != NULL) - (strchr("]}", text[size]) != NULL);
    }
    return size;
}

TEST(any_wrong_value_gives_a_playable_level_or_an_error)
{
    static const char *const wrong[] = {"null", "-1", "1e999", "7", "\"x\"", "[]", "[1]", "{}"};
    char *sound = with_quotes(WORLDS);
    for (int at = 1; sound[at] != '\0'; at++) {
        for (int i = 0; i < 2 * COUNT_OF(wrong) && strchr(":[", sound[at - 1]) != NULL; i++) {
            TextBuffer text = {0};
            text_append(&text, "%.*s%s%s", at, sound, wrong[i / 2],
                        sound + at + value_size(sound + at));
            scratch_write("p.ldtk", text.items);
            Level level = {0};
            Report report = {0};
            const MapOptions options = {.level = i % 2 ? "Down/Room" : NULL};
            if (map_open(&level, "p.ldtk", options, NULL, &report)) {
                assert_non_null(memchr(level.tiles, TILE_START, level.width * level.height));
            } else {
                assert_true(report_error_count(&report) > 0);
            }
            level_destroy(&level);
            report_destroy(&report);
            free(text.items);
        }
    }
    free(sound);
}

TEST(values_named_glass_and_mirror_give_those_tiles)
{
    save("p.json", "{'defs': {'layers': [{'identifier': 'Walls', 'intGridValues': ["
                   "{'value': 3, 'identifier': 'Glass'}, {'value': 4, 'identifier': 'mirror'}]}]},"
                   " 'levels': [" ROOM "]}");
    expect("p.json", (MapOptions){0}, "#@../#=m#/", "glass 1; mirror 1");
}

/// A project with one level of 4 by 3 cells of 8 pixels.
static void save_level(const char *definitions, const char *layers)
{
    TextBuffer text = {0};
    text_append(&text,
                "{'defs': {%s}, 'levels': [{'identifier': 'A', 'pxWid': 32, 'pxHei': 24,"
                " 'layerInstances': [%s]}]}",
                definitions, layers);
    save("p.ldtk", text.items);
    free(text.items);
}

#define GRID "'__gridSize': 8, '__cWid': 4, '__cHei': 3,"
#define FLOOR "'__type': 'IntGrid'," GRID "'intGridCsv': [0,0,0,0, 0,0,0,0, 1,1,1,2]"

TEST(parallax_offsets_and_groups_of_values_count)
{
    save_level("'layers': [{'identifier': 'Walls', 'parallaxFactorX': 0.5}, {'identifier': 'Main',"
               " 'intGridValues': [{'value': 2, 'identifier': 'saw', 'groupUid': 7}],"
               " 'intGridValuesGroups': [{'uid': 7, 'identifier': 'Hazards'}]}]",
               "{'__identifier': 'Walls', " FLOOR "},"
               "{'__identifier': 'Main', '__pxTotalOffsetY': -7, " FLOOR "}");
    expect("p.ldtk", (MapOptions){0}, "@.../###^/..../",
           "1 backdrop layer with parallax: \"Walls\"");
    expect("p.ldtk", (MapOptions){0}, "@.../###^/..../", "off the grid in 4 cells");
}

TEST(a_grid_that_is_no_multiple_of_the_finest_gets_a_warning)
{
    save_level("", "{'__identifier': 'Walls', " FLOOR "},"
                   "{'__identifier': 'Walls_2', '__type': 'IntGrid', '__gridSize': 12,"
                   " '__cWid': 2, '__cHei': 2, 'intGridCsv': [0, 1, 0, 0]}");
    expect("p.ldtk", (MapOptions){0}, ".##./@.../####/", "off the grid in 2 cells");
}

TEST(a_picture_has_its_tilesets_size_and_tags)
{
    save_level("'layers': [{'identifier': 'Art', 'tilePivotY': 1}], 'tilesets': [{'uid': 5,"
               " 'tileGridSize': 16, 'enumTags': [{'enumValueId': 'Spikes', 'tileIds': [3]}]}]",
               "{'__identifier': 'Art', '__type': 'Tiles', '__tilesetDefUid': 5," GRID
               "'gridTiles': [{'px': [0, 16], 't': 0}, {'px': [16, 16], 't': 3}]}");
    expect("p.ldtk", (MapOptions){0}, "@.../##^^/##^^/", "rock 4");
}

TEST(entities_are_spikes_and_doors_of_their_size)
{
    save_level(
        "",
        "{'__identifier': 'Walls', " FLOOR "}, {'__type': 'Entities'," GRID
        "'entityInstances': [{'__identifier': 'Lamp', 'px': [0, 0]},"
        "{'__identifier': 'Spikes', 'px': [16, 16], '__pivot': [0.5, 1], 'width': 16, 'height': 4},"
        "{'__identifier': 'Door', 'px': [24, 0], 'width': 6, 'height': 16}]}");
    expect("p.ldtk", (MapOptions){0}, "..../@^^./####/", "\"door\"");
    Level level;
    Report report = {0};
    assert_true(map_load(&level, "p.ldtk", &report));
    assert_true(cell_equals(level.entities.items[1].cell, (Cell){3, 0}));
    assert_near(level.entities.items[1].settings[DOOR_HEIGHT], 2, 0);
    level_destroy(&level);
    report_destroy(&report);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_gives_its_values_entities_and_fields),
        cmocka_unit_test(a_level_is_picked_from_any_world),
        cmocka_unit_test(a_level_may_be_in_its_own_file),
        cmocka_unit_test(a_pipe_is_not_read_for_a_level),
        cmocka_unit_test(damage_is_named),
        cmocka_unit_test(fields_that_take_too_long_meet_the_limit),
        cmocka_unit_test(a_layer_of_many_keys_and_many_entities_meets_the_limit),
        cmocka_unit_test(values_named_glass_and_mirror_give_those_tiles),
        cmocka_unit_test(parallax_offsets_and_groups_of_values_count),
        cmocka_unit_test(a_grid_that_is_no_multiple_of_the_finest_gets_a_warning),
        cmocka_unit_test(a_picture_has_its_tilesets_size_and_tags),
        cmocka_unit_test(entities_are_spikes_and_doors_of_their_size),
        cmocka_unit_test(any_wrong_value_gives_a_playable_level_or_an_error),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}

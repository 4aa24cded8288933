#include <stdlib.h>
#include <string.h>
#include <uchar.h>

#include "formats/import/import.h"
#include "formats/import/names.h"
#include "formats/map.h"
#include "formats/map_kind.h"
#include "support/scratch.h"
#include "support/test.h"

/// A layer's source is its glyphs, with a slash after each row. S is rock that is marked as solid.
static bool paint(Draft *draft, DraftLayer *layer)
{
    const char *glyphs = layer->source;
    const int width = (int)strcspn(glyphs, "/");
    const Cell *corner = draft->reader;
    DraftCell *cell = draft_add_patch(draft, layer, corner != NULL ? *corner : (Cell){0}, width,
                                      (int)strlen(glyphs) / (width + 1));
    for (; cell != NULL && *glyphs != '\0'; glyphs++) {
        if (*glyphs == 'S') {
            *cell++ = TILE_ROCK | DRAFT_SOLID_TILE;
        } else if (*glyphs != '/') {
            Tile tile = TILE_OPEN;
            assert_true(tile_from_glyph(*glyphs, &tile));
            *cell++ = tile;
        }
    }
    return cell != NULL;
}

typedef struct Trial {
    Draft draft;
    Report report;
    Level level;
} Trial;

static Trial *begin(int width, int height)
{
    Trial *trial = memory_alloc(1, sizeof *trial);
    trial->draft = (Draft){
        .file = "m", .report = &trial->report, .width = width, .height = height, .paint = paint};
    return trial;
}

static Properties *add_layer(Trial *trial, const char *name, const char *glyphs)
{
    DraftLayer *layer = draft_add_layer(&trial->draft, "World", name, DRAFT_TILES);
    layer->source = glyphs;
    return &layer->properties;
}

static Properties *add_object(Trial *trial, const char *name, double x, double y)
{
    return &draft_add_object(&trial->draft, NULL, name, (Box){{x, y}, {x + 1, y + 1}})->properties;
}

/// A refusal gives no glyphs.
static void expect(Trial *trial, const char *glyphs, const char *message)
{
    trial->level = import_choose(&trial->draft) ? import_level(&trial->draft) : (Level){0};
    char found[100] = "";
    char *at = found;
    for (int y = 0; y < trial->level.height; y++, *at++ = '/') {
        for (int x = 0; x < trial->level.width; x++) {
            *at++ = TILES[*level_tile(&trial->level, (Cell){x, y})].glyph;
        }
    }
    assert_string_equal(found, glyphs);
    assert_int_equal(report_error_count(&trial->report), glyphs[0] == '\0');
    assert_reports(&trial->report, message);
}

static void end(Trial *trial)
{
    level_destroy(&trial->level);
    draft_destroy(&trial->draft);
    report_destroy(&trial->report);
    free(trial);
}

TEST(names_are_compared_as_people_write_them)
{
    assert_int_equal(names_terrain("isOneWay"), TILE_ONE_WAY);
    assert_int_equal(names_terrain("OneWayPlatform"), TILE_ONE_WAY);
    assert_int_equal(names_terrain("IS_LETHAL"), TILE_SPIKES);
    assert_int_equal(names_terrain("hardwood"), TILE_ROCK);
    assert_int_equal(names_marker("Check point"), TILE_CHECKPOINT);
    assert_int_equal(names_rank_layer("Background"), 0);
    assert_int_equal(names_rank_layer("BackGround"), 0);
    assert_int_equal(names_rank_layer("Wall_shadows"), 0);
    assert_true(names_rank_layer("CollisionLayer") > names_rank_layer("GROUND"));
    assert_true(names_rank_layer("Ground 2") > names_rank_layer("Wall torches"));
    assert_true(names_rank_layer("caveWalls") > 0);
}

TEST(the_solid_layer_is_chosen_by_the_first_rule_that_fits)
{
    static const struct {
        const char *option, *solid, *name, *glyphs, *result, *message;
    } cases[] = {
        {"first", "true", "Walls", ".S#/", "#@./", "as --solid asks"},
        {"World", "true", "Walls", "..#/", "#@#/", "\"World/First\", \"World/Walls\""},
        {NULL, "true", "Walls", ".S#/", "#@./", "marked as solid"},
        {NULL, "false", "Walls", ".S#/", "@##/", "left out 1 other layer: \"World/First\""},
        {NULL, "false", "Other", ".S#/", "@#./", "only the tiles marked"},
        {NULL, "false", "Walls", ".../", "#@./", "the only tile layer"},
        {NULL, "false", "Other", "..#/", "", "give --solid one of \"World/First\", \"World/Oth"},
        {"Nope", "true", "Walls", "..#/", "", "\"Nope\"; --solid takes one of \"World/First\""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Trial *trial = begin(3, 1);
        trial->draft.options.solid = cases[i].option;
        properties_set(add_layer(trial, "First", "#../"), "Collides", cases[i].solid);
        add_layer(trial, cases[i].name, cases[i].glyphs);
        expect(trial, cases[i].result, cases[i].message);
        end(trial);
    }
}

TEST(an_infinite_map_is_cropped_to_what_is_kept)
{
    Trial *trial = begin(0, 0);
    Cell corner = {-16, -16};
    trial->draft.reader = &corner;
    add_layer(trial, "a", "..../..../.##./");
    add_object(trial, "Spawn", -15, -15);
    add_object(trial, "cloud", 900, 900);
    expect(trial, "@./##/", "cropped to start at the editor's x -15, y -15");
    assert_reports(&trial->report, "left out 1 object that the game does not know: \"cloud\"");
    end(trial);
}

TEST(a_map_past_the_limit_is_refused)
{
    Trial *trial = begin(0, 0);
    add_layer(trial, "a", "#/");
    add_object(trial, "exit", 1e300, 0);
    expect(trial, "", "the limit is 4096");
    assert_null(draft_add_patch(&trial->draft, trial->draft.layers.items, (Cell){0}, 4097, 1));
    end(trial);
}

TEST(an_offset_loses_no_tiles_and_a_full_map_gains_a_row)
{
    Trial *trial = begin(2, 1);
    Cell corner = {1, 0};
    trial->draft.reader = &corner;
    add_layer(trial, "a", "#%/");
    expect(trial, "@#%/", "grown");
    end(trial);

    trial = begin(2, 1);
    add_layer(trial, "a", "##/");
    expect(trial, "@./##/", "an open row is added");
    end(trial);
}

TEST(objects_never_replace_terrain_or_the_start)
{
    Trial *trial = begin(4, 2);
    add_layer(trial, "a", "..../#^##/");
    add_object(trial, "Exit", 0.25, 0);
    add_object(trial, "player", 0, 1);
    add_object(trial, "start", 2, 0);
    add_object(trial, "crystal", 3, 1);
    add_object(trial, "checkpoint", 40, 0);
    expect(trial, "@G.*/#^##/", "the start at x 0, y 1 is not in an open cell (rock), and moves");
    assert_reports(&trial->report, "the start at x 2, y 0 is left out: a map has one start");
    assert_reports(&trial->report, "the checkpoint at x 40, y 0 is left out: it is outside");
    end(trial);
}

TEST(numbers_and_idle_words_in_a_name_do_not_hide_an_object)
{
    static const char *const NAMES[] = {"EnemySpawn", "mainPlayer", "Check point 2",   "level_exit",
                                        "crystal03",  "Exit sign",  "\u51fa\u53e3exit"};
    Trial *trial = begin(8, 1);
    add_layer(trial, "a", ".......#/");
    for (int x = 0; x < COUNT_OF(NAMES); x++) {
        add_object(trial, NAMES[x], x, 0);
    }
    expect(trial, ".@!G*..#/", "left out 3 objects that the game does not know");
    end(trial);

    trial = begin(3, 1);
    add_layer(trial, "a", "..#/");
    add_object(trial, "Spawn 1", 0, 0);
    add_object(trial, "Player", 1, 0);
    expect(trial, ".@#/", "the start at x 0, y 0 is left out");
    end(trial);
}

TEST(of_equally_near_cells_an_object_moves_to_the_highest)
{
    Trial *trial = begin(3, 3);
    add_layer(trial, "Walls", "#.#/.#./#.#/");
    add_object(trial, "player", 1, 1);
    expect(trial, "#@#/.#./#.#/", "moves to x 1, y 0");
    end(trial);
}

TEST(a_loose_name_does_not_overrule_a_class)
{
    static const char *const OBJECTS[][2] = {
        {"Enemy", "Spawn 1"}, {"Chest", "Crystal 2"}, {"", "Player 1"}, {"Marker", "Exit 1"}};
    Trial *trial = begin(5, 1);
    add_layer(trial, "a", "....#/");
    for (int x = 0; x < COUNT_OF(OBJECTS); x++) {
        draft_add_object(&trial->draft, OBJECTS[x][0], OBJECTS[x][1], cell_box((Cell){x, 0}));
    }
    expect(trial, "..@G#/", "left out 2 objects that the game does not know");
    end(trial);
}

TEST(a_way_out_has_many_names)
{
    static const char *const NAMES[] = {
        "Hero",        "Finish", "END",         "exitGate", "LevelCompleteTrigger",
        "end_of_rope", "Window", "Endgame boss"};
    Trial *trial = begin(9, 1);
    add_layer(trial, "a", "........#/");
    for (int x = 0; x < COUNT_OF(NAMES); x++) {
        add_object(trial, NAMES[x], x, 0);
    }
    expect(trial, "@GGGG...#/", "left out 3 objects that the game does not know");
    end(trial);
}

TEST(with_no_goal_the_likely_objects_are_named)
{
    static const char *const CASES[][4] = {
        {"Chest", "toNextCave", "Door",
         "might be \"toNextCave\" at x 2, y 0; \"Door\" at x 3, y 0"},
        {"Coin", "Trophy", "Coin", "might be \"Trophy\" at x 2, y 0\n"},
        {"Coin", "", "Coin", "note: the map has no goal"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Trial *trial = begin(5, 1);
        add_layer(trial, "a", "....#/");
        for (int x = 1; x <= 3; x++) {
            add_object(trial, CASES[i][x - 1], x, 0);
        }
        expect(trial, "@...#/", CASES[i][3]);
        end(trial);
    }
}

TEST(with_no_start_the_player_stands_on_the_longest_floor)
{
    Trial *trial = begin(7, 2);
    add_layer(trial, "a", "......./#^^^--./");
    expect(trial, "....@../#^^^--./", "the start is put at x 4, y 0");
    end(trial);
}

TEST(entities_take_their_properties_or_are_left_out)
{
    Trial *trial = begin(6, 1);
    add_layer(trial, "a", ".....#/");
    Properties *sentry = add_object(trial, "Sentry", 1, 0);
    properties_set(sentry, "AIM", "45.5");
    properties_set(sentry, "colour", "red");
    add_object(trial, "door", 2, 0);
    properties_set(add_object(trial, "lamp", 3, 0), "group", "1.5");
    properties_set(add_object(trial, "sentry", 3, 0), "range", "nan");
    add_object(trial, "hint", 4, 0);
    properties_set(add_object(trial, "hint", 0, 0), "Text", "100%s");
    expect(trial, "@....#/", "the door at x 2, y 0 is left out: it has no lamp");
    assert_reports(&trial->report, "group must be a whole number from 1 to 99, not \"1.5\"");
    assert_reports(&trial->report, "it needs a property named text");
    assert_reports(&trial->report, "\"colour\"");
    assert_int_equal(trial->level.entities.count, 2);
    assert_near(trial->level.entities.items[0].settings[0], 45.5, 0);
    assert_string_equal(trial->level.entities.items[1].text, "100%s");
    end(trial);
}

TEST(the_maps_properties_set_its_name_chapter_and_tuning)
{
    Trial *trial = begin(2, 1);
    add_layer(trial, "a", ".#/");
    properties_set(&trial->draft.properties, "Name", "Deep");
    properties_set(&trial->draft.properties, "chapter", "2");
    properties_set(&trial->draft.properties, "gravityScale", "0.5");
    properties_set(&trial->draft.properties, "run_speed", "-1");
    expect(trial, "@#/", "left out: run_speed must be a number from 1");
    assert_string_equal(trial->level.name, "Deep");
    assert_int_equal(trial->level.chapter, 2);
    assert_near(trial->level.tuning.gravity_scale, 0.5, 0);
    assert_true(isnan(trial->level.tuning.run_speed));
    end(trial);
}

TEST(files_are_told_apart_by_their_contents)
{
    static const struct {
        const char *text;
        MapKind kind;
    } cases[] = {
        {"{\"layers\": 1, \"orientation\": 2, \"tiles\": [\"@\"]}", MAP_OWN},
        {"{\"comment\": {\"levels\": 1}, \"name\": \"layers\"} // note", MAP_OWN},
        {"{\"Tiles\": [\"@\"], \"levels\": 2}", MAP_OWN},
        {"", MAP_OWN},
        {"{\"height\": 2, \"layers\": [{\"data\": [1,", MAP_TILED},
        {"{\"jsonVersion\": \"1.5.3\"}", MAP_LDTK},
        {"{\"tiles\": [], \"tilecount\": 0}", MAP_TILESET},
        {"\xef\xbb\xbf<?xml version=\"1.0\"?>\n<map><tileset/></map>", MAP_TILED},
        {"\xef\xbb\xbf\xef\xbb\xbf<map/>", MAP_TILED},
        {"<!DOCTYPE tileset><!-- for <map> --><tileset/>", MAP_TILESET},
        {"<html><map/></html>", MAP_OWN},
        {"<!-- <map>", MAP_OWN},
        {"{\"__header__\": {}, \"layerInstances\": []}", MAP_LDTK_LEVEL},
        {"{\"maps\": []}", MAP_TILED_WORLD},
        {"{\"folders\": [], \"propertyTypes\": []}", MAP_TILED_PROJECT},
        {"<template><tileset/></template>", MAP_TEMPLATE},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Report report = {0};
        Source source;
        assert_true(source_copy(&source, "m", cases[i].text, strlen(cases[i].text), &report));
        assert_int_equal(map_kind_of(&source), cases[i].kind);
        source_destroy(&source);
    }
    Level level;
    Report report = {0};
    assert_false(map_parse(&level, "m", "<tileset/>", 10, &report));
    assert_reports(&report, "open a map that uses it");
    report_destroy(&report);
}

TEST(a_file_in_utf16_or_utf32_is_known_in_either_byte_order)
{
    // U+2200 has the byte of a quotation mark.
    static const struct {
        const char16_t *text;
        MapKind kind;
    } cases[] = {
        {u"\ufeff<?xml version='1.0'?><map/>", MAP_TILED},
        {u"<tileset/>", MAP_TILESET},
        {u"\ufeff{\"class\": \"\u2200\", \"layers\": []}", MAP_TILED},
        {u"\ufeff\ufeff\r\n<map/>", MAP_TILED},
        {u"{\"jsonVersion\": \"1.5.3\"}", MAP_LDTK},
        {u"\ufeff{\"tiles\": [\"@\"]}", MAP_OWN},
    };
    for (int i = 0; i < 4 * COUNT_OF(cases); i++) {
        const size_t unit = i % 4 < 2 ? 2 : 4;
        const bool is_big_endian = i % 2;
        char bytes[200] = {0};
        size_t size = 0;
        for (const char16_t *at = cases[i / 4].text; *at != 0; at++, size += unit) {
            bytes[size + (is_big_endian ? unit - 1 : 0)] = (char)(*at & 0xff);
            bytes[size + (is_big_endian ? unit - 2 : 1)] = (char)(*at >> 8);
        }
        Report report = {0};
        Source source;
        assert_false(source_copy(&source, "m", bytes, size, &report));
        assert_int_equal(map_kind_of(&source), cases[i / 4].kind);
        source_destroy(&source);
        report_destroy(&report);
    }
}

TEST(a_tiled_map_with_too_many_numbers_is_told_to_use_zlib)
{
    static const char head[] = "{\"layers\": [{\"data\": [";
    const size_t size = sizeof head - 1 + 2 * (size_t)5000001;
    char *text = memory_alloc(size, 1);
    for (size_t i = 0; i < size; i++) {
        text[i] = (char)(i < sizeof head - 1 ? head[i] : "0,"[(i - (sizeof head - 1)) % 2]);
    }
    Level level;
    Report report = {0};
    assert_false(map_parse(&level, "m", text, size, &report));
    assert_reports(&report, "limit of 5 million");
    assert_reports(&report, "zlib");
    report_destroy(&report);
    free(text);
}

int main(void)
{
    return RUN_TESTS(cmocka_unit_test(names_are_compared_as_people_write_them),
                     cmocka_unit_test(the_solid_layer_is_chosen_by_the_first_rule_that_fits),
                     cmocka_unit_test(an_infinite_map_is_cropped_to_what_is_kept),
                     cmocka_unit_test(a_map_past_the_limit_is_refused),
                     cmocka_unit_test(an_offset_loses_no_tiles_and_a_full_map_gains_a_row),
                     cmocka_unit_test(objects_never_replace_terrain_or_the_start),
                     cmocka_unit_test(numbers_and_idle_words_in_a_name_do_not_hide_an_object),
                     cmocka_unit_test(of_equally_near_cells_an_object_moves_to_the_highest),
                     cmocka_unit_test(a_loose_name_does_not_overrule_a_class),
                     cmocka_unit_test(a_way_out_has_many_names),
                     cmocka_unit_test(with_no_goal_the_likely_objects_are_named),
                     cmocka_unit_test(with_no_start_the_player_stands_on_the_longest_floor),
                     cmocka_unit_test(entities_take_their_properties_or_are_left_out),
                     cmocka_unit_test(the_maps_properties_set_its_name_chapter_and_tuning),
                     cmocka_unit_test(a_tiled_map_with_too_many_numbers_is_told_to_use_zlib),
                     cmocka_unit_test(a_file_in_utf16_or_utf32_is_known_in_either_byte_order),
                     cmocka_unit_test(files_are_told_apart_by_their_contents));
}

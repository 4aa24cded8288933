// Tiled's tilesets and templates, in every form, and the ones that ship with the game.
#include <stdlib.h>
#include <string.h>

#include "game/entity.h"
#include "solver/solver.h"
#include "support/os.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/tiled_map.h"

#define KIT "{'firstgid':1,'source':'" SOURCE_DIR "/maps/tiled/fanlight.tsx'}"

/// The top row is open, and the second holds four ids.
static TiledMap open_row(const char *tilesets, const char *ids)
{
    return tiled_map_open(TILED_GRID(4, 2) "'tilesets':[%s],'layers':[{'type':'tilelayer',"
                                           "'data':[0,0,0,0,%s]}]",
                          tilesets, ids);
}

static TiledMap open_linked(const char *text)
{
    tiled_map_write("set", text);
    return open_row("{'firstgid':1,'source':'set'}", "1,2,3,4");
}

TEST(every_form_of_tileset_gives_the_same_tiles)
{
    const char *const forms[] = {
        "{'tiles':[{'id':3,'type':'Hard'},{'id':2,'class':'One_Way'},"
        "{'id':1,'properties':[{'name':'isLethal','type':'bool','value':true}]},"
        "{'id':0,'objectgroup':{'objects':[{'x':16,'y':0,"
        "'polygon':[{'x':0,'y':0},{'x':0,'y':16},{'x':-16,'y':16}]}]}}]}",

        "{'tileproperties':{'1':{'hazard':'true'},'2':{'oneway':true},'0':{'hard':'false'}},"
        "'tiles':{'3':{'type':'hard'},'0':{'objectgroup':{'objects':[{'x':0,'y':16,"
        "'polyline':[{'x':0,'y':0},{'x':16,'y':-16}]}]}}}}",

        "\xef\xbb\xbf<?xml version='1.0'?>\r\n<!DOCTYPE tileset SYSTEM 'map.dtd'>"
        "<tileset tilewidth='16' tileheight='16' tilerendersize='grid'><wangsets><tile id='1' "
        "type='hard'/></wangsets>"
        "<tile id='0'><image width='64' height='32'/><objectgroup><object x='0.5' y='32'>"
        "<polygon points='0,0 62,-31 63,0'/></object></objectgroup></tile>"
        "<tile id='1'><properties><property name='spikes'>true</property></properties></tile>"
        "<tile id='2' class='one-way'/><tile id='3' type='hard'/></tileset>",
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        const TiledMap map = open_linked(forms[i]);
        assert_int_equal(map.origin.files.count, 2);
        assert_string_equal(map.origin.files.items[1], "set");
        assert_rows(map, "..../J^-&");
    }
}

TEST(an_id_belongs_to_the_largest_first_id_not_above_it)
{
    assert_rows(
        open_row("{'firstgid':5,'tiles':[{'id':0,'type':'hard'}]},"
                 "{'firstgid':2,'tiles':[{'id':0,'type':'brittle'},{'id':3,'type':'spikes'}]}",
                 "1,2,3,2147483653"),
        "..../#%#&");
}

static TiledMap open_flips(unsigned id)
{
    TextBuffer ids = {0};
    for (unsigned flips = 0; flips < 8; flips++) {
        text_append(&ids, "%u,", id | flips << 29);
    }
    const TiledMap map = tiled_map_open(
        TILED_GRID(9, 1) "'tilesets':[" KIT "],'layers':[{'type':'tilelayer','data':[%s0]}]",
        ids.items);
    free(ids.items);
    return map;
}

TEST(slopes_follow_their_flips_with_the_diagonal_first)
{
    // Flips count up in the bits diagonal, vertical, horizontal. A shape that the game lacks is
    // rock.
    assert_rows(open_flips(5), "JJ77LLFF.");
    assert_rows(open_flips(6), "L7FJJF7L.");
    assert_rows(open_flips(9), "ax##dy##.");
    assert_rows(open_flips(10), "bw##cz##.");
}

TEST(mirrors_follow_their_flips_and_glass_stays_whole)
{
    const char *const rows[] = {"========.", "mmmmmmmm.", "11332244.",
                                "23411432.", "32144123.", "44223311."};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const TiledMap map = open_flips(28 + (unsigned)i);
        assert_int_equal(map.report.counts[SEVERITY_WARNING], 1); // That it has no start.
        assert_rows(map, rows[i]);
    }
}

TEST(glass_or_a_mirror_of_another_shape_is_whole_and_reported_where_it_is_used)
{
    const char *const tileset =
        "{'firstgid':1,'tiles':["
        "{'id':0,'type':'Mirror'},"
        "{'id':1,'type':'mirror','objectgroup':{'objects':[{'y':8,'width':16,'height':8}]}},"
        "{'id':2,'properties':{'isMirror':true},'objectgroup':{'objects':[{"
        "'polygon':[{'x':0,'y':16},{'x':16,'y':8},{'x':16,'y':16}]}]}},"
        "{'id':3,'type':'glass','objectgroup':{'objects':[{"
        "'polygon':[{'x':0,'y':16},{'x':16,'y':0},{'x':16,'y':16}]}]}}]}";
    const TiledMap used = open_row(tileset, "1,2,3,4");
    assert_reports(
        &used.report,
        "warning: glass or a mirror has a shape that the game lacks in 3 cells, first at x 1, y 1");
    assert_rows(used, "..../mmm=");
    const TiledMap unused = open_row(tileset, "1,1,1,1");
    assert_int_equal(unused.report.counts[SEVERITY_WARNING], 1);
    assert_rows(unused, "..../mmmm");
}

TEST(glass_and_mirror_give_way_to_any_other_name)
{
    assert_rows(open_linked("{'tiles':[{'id':0,'type':'glass','properties':{'breakable':true}},"
                            "{'id':1,'properties':{'mirror':true,'lethal':true}},"
                            "{'id':2,'type':'hard','properties':{'glass':true}},"
                            "{'id':3,'type':'glass','properties':{'mirror':true,'shiny':true}}]}"),
                "..../%^&=");
}

TEST(a_mirror_placed_as_an_object_turns_with_it)
{
    // Each turns about its bottom left corner. The last has been flipped from left to right.
    const char *const map =
        TILED_GRID(6, 2) "'tilesets':[" KIT
                         "],'layers':[{'type':'objectgroup','name':'Solid','objects':["
                         "{'gid':30,'x':0,'y':32,'width':16,'height':16},"
                         "{'gid':30,'x':16,'y':16,'width':16,'height':16,'rotation':90},"
                         "{'gid':30,'x':48,'y':16,'width':16,'height':16,'rotation':180},"
                         "{'gid':30,'x':64,'y':32,'width':16,'height':16,'rotation':-90},"
                         "{'gid':2147483678,'x':64,'y':16,'width':16,'height':16,'rotation':90},"
                         "{'gid':30,'x':80,'y':32,'width':16,'height':32}]}]";
    const TiledMap opened = tiled_map_open("%s", map);
    assert_reports(&opened.report, "lacks in 2 cells, first at x 5, y 0");
    assert_rows(opened, "....../12434m");
}

TEST(shapes_that_are_no_slope_are_rock)
{
    assert_rows(
        open_linked("<tileset>"
                    "<tile id='0'><objectgroup><object y='4' width='16' height='12'/>"
                    "</objectgroup></tile><tile id='1'><objectgroup><object x='8' y='8'>"
                    "<polygon points='0,0 8,0 8,8 0,8'/></object></objectgroup></tile>"
                    "<tile id='2'><objectgroup><object><polygon points='0,16 8,0 16,16'/></object>"
                    "</objectgroup></tile><tile id='3'><objectgroup><object>"
                    "<polygon points='0,4 4,0 16,0 16,16 0,16'/></object></objectgroup></tile>"
                    "</tileset>"),
        "..../####");
}

TEST(a_file_that_is_missing_or_not_plain_is_a_warning_and_is_watched)
{
    scratch_make_folder("folder");
    const TiledMap map =
        open_row("{'firstgid':1,'source':'gone.tsx'},{'firstgid':2,'source':'folder'},"
                 "{'firstgid':3,'source':'.'},"
                 "{'firstgid':4,'tiles':[{'id':0,'type':'hard'}]}",
                 "1,2,3,4");
    assert_reports(&map.report, "warning: the tileset \"gone.tsx\" is missing");
    assert_reports(&map.report, "warning: the tileset \"folder\" is not a plain file");
    assert_string_equal(map.origin.files.items[1], "gone.tsx");
    assert_rows(map, "..../###&");
}

TEST(a_pipe_is_not_read_for_a_tileset)
{
    os_make_pipe("pipe");
    const TiledMap map = open_row("{'firstgid':1,'source':'pipe'}", "1,1,1,1");
    assert_reports(&map.report, "warning: the tileset \"pipe\" is not a plain file");
    assert_rows(map, "..../####");
}

TEST(no_reference_leads_to_another_machine)
{
    const char *const remote[] = {"//host/a.tsx", "\\\\host\\a.tsx", "/\\host/a.tsx",
                                  "\\??\\UNC\\a"};
    MapOrigin origin = {0};
    for (int i = 0; i < COUNT_OF(remote); i++) {
        assert_memory_equal(map_origin_add(&origin, "a.tmx", remote[i]), "./", 2);
    }
    assert_string_equal(map_origin_add(&origin, "maps/a.tmx", "/sets/a.tsx"), "/sets/a.tsx");
    map_origin_destroy(&origin);
}

TEST(a_damaged_tileset_is_an_error_in_that_file)
{
    assert_refused(open_linked("<tileset>\n <tile id='1'>\n</tileset>"), "set:3:3: error: the XML");
    assert_refused(open_linked("<tileset>\n <tile id='x'/></tileset>"), "set:2:2: error: id must");
    assert_refused(open_linked("{'tiles':[}"), "set:1:");
    assert_refused(open_linked("[]"), "must be an object");
    assert_refused(open_linked("<map/>"), "this is a map, not a tileset");
    assert_refused(open_linked("<html/>"), "no map, tileset or template");
    assert_refused(open_linked("<tileset><tile id='0'><objectgroup><object>"
                               "<polygon points='0,0 1'/></object></objectgroup></tile></tileset>"),
                   "pairs of numbers");
    assert_refused(open_linked("<!DOCTYPE t [<!ENTITY a 'aa'>]><tileset name='&a;'/>"), "DOCTYPE");
    TextBuffer deep = {0};
    for (int i = 0; i < 300; i++) {
        text_append(&deep, "<tileset>");
    }
    assert_refused(open_linked(deep.items), "nested deeper");
    free(deep.items);
}

TEST(no_part_of_a_tileset_passes_for_it)
{
    char *text = scratch_read(SOURCE_DIR "/maps/tiled/fanlight.tsx");
    for (int size = (int)strlen(text) - 2; size >= 0; size -= 97) {
        text[size] = '\0';
        assert_refused(open_linked(text), "set");
    }
    free(text);
}

static double setting(const EntitySpec *spec, const char *name)
{
    for (int i = 0; i < spec->type->field_count; i++) {
        if (strcmp(spec->type->fields[i].name, name) == 0) {
            return spec->settings[i];
        }
    }
    return NAN;
}

TEST(an_object_overrides_its_template_which_overrides_its_tile)
{
    scratch_make_folder("kit");
    tiled_map_write("kit/set.tsj", "{'tiles':[{'id':1,'type':'sentry','properties':"
                                   "{'aim':10,'spread':'11','range':12}}]}");
    tiled_map_write("kit/guard.tx", "<template><tileset firstgid='7' source='set.tsj'/>"
                                    "<object gid='8' width='16' height='16'><properties>"
                                    "<property name='spread' value='21'/>"
                                    "<property name='range' value='22'/>"
                                    "</properties></object></template>");
    tiled_map_write("exit.tj", "{'object':{'name':'exit','width':48,'height':16}}");
    const TiledMap map = tiled_map_open(TILED_GRID(
        4,
        2) "'layers':[{'type':'tilelayer','data':[0,0,0,0,1,1,1,1]},"
           "{'type':'objectgroup','objects':[{'template':'exit.tj','x':16,'y':0},"
           "{'template':'kit/guard.tx','x':48,'y':16,'properties':[{'name':'range','value':32}]},"
           "{'template':'gone.tx','name':'start','x':0,'y':0}]}]");
    assert_reports(&map.report, "the template \"gone.tx\" is missing");
    assert_int_equal(map.origin.files.count, 5);
    assert_int_equal(map.level.entities.count, 1);
    const EntitySpec *sentry = &map.level.entities.items[0];
    assert_true(cell_equals(sentry->cell, (Cell){3, 0}));
    assert_near(setting(sentry, "aim"), 10, 0);
    assert_near(setting(sentry, "spread"), 21, 0);
    assert_near(setting(sentry, "range"), 32, 0);
    assert_rows(map, "@.G./####");
}

TEST(the_shipped_markers_can_be_painted_as_tiles)
{
    assert_rows(open_row(KIT, "18,19,20,21"), "..../@G!*");
}

TEST(a_missing_fanlight_tsx_is_the_games_own_whose_ids_never_change)
{
    TextBuffer ids = {0};
    for (int id = 1; id <= 35; id++) {
        text_append(&ids, "%d,", id);
    }
    const TiledMap map = tiled_map_open_xml(35, 1,
                                            "<tileset firstgid='1' source='../kit/Fanlight.tsx'/>"
                                            "<layer><data encoding='csv'>%s</data></layer>",
                                            ids.items);
    free(ids.items);
    assert_reports(&map.report, "the game's own is used");
    assert_int_equal(map.report.counts[SEVERITY_WARNING], 0);
    assert_string_equal(map.origin.files.items[1], "../kit/Fanlight.tsx");
    const char *const types[] = {"sentry", "lamp", "door", "platform",
                                 "ember",  "hint", "pod",  "beacon"};
    assert_int_equal(map.level.entities.count, COUNT_OF(types));
    for (int i = 0; i < COUNT_OF(types); i++) {
        assert_string_equal(map.level.entities.items[i].type->name, types[i]);
    }
    assert_rows(map, "#%&-JLxyabcd7Fwz^@G!*......=m1234..");
}

TEST(a_tileset_of_the_users_own_may_be_called_fanlight_tsx)
{
    tiled_map_write("fanlight.tsx", "<tileset><tile id='0' type='hard'/></tileset>");
    assert_rows(open_row("{'firstgid':1,'source':'fanlight.tsx'}", "1,2,3,4"), "..../&###");
}

TEST(the_starter_has_every_tile_and_entity_and_can_be_won)
{
    Level level = {0};
    Report report = {0};
    assert_true(map_load(&level, SOURCE_DIR "/maps/tiled/starter.tmx", &report));
    assert_int_equal(report.counts[SEVERITY_WARNING], 0);
    for (int kind = 0; kind < TILE_KIND_COUNT; kind++) {
        assert_non_null(memchr(level.tiles, kind, (size_t)(level.width * level.height)));
    }
    for (int type = 0; type < ENTITY_TYPE_COUNT; type++) {
        int count = 0;
        for (int i = 0; i < level.entities.count; i++) {
            count += level.entities.items[i].type == ENTITY_TYPES[type];
        }
        assert_int_not_equal(count, 0);
    }
    Game *game = game_create(&level, level_edition(&level));
    Solver *solver = solver_create(game, (SolverRules){.needs_embers = true});
    while (solver_advance(solver, 10000) == SOLVER_SEARCHING) {
        assert_true(solver_progress(solver).work < 20000000);
    }
    solver_destroy(solver);
    game_destroy(game);
    level_destroy(&level);
    report_destroy(&report);
}

TEST(the_shipped_tileset_offers_every_setting_at_its_default)
{
    char *text = scratch_read(SOURCE_DIR "/maps/tiled/fanlight.tsx");
    for (int i = 0; i < ENTITY_TYPE_COUNT; i++) {
        const EntityType *type = ENTITY_TYPES[i];
        TextBuffer wanted = {0};
        text_append(&wanted, "type=\"%s\">\n  <properties>\n", type->name);
        text_append(&wanted,
                    "   <property name=\"always_object\" type=\"bool\" value=\"true\" />\n");
        for (const Field *field = type->fields; field - type->fields < type->field_count; field++) {
            text_append(&wanted, "   <property name=\"%s\" type=\"%s\" value=\"%g\" />\n",
                        field->name, field->is_whole ? "int" : "float", field->initial);
        }
        assert_contains(text, wanted.items);
        free(wanted.items);
    }
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_of_tileset_gives_the_same_tiles),
        cmocka_unit_test(an_id_belongs_to_the_largest_first_id_not_above_it),
        cmocka_unit_test(slopes_follow_their_flips_with_the_diagonal_first),
        cmocka_unit_test(mirrors_follow_their_flips_and_glass_stays_whole),
        cmocka_unit_test(glass_or_a_mirror_of_another_shape_is_whole_and_reported_where_it_is_used),
        cmocka_unit_test(glass_and_mirror_give_way_to_any_other_name),
        cmocka_unit_test(a_mirror_placed_as_an_object_turns_with_it),
        cmocka_unit_test(shapes_that_are_no_slope_are_rock),
        cmocka_unit_test(a_file_that_is_missing_or_not_plain_is_a_warning_and_is_watched),
        cmocka_unit_test(a_pipe_is_not_read_for_a_tileset),
        cmocka_unit_test(a_damaged_tileset_is_an_error_in_that_file),
        cmocka_unit_test(no_reference_leads_to_another_machine),
        cmocka_unit_test(no_part_of_a_tileset_passes_for_it),
        cmocka_unit_test(an_object_overrides_its_template_which_overrides_its_tile),
        cmocka_unit_test(the_shipped_markers_can_be_painted_as_tiles),
        cmocka_unit_test(a_missing_fanlight_tsx_is_the_games_own_whose_ids_never_change),
        cmocka_unit_test(a_tileset_of_the_users_own_may_be_called_fanlight_tsx),
        cmocka_unit_test(the_starter_has_every_tile_and_entity_and_can_be_won),
        cmocka_unit_test(the_shipped_tileset_offers_every_setting_at_its_default),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}

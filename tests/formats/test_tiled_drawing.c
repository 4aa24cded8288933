// What Tiled draws is what is played: tiles of any size, collision shapes, backdrops, and objects
// that are stretched or turned.
#include <stdlib.h>

#include "game/entity.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/tiled_map.h"

#define FLIP_H 0x80000000U
#define FLIP_V 0x40000000U
#define FLIP_D 0x20000000U

#define SHAPES(objects) "<tile id='0'><objectgroup>" objects "</objectgroup></tile>"
#define SQUARE "<objectgroup><object width='16' height='16'/></objectgroup>"
#define SIZE(width, height) "tilewidth='" #width "' tileheight='" #height "'"

/// A map of 5 by 4 tiles with one tile, in the second cell of the third row.
static TiledMap open_tile(const char *attributes, const char *elements, unsigned flips)
{
    return tiled_map_open_xml(5, 4,
                              "<tileset firstgid='1' %s>%s</tileset><layer name='Solid'>"
                              "<data encoding='csv'>0,0,0,0,0, 0,0,0,0,0, 0,%u,0,0,0, 0,0,0,0,0"
                              "</data></layer>",
                              attributes, elements, 1 | flips);
}

/// Passes the map on, after checking that its only warning is that it has no start.
static TiledMap exactly(TiledMap map)
{
    assert_int_equal(map.report.counts[SEVERITY_WARNING], 1);
    return map;
}

/// Passes the map on, after checking that its report has this part.
static TiledMap saying(const char *part, TiledMap map)
{
    assert_reports(&map.report, part);
    return map;
}

TEST(a_large_tile_stands_on_the_bottom_left_of_its_cell_however_it_is_turned)
{
    assert_rows(exactly(open_tile(SIZE(48, 32), "", 0)), "...../.###./.###./.....");
    assert_rows(open_tile(SIZE(48, 32), "", FLIP_H | FLIP_V), "...../.###./.###./.....");
    assert_rows(open_tile(SIZE(48, 32), "", FLIP_D | FLIP_H), ".##../.##../.##../.....");
    assert_rows(open_tile(SIZE(64, 64), "<tile id='0'><image width='32' height='16'/></tile>", 0),
                "...../...../.##../.....");
    assert_rows(saying("grown", open_tile(SIZE(16, 64), "", 0)), ".#.../.#.../.#.../.#.../.....");
}

TEST(a_tileset_may_offset_its_tiles_or_scale_them_to_the_grid)
{
    const char *const offset = "<tileoffset x='32' y='-32'/>";
    assert_rows(exactly(open_tile(SIZE(16, 16), offset, FLIP_H)), "...#./...../...../.....");
    assert_rows(exactly(open_tile(SIZE(32, 32) " tilerendersize='grid'", offset, 0)),
                "...../..#../...../.....");
    assert_rows(
        exactly(tiled_map_open_xml(2, 1,
                                   "<tileset firstgid='1'><tileoffset x='8'/></tileset>"
                                   "<layer offsetx='8'><data encoding='csv'>1,0</data></layer>")),
        ".#");
}

TEST(a_tile_off_the_grid_is_rounded_with_a_warning)
{
    assert_rows(
        saying("off the grid in 2 cells, first at x 1, y 1", open_tile(SIZE(18, 28), "", 0)),
        "...../.#.../.#.../.....");
    assert_rows(saying("off the grid in 1 cell", open_tile(SIZE(4, 4), "", 0)),
                "...../...../.#.../.....");
    assert_rows(saying("have no size",
                       open_tile(SIZE(32, 16), "<tile id='0'><image source='a'/></tile>", 0)),
                "...../...../.##../.....");
    assert_refused(open_tile(SIZE(1e9, 16), "", 0), "the limit is 4096");
}

TEST(large_tiles_that_take_too_long_meet_the_limit)
{
    assert_refused(open_tile(SIZE(64000, 64000), "<tile id='0'>" SQUARE "</tile>", 0),
                   "more steps than the limit");
}

TEST(large_tiles_overlap_in_the_render_order)
{
    const char *const format =
        "'width':3,'height':1,'renderorder':'%s','tilesets':[{'firstgid':1,'tilewidth':32,"
        "'tiles':[{'id':1,'type':'hard'}]}],'layers':[{'type':'tilelayer','data':[1,2,0]}]";
    assert_rows(tiled_map_open(format, "right-down"), ".../#&&");
    assert_rows(tiled_map_open(format, "left-up"), ".../##&");
}

TEST(the_shapes_of_a_large_tile_decide_each_of_its_cells)
{
    const char *const ramp = SHAPES("<object><polygon points='0,32 32,0 32,32'/></object>");
    assert_rows(exactly(open_tile(SIZE(32, 32), ramp, 0)), "...../..J../.J#../.....");
    assert_rows(open_tile(SIZE(32, 32), ramp, FLIP_H), "...../.L.../.#L../.....");
    assert_rows(
        exactly(open_tile(SIZE(48, 48), SHAPES("<object x='16' width='16' height='48'/>"), 0)),
        "..#../..#../..#../.....");
    assert_rows(open_tile(SIZE(32, 32),
                          SHAPES("<object y='16' width='32' height='16'/>"
                                 "<object y='10' width='32' height='6' class='spikes'/>"),
                          0),
                "...../.^^../.##../.....");
    assert_rows(open_tile(SIZE(32, 32), "<tile id='0' type='one-way'/>", 0),
                "...../.--../...../.....");
}

TEST(a_collision_shape_may_name_its_kind_and_any_other_gets_a_warning)
{
    assert_rows(exactly(open_tile("", SHAPES("<object width='16' height='3' type='OneWay'/>"), 0)),
                "...../...../.-.../.....");
    assert_rows(exactly(open_tile("",
                                  SHAPES("<object y='9' width='16' height='7'><properties>"
                                         "<property name='kind' value='hazard'/>"
                                         "</properties></object>"),
                                  0)),
                "...../...../.^.../.....");
    const char *const rough[] = {
        SHAPES("<object width='16' height='3'/>"),
        SHAPES("<object y='8' width='16' height='8'/>"),
        SHAPES("<object width='16' height='16'><ellipse/></object>"),
        SHAPES("<object width='16' height='16'><capsule/></object>"),
        SHAPES("<object width='40' height='16'/>"),
    };
    for (int i = 0; i < COUNT_OF(rough); i++) {
        assert_rows(saying("collision shape is none of the game's", open_tile("", rough[i], 0)),
                    "...../...../.#.../.....");
    }
}

/// Two layers with no telling names, of four cells each.
static TiledMap open_pair(const char *tiles)
{
    return tiled_map_open_xml(4, 2,
                              "<tileset firstgid='1'>%s</tileset>"
                              "<layer name='A'><data encoding='csv'>0,0,0,0,1,2,1,0</data></layer>"
                              "<layer name='B'><data encoding='csv'>0,2,3,0,0,0,0,4</data></layer>",
                              tiles);
}

TEST(a_plain_square_makes_shapes_choose_the_terrain_and_spikes_stay)
{
    assert_rows(saying("left open 3 cells whose tile has no collision shape",
                       open_pair("<tile id='0'>" SQUARE "</tile><tile id='2' type='spikes'/>")),
                "..^./#.#.");
    assert_rows(open_pair("<tile id='0'>" SQUARE "</tile><tile id='2' type='spikes'/><tile id='3'>"
                          "<properties><property name='solid' value='1'/></properties></tile>"),
                "..^./...#");
    assert_refused(
        open_pair(
            SHAPES("<object><polygon points='0,16 16,0 16,16'/></object>") "<tile id='9'>" SQUARE
                                                                           "</tile>"),
        "nothing says which layer is solid");
}

static TiledMap open_layers(const char *first, const char *second)
{
    return tiled_map_open_xml(3, 1,
                              "<group %s><layer name='A'><data encoding='csv'>1,0,0</data></layer>"
                              "<objectgroup><object name='crystal' x='20'/></objectgroup></group>"
                              "<layer %s><data encoding='csv'>0,0,1</data></layer>",
                              first, second);
}

TEST(a_class_names_a_layer_and_parallax_makes_it_a_backdrop)
{
    assert_rows(open_layers("name='G' class='Collision'", "name='Ground'"), "#*.");
    assert_rows(open_layers("name='G'", "name='Platforms' class='one-way'"), ".*-");
    assert_rows(saying("1 object on layers with parallax",
                       open_layers("name='G' class='Collision' parallaxy='0.5'", "name='B'")),
                "..#");
    assert_rows(saying("\"G/A\" has parallax", tiled_map_open_file("map.tmx", "A")), "#..");
    assert_refused(open_layers("name='G' parallaxx='0'", "name='Walls' parallaxx='2'"),
                   "\"Walls\" (parallax)");
}

/// Objects over the floor of a map of 6 by 5 tiles. Id 1 is the game's rock, and its file is not
/// here.
static TiledMap open_things(const char *layer, const char *objects)
{
    return tiled_map_open_xml(6, 5,
                              "<tileset firstgid='1' source='fanlight.tsx'/><layer name='Ground' "
                              "y='4' width='6' height='1'><data encoding='csv'>1,1,1,1,1,1</data>"
                              "</layer><objectgroup name='%s'><object name='hero' y='50'/>%s"
                              "</objectgroup>",
                              layer, objects);
}

TEST(spikes_as_objects_fill_the_open_cells_that_they_cover)
{
    assert_rows(open_things("A", "<object type='Spikes' y='48' width='48' height='32'/>"
                                 "<object name='spike 2' x='88' y='8'><point/></object>"
                                 "<object gid='17' x='64' y='32' width='32' height='8'/>"
                                 "<object type='Bat' x='20'><properties>"
                                 "<property name='lethal' value='true'/></properties></object>"),
                ".....^/....^^/....../@^^.../######");
    assert_rows(open_things("Hazards", "<object x='16' y='0'><polygon points='0,0 16,0 16,32 64,32 "
                                       "64,48 0,48'/></object>"),
                ".^..../.^..../.^^^^./@...../######");
    assert_rows(saying("covers no open cell", open_things("A", "<object name='lethal' y='70'/>")),
                "....../....../....../@...../######");
}

TEST(a_tile_object_as_terrain_is_stretched_and_turned_with_its_shapes)
{
    assert_rows(open_things("Solid", "<object gid='5' x='16' y='64' width='32' height='32'/>"
                                     "<object gid='5' x='48' y='48' width='32' height='16'/>"
                                     "<object gid='5' width='16' height='16' rotation='90'/>"),
                "L...../....../..Jab./@J#.../......");
    assert_rows(tiled_map_open_xml(3, 1,
                                   "<tileset firstgid='1' fillmode='preserve-aspect-fit'/>"
                                   "<objectgroup name='Solid'>"
                                   "<object gid='1' y='16' width='48' height='16'/></objectgroup>"),
                ".#.");
}

/// Checks the last entity's cell and one of its settings, and closes the map.
static void check_entity(TiledMap map, int x, int y, int setting, double value)
{
    assert_true(map.is_open && map.level.entities.count > 0);
    const EntitySpec *spec = &map.level.entities.items[map.level.entities.count - 1];
    assert_int_equal(spec->cell.x, x);
    assert_int_equal(spec->cell.y, y);
    assert_near(spec->settings[setting], value, 1e-9);
    tiled_map_close(&map);
}

#define LAMP "<object type='lamp'/>"

TEST(a_door_or_a_platform_covers_what_it_is_stretched_over)
{
    const char *const tall = LAMP "<object gid='24' x='33' y='62' width='30' height='63'/>";
    check_entity(open_things("A", tall), 2, 0, DOOR_HEIGHT, 4);
    check_entity(open_things("A", tall), 2, 0, DOOR_WIDTH, 2);
    const char *const lying = LAMP "<object gid='24' x='32' width='16' height='48' rotation='90'/>";
    check_entity(open_things("A", lying), 2, 0, DOOR_WIDTH, 3);
    check_entity(open_things("A", lying), 2, 0, DOOR_HEIGHT, 1);
    check_entity(open_things("A", LAMP "<object gid='24' x='32' y='32' width='16' height='16'/>"),
                 2, 1, DOOR_HEIGHT, 3);
    check_entity(
        saying("cannot lean", open_things("A", LAMP "<object type='door' x='48' width='16' "
                                                    "height='32' rotation='10'/>")),
        3, 1, DOOR_HEIGHT, 3);
    check_entity(
        saying("has the size that is drawn",
               open_things("A", "<object type='platform' x='16' y='16' width='80' height='8'>"
                                "<properties><property name='width' value='2'/>"
                                "</properties></object>")),
        1, 1, PLATFORM_WIDTH, 5);
    assert_rows(saying("left out: width must be a whole number from 1 to 32, not \"40\"",
                       open_things("A", "<object type='platform' width='640' height='8'/>")),
                "....../....../....../@...../######");
}

TEST(a_sentry_or_a_beacon_aims_as_it_is_flipped_and_turned)
{
    check_entity(open_things("A", "<object gid='22' x='32' y='32' width='16' height='16' "
                                  "rotation='-90'/>"),
                 1, 1, SENTRY_AIM, 90);
    check_entity(open_things("A", "<object gid='2147483670' x='32' y='32' width='16' height='16' "
                                  "rotation='30'/>"),
                 2, 1, SENTRY_AIM, 30);
    check_entity(open_things("A", "<object type='beacon' rotation='45'><properties>"
                                  "<property name='aim' value='10'/></properties></object>"),
                 0, 0, BEACON_AIM, 55);
    // Painted as a tile. Flips count up in the bits diagonal, vertical, horizontal.
    const double aims[] = {90, 0, 270, 0, 90, 180, 270, 180};
    for (unsigned flips = 0; flips < 8; flips++) {
        check_entity(tiled_map_open_xml(3, 1,
                                        "<tileset firstgid='1' source='fanlight.tsx'/>"
                                        "<layer><data encoding='csv'>18,%u,1</data></layer>",
                                        35 | flips << 29),
                     1, 0, BEACON_AIM, aims[flips]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_large_tile_stands_on_the_bottom_left_of_its_cell_however_it_is_turned),
        cmocka_unit_test(a_tileset_may_offset_its_tiles_or_scale_them_to_the_grid),
        cmocka_unit_test(a_tile_off_the_grid_is_rounded_with_a_warning),
        cmocka_unit_test(large_tiles_that_take_too_long_meet_the_limit),
        cmocka_unit_test(large_tiles_overlap_in_the_render_order),
        cmocka_unit_test(the_shapes_of_a_large_tile_decide_each_of_its_cells),
        cmocka_unit_test(a_collision_shape_may_name_its_kind_and_any_other_gets_a_warning),
        cmocka_unit_test(a_plain_square_makes_shapes_choose_the_terrain_and_spikes_stay),
        cmocka_unit_test(a_class_names_a_layer_and_parallax_makes_it_a_backdrop),
        cmocka_unit_test(spikes_as_objects_fill_the_open_cells_that_they_cover),
        cmocka_unit_test(a_tile_object_as_terrain_is_stretched_and_turned_with_its_shapes),
        cmocka_unit_test(a_door_or_a_platform_covers_what_it_is_stretched_over),
        cmocka_unit_test(a_sentry_or_a_beacon_aims_as_it_is_flipped_and_turned),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}

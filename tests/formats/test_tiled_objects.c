// Tiled's objects: where they land, and the terrain that their shapes make.
#include <stdlib.h>

#include "support/scratch.h"
#include "support/test.h"
#include "support/tiled_map.h"

/// `objects` are the terrain of a map of 6 by 4 tiles.
static TiledMap open_shapes(const char *objects)
{
    return tiled_map_open(TILED_GRID(6, 4) "'layers':[{'type':'objectgroup','name':'Collision',"
                                           "'objects':[%s]}]",
                          objects);
}

/// `corners` are pairs of pixels, and `kind` is polygon or polyline.
static TiledMap open_outline(const char *kind, const char *corners)
{
    TextBuffer object = {0};
    text_append(&object, "{'%s':[", kind);
    for (char *end = NULL; *corners != '\0'; corners = end) {
        const double x = strtod(corners, &end);
        const double y = strtod(end + 1, &end);
        text_append(&object, "{'x':%g,'y':%g}%s", x, y, *end != '\0' ? "," : "]}");
    }
    const TiledMap map = open_shapes(object.items);
    free(object.items);
    return map;
}

TEST(rectangles_snap_to_the_grid_and_never_vanish)
{
    assert_rows(open_shapes("{'x':-1,'y':49,'width':66,'height':14},"
                            "{'x':64,'y':20,'width':32,'height':2},"
                            "{'x':5,'y':5,'width':3,'height':3}"),
                "#...../....##/....../####..");
}

TEST(a_shape_takes_its_kind_from_its_class_or_a_property)
{
    assert_rows(open_shapes("{'x':0,'y':16,'width':32,'height':32,'type':'one way'},"
                            "{'x':32,'y':48,'width':32,'height':16,'properties':{'lethal':true}},"
                            "{'x':80,'y':0,'width':16,'height':32,'class':'Platform'}"),
                ".....#/--...#/....../..^^..");
}

TEST(points_texts_and_the_games_objects_are_no_terrain)
{
    assert_rows(open_shapes("{'x':0,'y':48,'width':96,'height':16},{'x':40,'y':8,'point':true},"
                            "{'x':0,'y':0,'width':32,'height':16,'text':{'text':'Hello'}},"
                            "{'x':16,'y':32,'width':16,'height':16,'name':'Player'}"),
                "....../....../.@..../######");
}

TEST(rectangles_turn_clockwise_about_their_corner)
{
    assert_rows(open_shapes("{'x':32,'y':0,'width':48,'height':16,'rotation':90}"),
                ".#..../.#..../.#..../......");
    assert_rows(open_shapes("{'x':48,'y':0,'width':45.25,'height':45.25,'rotation':45}"),
                "..JL../.J##L./.7##F./..7F..");
}

TEST(polygons_give_every_kind_of_slope)
{
    assert_rows(open_outline("polygon", "0,64 32,32 64,32 96,64"), "....../....../.J##L./J####L");
    assert_rows(open_outline("polygon", "0,64 32,48 64,48 96,64"), "....../....../....../ab##cd");
    assert_rows(open_outline("polygon", "16,64 32,32 48,64"), "....../....../.xy.../.wz...");
    assert_rows(open_outline("polygon", "0,0 64,0 32,32"), "7##F../.7F.../....../......");
    assert_rows(open_outline("polygon", "1,63 31,33 33,64"), "....../....../.J..../J#....");
}

TEST(level_edges_off_the_grid_make_no_slope)
{
    assert_rows(open_outline("polygon", "0,37 88,37 88,64 0,64"), "....../....../######/######");
    assert_rows(open_outline("polyline", "0,21 64,21"), "....../####../....../......");
    assert_rows(open_outline("polyline", "22,16 58,16"), "....../.###../....../......");
    assert_rows(open_outline("polyline", "0,27 64,27"), "....../....../####../......");
}

TEST(lines_and_slivers_leave_no_gap)
{
    assert_rows(open_outline("polyline", "0,48 32,48 48,32 80,16 80,0"),
                ".....#/...ab./..J#../##F...");
    assert_rows(open_outline("polyline", "0,16 48,16 48,48 0,48 0,16"),
                "....../###.../###.../......");
    assert_rows(open_outline("polygon", "0,17 96,17 96,19 0,19"), "....../######/....../......");
    assert_rows(open_outline("polygon", "20,20 24,24 21,26"), "....../.#..../....../......");
}

TEST(shapes_that_share_a_cell_leave_no_hole)
{
    assert_rows(open_shapes("{'polygon':[{'x':0,'y':0},{'x':32,'y':32},{'x':0,'y':32}]},"
                            "{'polygon':[{'x':0,'y':0},{'x':32,'y':0},{'x':32,'y':32}]},"
                            "{'x':48,'y':48,'width':48,'height':16},"
                            "{'polygon':[{'x':48,'y':64},{'x':80,'y':32},{'x':80,'y':64}]}"),
                "##..../##..../....J./...###");
}

TEST(a_huge_shape_is_fitted_only_inside_the_map)
{
    assert_rows(open_outline("polygon", "0,0 1e9,1e9 0,1e9"), "L...../#L..../##L.../###L..");
    assert_rows(open_outline("polyline", "0,16 1e6,1000016"), "....../L...../7L..../.7L...");
    assert_rows(open_outline("polygon", "-1e6,17 1e6,17 1e6,19 -1e6,19"),
                "....../######/....../......");
    assert_rows(open_shapes("{'y':48,'width':1e8,'height':1e8}"), "....../....../....../######");
    assert_rows(open_shapes("{'width':16,'height':16},{'x':1e8,'width':16,'height':16}"),
                "#...../....../....../......");
}

TEST(shapes_that_take_too_long_meet_the_limit)
{
    TextBuffer objects = {0};
    for (int i = 0; i < 5; i++) {
        text_append(&objects, "%s{'width':64000,'height':64000}", i > 0 ? "," : "");
    }
    assert_refused(open_shapes(objects.items), "more steps than the limit of 268435456");
    free(objects.items);
}

TEST(many_keys_that_are_searched_many_times_meet_the_limit)
{
    TextBuffer keys = {0};
    TextBuffer objects = {0};
    TextBuffer chunks = {0};
    for (int i = 0; i < 3000; i++) {
        const char *comma = i > 0 ? "," : "";
        text_append(&keys, "%s'%d':0", comma, i);
        text_append(&objects, "%s{'template':'big.tj'}", comma);
        text_append(&chunks, "%s{'width':1,'height':1,'data':[1]}", comma);
    }
    char *template = text_format("{'object':{%s}}", keys.items);
    tiled_map_write("big.tj", template);
    assert_refused(open_shapes(objects.items), "more steps than the limit");
    assert_refused(
        tiled_map_open(TILED_GRID(6, 4) "'layers':[{%s,'type':'tilelayer','chunks':[%s]}]",
                       keys.items, chunks.items),
        "more steps than the limit");
    free(template);
    free(keys.items);
    free(objects.items);
    free(chunks.items);
}

TEST(a_numbered_platform_is_ground_and_a_list_is_no_number)
{
    assert_rows(open_shapes("{'y':48,'width':48,'height':16,'name':'Platform 2'}"),
                "....../....../....../###...");
    TiledMap map = open_shapes("{'y':48,'width':48,'height':16},"
                               "{'type':'sentry','properties':[{'name':'aim','value':{'x':1}}]}");
    assert_reports(&map.report, "aim must be a number");
    tiled_map_close(&map);
}

TEST(a_layer_of_an_unknown_type_gets_a_warning)
{
    assert_refused(tiled_map_open(TILED_GRID(1, 1) "'layers':[{'type':'tiles','data':[1]}]"),
                   "warning: this layer is left out: its type must be tilelayer");
}

static TiledMap open_tile_object(const char *alignment, const char *keys)
{
    return tiled_map_open(TILED_GRID(4, 4) "'tilesets':[{'firstgid':1,'objectalignment':'%s',"
                                           "'tiles':[{'id':0,'type':'spawn'}]}],'layers':["
                                           "{'type':'tilelayer','width':1,'height':1,'data':[2]},"
                                           "{'type':'objectgroup','objects':[{'x':32,'y':32,%s}]}]",
                          alignment, keys);
}

TEST(a_tile_object_hangs_as_its_tileset_says)
{
    assert_rows(open_tile_object("unspecified", "'gid':1"), "#.../..@./..../....");
    assert_rows(open_tile_object("topleft", "'gid':3221225473"), "#.../..../..@./....");
    assert_rows(open_tile_object("bottomright", "'gid':1"), "#.../.@../..../....");
    assert_rows(open_tile_object("", "'gid':1,'width':48,'height':48"), "#..@/..../..../....");
    assert_rows(open_tile_object("", "'gid':1,'rotation':180"), "#.../..../.@../....");
}

TEST(outlines_of_mirror_and_glass_keep_their_material)
{
    const TiledMap exact =
        open_shapes("{'x':48,'y':0,'width':45.25,'height':45.25,'rotation':45,'type':'mirror'},"
                    "{'x':0,'y':0,'width':16,'height':16,'type':'glass'}");
    assert_int_equal(exact.report.counts[SEVERITY_WARNING], 1); // That it has no start.
    assert_rows(exact, "=.12../.1mm2./.3mm4./..34..");
    const TiledMap gentle =
        open_shapes("{'type':'mirror','polygon':[{'x':0,'y':64},{'x':32,'y':48},{'x':32,'y':64}]}");
    assert_reports(&gentle.report, "a shape that the game lacks in 2 cells");
    assert_rows(gentle, "....../....../....../.m....");
}

TEST(an_object_that_is_only_called_glass_changes_nothing)
{
    assert_rows(
        tiled_map_open(TILED_GRID(3, 2) "'layers':["
                                        "{'type':'objectgroup','name':'Collision','objects':[{'"
                                        "name':'glass','y':16,'width':48,'height':16}]},"
                                        "{'type':'objectgroup','name':'Decor','objects':[{'type':'"
                                        "mirror','width':48,'height':16}]}]"),
        ".../###");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rectangles_snap_to_the_grid_and_never_vanish),
        cmocka_unit_test(a_shape_takes_its_kind_from_its_class_or_a_property),
        cmocka_unit_test(points_texts_and_the_games_objects_are_no_terrain),
        cmocka_unit_test(rectangles_turn_clockwise_about_their_corner),
        cmocka_unit_test(polygons_give_every_kind_of_slope),
        cmocka_unit_test(level_edges_off_the_grid_make_no_slope),
        cmocka_unit_test(lines_and_slivers_leave_no_gap),
        cmocka_unit_test(shapes_that_share_a_cell_leave_no_hole),
        cmocka_unit_test(a_huge_shape_is_fitted_only_inside_the_map),
        cmocka_unit_test(shapes_that_take_too_long_meet_the_limit),
        cmocka_unit_test(many_keys_that_are_searched_many_times_meet_the_limit),
        cmocka_unit_test(a_numbered_platform_is_ground_and_a_list_is_no_number),
        cmocka_unit_test(a_layer_of_an_unknown_type_gets_a_warning),
        cmocka_unit_test(outlines_of_mirror_and_glass_keep_their_material),
        cmocka_unit_test(an_object_that_is_only_called_glass_changes_nothing),
        cmocka_unit_test(a_tile_object_hangs_as_its_tileset_says),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}

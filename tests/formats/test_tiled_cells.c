// Tiled's tile layers: encodings, chunks, groups, and damage.
#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>

#include "support/scratch.h"
#include "support/test.h"
#include "support/tiled_map.h"

#define SOLID "'type':'tilelayer','name':'Solid',"

/// The ids 0, 0, 1 flipped, 1, 0 and 300.
static const struct {
    const char *compression, *data;
} PACKED[] = {
    {"", "AAAAAAAAAAABAACAAQAAAAAAAAAsAQAA"},
    {"zlib", "eJxjYIAARgaGBkYoWwfIAAAHZwCw"},
    {"gzip", "H4sIAAAAAAACA2NggABGBoYGRihbB8gAAHhIQN0YAAAA"},
    {"zstd", "KLUv/QRYpQAAYAAAAQAAgAEALAEAAAIAYJQBYAGaYaKY"},
};

static TiledMap open_packed(int width, int height, const char *compression, const char *data)
{
    return tiled_map_open("'width':%d,'height':%d,'layers':[{" SOLID
                          "'encoding':'base64','compression':'%s','data':'%s'}]",
                          width, height, compression, data);
}

static TiledMap open_list(const char *ids)
{
    return tiled_map_open(TILED_GRID(3, 2) "'layers':[{" SOLID "'data':[%s]}]", ids);
}

TEST(every_encoding_gives_the_same_cells)
{
    assert_rows(open_list("0,0,2147483649,1,0,300"), "..#/#.#");
    for (int i = 0; i < COUNT_OF(PACKED); i++) {
        assert_rows(open_packed(3, 2, PACKED[i].compression, PACKED[i].data), "..#/#.#");
    }
}

static TiledMap open_xml(const char *attributes, const char *cells)
{
    return tiled_map_open_xml(3, 2, "<layer name='Solid'><data %s>%s</data></layer>", attributes,
                              cells);
}

TEST(xml_gives_the_same_cells_in_every_encoding_whole_or_in_chunks)
{
    struct {
        char attributes[64];
        const char *cells;
    } forms[3 + COUNT_OF(PACKED)] = {
        {"encoding='csv'", "\r\n0,0,2147483649,\r\n1,0,300\r\n"},
        {"encoding='CSV'", "0, 0, 1 <!-- 7, -->\n\n<![CDATA[1,]]>0,&#51;00,"},
        {"",
         "<tile/><tile gid='0'/>\n<tile gid='2147483649'/><tile gid='1'/><tile/><tile gid='3'/>"},
    };
    for (int i = 0; i < COUNT_OF(PACKED); i++) {
        snprintf(forms[3 + i].attributes, sizeof forms->attributes,
                 "encoding='base64' compression='%s'", PACKED[i].compression);
        forms[3 + i].cells = PACKED[i].data;
    }
    for (int i = 0; i < COUNT_OF(forms); i++) {
        assert_rows(open_xml(forms[i].attributes, forms[i].cells), "..#/#.#");
        assert_rows(tiled_map_open_xml(0, 0,
                                       "<layer width='9' height='9'><data encoding='csv'/></layer>"
                                       "<layer width='9' height='9'><data %s>\n"
                                       "<chunk x='-3' y='-2' width='3' height='2'>\n %s\n</chunk>"
                                       "<chunk x='0' y='-2' width='3' height='2'>%s</chunk>"
                                       "</data></layer>",
                                       forms[i].attributes, forms[i].cells, forms[i].cells),
                    "..#..#/#.##.#");
    }
}

TEST(damaged_xml_is_named_and_placed)
{
    static const char *const cases[][3] = {
        {"encoding='csv'", "0,0,1,1,0", "map.tmx:2:21: error: there are 5 cells"},
        {"encoding='csv'", "0,0,1,1,0,1,1,1", "there are 8 cells"},
        {"encoding='csv'", "", "there are 0 cells"},
        {"encoding='csv'", "0,0,1,1,,1", "row 2, column 2 must be a tile's id, not \"\""},
        {"encoding='csv'", "0;0;1;1;0;1", "row 1, column 1"},
        {"encoding='csv'", "0,0,1,1,0,-1", "not \"-1\""},
        {"encoding='csv'", "0,0,1,1,0,4294967296", "not \"4294967296\""},
        {"encoding='hex'", "00", "the encoding \"hex\" is unknown"},
        {"encoding='base64'", "AAAA\\uAAA", "not base64 from"},
        {"", "<tile gid='one'/>", "not \"one\""},
        {"", "<chunk x='left'/>", "x must be a number, not \"left\""},
        {"", "0,0,0,0,0,1</data><data>0,0,0,0,1,1", "is repeated"},
        {"", "&lost;", "the XML is damaged"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(open_xml(cases[i][0], cases[i][1]), cases[i][2]);
    }
    assert_refused(tiled_map_open_xml(1, 1, " "), "the map has no layers");
    tiled_map_write("map.tmx",
                    "<!DOCTYPE map [<!ENTITY a '1,1'><!ENTITY b '&a;,&a;'>]><map>&b;</map>");
    assert_refused(tiled_map_open_file("map.tmx", NULL), "DOCTYPE are not allowed");
}

TEST(the_limit_on_xml_values_counts_no_cells)
{
    enum {
        SIDE = 1100
    };
    TextBuffer text = {0};
    for (int i = 0; i < SIDE * SIDE; i++) {
        text_append(&text, "%d,", i == SIDE * SIDE - 1);
    }
    TiledMap map =
        tiled_map_open_xml(SIDE, SIDE, "<layer><data encoding='csv'>%s</data></layer>", text.items);
    assert_true(map.is_open);
    assert_int_equal(*level_tile(&map.level, (Cell){SIDE - 1, SIDE - 1}), TILE_ROCK);
    tiled_map_close(&map);
    text.count = 0;
    for (int i = 0; i < 250000; i++) {
        text_append(&text, "<object x='1' y='1' id='1'/>");
    }
    assert_refused(tiled_map_open_xml(1, 1, "<objectgroup>%s</objectgroup>", text.items),
                   "limit of a million values");
    free(text.items);
}

TEST(xml_gives_groups_properties_and_objects)
{
    const TiledMap map = tiled_map_open_xml(
        3, 2,
        "<properties><property name='name'>Salt &amp; smoke</property></properties>"
        "<imagelayer name='Sky'><image source='sky.png'/></imagelayer>"
        "<group offsetx='16'><properties><property name='solid' value='true'/></properties>"
        "<layer offsety='16' width='2' height='1'><data encoding='csv'>1,2</data></layer></group>"
        "<tileset firstgid='1'><tile id='1' type='hard'/></tileset>"
        "<objectgroup><object class='player' x='20' y='4'><point/></object></objectgroup>");
    assert_string_equal(map.level.name, "Salt & smoke");
    assert_rows(map, ".@./.#&");
}

TEST(flags_alone_make_no_tile)
{
    assert_rows(open_list("4026531840,268435456,0,268435457,1,1"), ".../###");
}

TEST(cells_must_match_the_size_and_be_whole)
{
    assert_refused(open_list("0,0,1,1,0"),
                   "there are 5 cells, but the width and height call for 6");
    assert_refused(open_list("0,0,1,1,0,1.5"), "must be a whole number");
    assert_refused(open_list("0,0,1,1,0,-1"), "must be from 0 to 4294967295");
    assert_refused(open_packed(3, 2, "", "AAAA*AAA"), "not base64");
    assert_refused(open_packed(3, 2, "lzma", "AAAA"), "\"lzma\" is unknown");
    for (int i = 0; i < COUNT_OF(PACKED); i++) {
        assert_refused(open_packed(3, 3, PACKED[i].compression, PACKED[i].data), "not the 9");
        assert_refused(open_packed(2, 2, PACKED[i].compression, PACKED[i].data), "not the 4");
        ShortText cut = {0};
        memcpy(cut.chars, PACKED[i].data, strlen(PACKED[i].data) - 4);
        assert_refused(open_packed(3, 2, PACKED[i].compression, cut.chars), "damaged");
        ShortText longer = {0};
        snprintf(longer.chars, sizeof longer.chars, "%sAAAA", PACKED[i].data);
        assert_refused(open_packed(3, 2, PACKED[i].compression, longer.chars), "damaged");
    }
}

/// `bytes` must have two zeroes to spare.
static TextBuffer in_base64(const unsigned char *bytes, size_t size)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    TextBuffer text = {0};
    for (size_t bit = 0; bit < 8 * size; bit += 6) {
        const int pair = bytes[bit / 8] << 8 | bytes[bit / 8 + 1];
        text_append(&text, "%c", DIGITS[pair >> (10 - bit % 8) & 63]);
    }
    return text;
}

TEST(no_more_is_unpacked_than_the_size_states_and_that_is_limited)
{
    enum {
        SIDE = 4200,
        ROOM = 1 << 20
    };
    const size_t size = (size_t)4 * SIDE * SIDE;
    unsigned char *zeroes = memory_alloc(size, 1);
    for (int is_zstd = 0; is_zstd < 2; is_zstd++) {
        unsigned char *packed = memory_alloc(ROOM + 2, 1);
        uLongf packed_size = ROOM;
        if (is_zstd) {
            packed_size = ZSTD_compress(packed, ROOM, zeroes, size, 1);
        } else {
            assert_int_equal(compress2(packed, &packed_size, zeroes, size, 1), Z_OK);
        }
        const TextBuffer bomb = in_base64(packed, packed_size);
        const char *name = is_zstd ? "zstd" : "zlib";
        assert_refused(open_packed(3, 2, name, bomb.items), "not the 6");
        assert_refused(open_packed(SIDE, SIDE, name, bomb.items), "from 1 to 4096");
        assert_refused(tiled_map_open("'infinite':true,'layers':[{" SOLID "'compression':'%s',"
                                      "'chunks':[{'width':%d,'height':%d,'data':'%s'}]}]",
                                      name, SIDE, SIDE, bomb.items),
                       "the limit is 4096");
        free(bomb.items);
        free(packed);
    }
    free(zeroes);
}

TEST(chunks_are_joined_and_cropped_whatever_size_is_declared)
{
    assert_rows(tiled_map_open("'infinite':true,'width':99999,'height':1,'layers':[{" SOLID
                               "'startx':-3,'chunks':["
                               "{'x':0,'y':0,'width':3,'height':2,'data':'%s'},"
                               "{'x':-3,'y':-2,'width':3,'height':2,'data':[0,0,0,0,1,0]}]}]",
                               PACKED[0].data),
                "#..../....#/..#.#");
}

TEST(offsets_add_up_through_groups_and_hidden_layers_count)
{
    const TiledMap map = tiled_map_open(TILED_GRID(
        4,
        3) "'layers':[{'type':'imagelayer','name':'Sky'},"
           "{'type':'group','name':'A','offsetx':32,'visible':false,'properties':{'solid':'true'},"
           "'layers':[{'type':'group','name':'B','offsetx':-16,'offsety':16,'layers':["
           "{'type':'tilelayer','name':'C','offsety':14,'width':2,'height':1,'data':[1,1]}]}]},"
           "{'type':'group','name':'D','offsetx':48,'layers':["
           "{'type':'objectgroup','offsety':16,'objects':[{'name':'start','x':1,'y':1}]}]}]");
    assert_reports(&map.report, "off the grid in 2 cells, first at x 1, y 2");
    assert_rows(map, "..../...@/.##.");
}

TEST(other_orientations_are_refused_by_name)
{
    const char *const names[] = {"isometric", "staggered", "hexagonal"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_refused(tiled_map_open(TILED_GRID(1, 1) "'orientation':'%s','layers':[]", names[i]),
                       names[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_gives_the_same_cells),
        cmocka_unit_test(xml_gives_the_same_cells_in_every_encoding_whole_or_in_chunks),
        cmocka_unit_test(damaged_xml_is_named_and_placed),
        cmocka_unit_test(the_limit_on_xml_values_counts_no_cells),
        cmocka_unit_test(xml_gives_groups_properties_and_objects),
        cmocka_unit_test(flags_alone_make_no_tile),
        cmocka_unit_test(cells_must_match_the_size_and_be_whole),
        cmocka_unit_test(no_more_is_unpacked_than_the_size_states_and_that_is_limited),
        cmocka_unit_test(chunks_are_joined_and_cropped_whatever_size_is_declared),
        cmocka_unit_test(offsets_add_up_through_groups_and_hidden_layers_count),
        cmocka_unit_test(other_orientations_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}

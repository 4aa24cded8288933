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
    assert_reports(&map.report, "16, 30 pixels is rounded to 1, 2 tiles");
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
        cmocka_unit_test(flags_alone_make_no_tile),
        cmocka_unit_test(cells_must_match_the_size_and_be_whole),
        cmocka_unit_test(no_more_is_unpacked_than_the_size_states_and_that_is_limited),
        cmocka_unit_test(chunks_are_joined_and_cropped_whatever_size_is_declared),
        cmocka_unit_test(offsets_add_up_through_groups_and_hidden_layers_count),
        cmocka_unit_test(other_orientations_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}

// The cave, its light and its text, judged by the pixels of whole frames.
#include "support/test.h"

#include <stdlib.h>

#include "base/scalar.h"
#include "support/allocations.h"
#include "support/easel.h"
#include "support/random_map.h"
#include "support/scene.h"

/// How far `point`, within a tile, lies inside the tile's shape. It is negative outside.
static double depth_in_tile(Tile tile, Vec2 point)
{
    const TileInfo *info = &TILES[tile];
    double depth = 1;
    for (int i = 0; i < info->corner_count; i++) {
        const Segment side = {half_point_position(info->corners[i]),
                              half_point_position(info->corners[(i + 1) % info->corner_count])};
        depth = real_min(depth, vec2_dot(vec2_sub(side.from, point), segment_normal(side)));
    }
    return depth;
}

TEST(every_slope_is_drawn_in_its_true_shape)
{
    for (int tile = TILE_RISE; tile <= TILE_STEEP_FALL_LOW; tile++) {
        Level level = scene_level(ROWS(".....", ".....", "....@"));
        *level_tile(&level, (Cell){2, 1}) = (Tile)tile;
        Easel *easel = easel_begin(fixture, scene_begin_level(level));
        easel_draw(easel, false);
        // Green tells the haze from the rock and its violet glow.
        int greenest_rock = -1;
        int dullest_haze = 256;
        for (int i = 0; i < 16 * 16; i++) {
            const div_t pixel = div(i, 16);
            const Vec2 point = vec2((pixel.rem + 2.5) / 20, (pixel.quot + 2.5) / 20);
            const double depth = depth_in_tile((Tile)tile, point);
            const int green = easel_pixel(easel, 2 + point.x, 1 + point.y)[1];
            if (depth > 0.1) {
                greenest_rock = int_max(greenest_rock, green);
            } else if (depth < -0.1) {
                dullest_haze = int_min(dullest_haze, green);
            }
        }
        assert_in_range(dullest_haze, 1, 255);
        assert_in_range(greenest_rock, 0, dullest_haze - 1);
        scene_end(easel->game);
    }
}

TEST(walls_cast_shadows)
{
    Easel *easel = easel_begin(fixture, scene_begin(ROWS(".....#...", "....@#...", "#########")));
    easel_draw(easel, false);
    assert_true(easel_pixel(easel, 2, 0.5)[0] > easel_pixel(easel, 7, 0.5)[0] + 30);
    scene_end(easel->game);
}

TEST(only_tiles_that_the_shot_breaks_light_up)
{
    Easel *easel = easel_begin(fixture, scene_begin(ROWS("....&.", "@...%%", "######")));
    easel_draw(easel, false);
    const int front = easel_brightness(easel, 4.3, 1.3);
    const int behind = easel_brightness(easel, 5.3, 1.3);
    const int hard = easel_brightness(easel, 4.3, 0.3);
    easel_play(easel, BUTTON_SKILL, 10);
    easel_draw(easel, false);
    assert_true(easel_brightness(easel, 4.3, 1.3) > front + 40);
    assert_int_equal(easel_brightness(easel, 5.3, 1.3), behind);
    assert_int_equal(easel_brightness(easel, 4.3, 0.3), hard);
    scene_end(easel->game);
}

TEST(the_debug_view_colours_each_area_apart)
{
    Easel *easel = easel_begin(fixture, scene_begin(ROWS("......", ".###.#", "......", "@.....")));
    easel_draw(easel, true);
    assert_near(easel_pixel(easel, 1.5, 1.5)[0], easel_pixel(easel, 3.5, 1.5)[0], 4);
    assert_true(abs(easel_pixel(easel, 3.5, 1.5)[0] - easel_pixel(easel, 5.5, 1.5)[0]) +
                    abs(easel_pixel(easel, 3.5, 1.5)[1] - easel_pixel(easel, 5.5, 1.5)[1]) >
                30);
    scene_end(easel->game);
}

/// The number of lit pixels in the frame's top left corner, after `text` is written there.
static int ink_of(Easel *easel, const char *text)
{
    easel_draw(easel, false);
    renderer_label(easel->renderer, (Label){text, TEXT_TITLE, .colour = colour_hex(0xffffff)});
    renderer_read_pixels(easel->renderer, &easel->pixels[0][0][0]);
    int ink = 0;
    for (int y = 0; y < 100; y++) {
        for (int x = 0; x < 100; x++) {
            ink += easel->pixels[y][x][0] > 128;
        }
    }
    return ink;
}

TEST(labels_show_accents_and_stand_in_for_other_scripts)
{
    Easel *easel = easel_begin(fixture, scene_begin(ROWS("@")));
    assert_int_equal(ink_of(easel, ""), 0);
    assert_true(ink_of(easel, "é") > ink_of(easel, "e"));
    assert_int_equal(ink_of(easel, "e\ne"), 2 * ink_of(easel, "e"));
    assert_int_equal(ink_of(easel, "洞"), ink_of(easel, "?"));
    scene_end(easel->game);
}

TEST(frames_allocate_nothing)
{
    Random random = {.seed = 3};
    const int at_start = allocations_so_far();
    Level level = random_level(&random, 60, 40, GLYPHS_ALL_SHAPES "-^*!", 0.2);
    for (int i = 0; i < 60; i++) {
        scene_add(&level, ENTITY_TYPES[i % ENTITY_TYPE_COUNT], i, random_below(&random, 40));
    }
    Easel *easel = easel_begin(fixture, scene_begin_level(level));
    easel_draw(easel, true);
    const int before = allocations_so_far();
    assert_true(before > at_start); // So the counter works.
    for (int frame = 0; frame < 60; frame++) {
        easel_play(easel, (Buttons)random_below(&random, BUTTON_RETRY), 8);
        easel_draw_frame(easel, (Frame){.tick_fraction = 0.5, .debug = frame % 2});
    }
    assert_int_equal(allocations_so_far(), before);
    scene_end(easel->game);
}

TEST(a_missing_data_folder_is_reported)
{
    Report report = {0};
    assert_null(renderer_create(BUILD_DIR "/absent", &report));
    assert_int_equal(report_error_count(&report), 1);
    assert_non_null(strstr(report.problems.items[0].place.file, "/absent/shaders/"));
    report_destroy(&report);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_slope_is_drawn_in_its_true_shape),
        cmocka_unit_test(walls_cast_shadows),
        cmocka_unit_test(only_tiles_that_the_shot_breaks_light_up),
        cmocka_unit_test(the_debug_view_colours_each_area_apart),
        cmocka_unit_test(labels_show_accents_and_stand_in_for_other_scripts),
        cmocka_unit_test(frames_allocate_nothing),
        cmocka_unit_test(a_missing_data_folder_is_reported),
    };
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}

// Draws whole frames with no display, and reads their pixels.
#include "support/test.h"

#include <stdlib.h>

#include "app/window.h"
#include "base/scalar.h"
#include "render/renderer.h"
#include "support/allocations.h"
#include "support/random_map.h"
#include "support/scene.h"

enum {
    WIDTH = 640,
    HEIGHT = 360,
};

typedef struct Easel {
    Window window;
    Renderer *renderer;
    Game *game;
    uint8_t pixels[HEIGHT][WIDTH][3];
} Easel;

static int open_easel(void **fixture)
{
    Easel *easel = *fixture = memory_alloc(1, sizeof *easel);
    Report report = {0};
    if (window_open(&easel->window, WINDOW_OFFSCREEN, &report)) {
        easel->renderer = renderer_create(SOURCE_DIR, &report);
    }
    return !report_flush(&report);
}

static int close_easel(void **fixture)
{
    Easel *easel = *fixture;
    renderer_destroy(easel->renderer);
    window_close(&easel->window);
    free(easel);
    return 0;
}

static Easel *begin(void **fixture, Game *game)
{
    Easel *easel = *fixture;
    easel->game = game;
    renderer_begin(easel->renderer, game);
    return easel;
}

static void play(Easel *easel, Buttons held, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        game_step(easel->game, (Input){.held = held});
        renderer_tick(easel->renderer, easel->game);
    }
}

static void draw(Easel *easel, bool debug)
{
    const Frame frame = {{WIDTH, HEIGHT}, .tick_fraction = 1, .debug = debug, .offscreen = true};
    Report report = {0};
    const bool drawn = renderer_draw(easel->renderer, easel->game, &frame, &report);
    assert_true(report_flush(&report) && drawn);
    renderer_read_pixels(easel->renderer, &easel->pixels[0][0][0]);
}

static const uint8_t *pixel_at(const Easel *easel, double x, double y)
{
    const View view = renderer_view(easel->renderer);
    const Vec2 pixel = view_to_pixels(&view, vec2(x, y));
    return easel->pixels[(int)pixel.y][(int)pixel.x];
}

static int brightness_at(const Easel *easel, double x, double y)
{
    const uint8_t *pixel = pixel_at(easel, x, y);
    return pixel[0] + pixel[1] + pixel[2];
}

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
        Easel *easel = begin(fixture, scene_begin_level(level));
        draw(easel, false);
        // Green tells the haze from the rock and its violet glow.
        int greenest_rock = -1;
        int dullest_haze = 256;
        for (int i = 0; i < 16 * 16; i++) {
            const div_t pixel = div(i, 16);
            const Vec2 point = vec2((pixel.rem + 2.5) / 20, (pixel.quot + 2.5) / 20);
            const double depth = depth_in_tile((Tile)tile, point);
            const int green = pixel_at(easel, 2 + point.x, 1 + point.y)[1];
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
    Easel *easel = begin(fixture, scene_begin(ROWS(".....#...", "....@#...", "#########")));
    draw(easel, false);
    assert_true(pixel_at(easel, 2, 0.5)[0] > pixel_at(easel, 7, 0.5)[0] + 30);
    scene_end(easel->game);
}

TEST(only_tiles_that_the_shot_breaks_light_up)
{
    Easel *easel = begin(fixture, scene_begin(ROWS("....&.", "@...%%", "######")));
    draw(easel, false);
    const int front = brightness_at(easel, 4.3, 1.3);
    const int behind = brightness_at(easel, 5.3, 1.3);
    const int hard = brightness_at(easel, 4.3, 0.3);
    play(easel, BUTTON_SKILL, 10);
    draw(easel, false);
    assert_true(brightness_at(easel, 4.3, 1.3) > front + 40);
    assert_int_equal(brightness_at(easel, 5.3, 1.3), behind);
    assert_int_equal(brightness_at(easel, 4.3, 0.3), hard);
    scene_end(easel->game);
}

TEST(the_debug_view_colours_each_area_apart)
{
    Easel *easel = begin(fixture, scene_begin(ROWS("......", ".###.#", "......", "@.....")));
    draw(easel, true);
    assert_near(pixel_at(easel, 1.5, 1.5)[0], pixel_at(easel, 3.5, 1.5)[0], 4);
    assert_true(abs(pixel_at(easel, 3.5, 1.5)[0] - pixel_at(easel, 5.5, 1.5)[0]) +
                    abs(pixel_at(easel, 3.5, 1.5)[1] - pixel_at(easel, 5.5, 1.5)[1]) >
                30);
    scene_end(easel->game);
}

/// The number of lit pixels in the frame's top left corner, after `text` is written there.
static int ink_of(Easel *easel, const char *text)
{
    draw(easel, false);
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
    Easel *easel = begin(fixture, scene_begin(ROWS("@")));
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
    Easel *easel = begin(
        fixture, scene_begin_level(random_level(&random, 60, 40, GLYPHS_ALL_SHAPES "-^*!", 0.2)));
    draw(easel, true);
    const int before = allocations_so_far();
    assert_true(before > at_start); // So the counter works.
    for (int frame = 0; frame < 60; frame++) {
        play(easel, (Buttons)random_below(&random, BUTTON_RETRY), 8);
        draw(easel, frame % 2);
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
    return cmocka_run_group_tests(tests, open_easel, close_easel);
}

// The cave, its light and its text, judged by the pixels of whole frames.
#include "support/test.h"

#include <limits.h>
#include <stdlib.h>

#include "base/trig.h"
#include "render/world/rock.h"
#include "support/allocations.h"
#include "support/easel.h"
#include "support/random_map.h"
#include "support/scene.h"

/// How far `point`, within a tile, lies inside the tile's shape. It is negative outside.
static double depth_in_tile(Tile tile, Vec2 point)
{
    const TileInfo *info = &TILES[tile];
    double depth = 1;
    for (int i = 0; i < info->def.corner_count; i++) {
        const Segment side = {
            half_point_position(info->def.corners[i]),
            half_point_position(info->def.corners[(i + 1) % info->def.corner_count])};
        depth = real_min(depth, vec2_dot(vec2_sub(side.from, point), segment_normal(side)));
    }
    return depth;
}

/// Draws only the open space, in white on black.
static void draw_open_space(Easel *easel, const Scene *scene)
{
    static const Sky no_sky;
    Report report = {0};
    Gl gl;
    Canvas canvas;
    assert_true(gl_load(&gl, &report) && canvas_create(&canvas, &gl, SOURCE_DIR, &report));
    Texture white = texture_create(&gl, (Size){1, 1}, (uint8_t[]){255, 255, 255, 255});
    gl.Clear(GL_COLOR_BUFFER_BIT);
    canvas.view = scene->view;
    rock_draw_open_space(&(Rock){.scene = scene, .sky = &no_sky}, &canvas, white.id);
    canvas_flush(&canvas);
    renderer_read_pixels(easel->renderer, &easel->pixels[0][0][0]);
    texture_destroy(&gl, &white);
    canvas_destroy(&canvas);
}

TEST(every_slope_is_drawn_in_its_true_shape)
{
    for (int tile = TILE_RISE; tile <= TILE_STEEP_FALL_LOW; tile++) {
        Level level = scene_level(ROWS(".....", ".....", "....@"));
        *level_tile(&level, (Cell){2, 1}) = (Tile)tile;
        Easel *easel = easel_begin(fixture, scene_begin_level(level));
        easel_draw(easel, false);
        draw_open_space(easel,
                        &(Scene){.game = easel->game, .view = renderer_view(easel->renderer)});
        for (int i = 0; i < 16 * 16; i++) {
            const div_t pixel = div(i, 16);
            const Vec2 point = vec2((pixel.rem + 2.5) / 20, (pixel.quot + 2.5) / 20);
            const double depth = depth_in_tile((Tile)tile, point);
            if (fabs(depth) > 0.01) {
                assert_int_equal(easel_pixel(easel, 2 + point.x, 1 + point.y)[1],
                                 depth > 0 ? 0 : 255);
            }
        }
        scene_end(easel->game);
    }
}

TEST(the_sky_shows_only_where_the_top_is_open)
{
    int reds[2];
    for (int roofed = 0; roofed < 2; roofed++) {
        Level level = level_create(32, 18);
        memset(level_tile(&level, (Cell){0, 17}), TILE_ROCK, 32);
        memset(level.tiles, roofed ? TILE_ROCK : TILE_OPEN, 32);
        *level_tile(&level, (Cell){0, 16}) = TILE_START;
        Easel *easel = easel_begin(fixture, scene_begin_level(level));
        easel_draw(easel, false);
        reds[roofed] = easel_pixel(easel, 22, 7)[0];
        scene_end(easel->game);
    }
    assert_true(reds[0] > 150 && reds[1] < 60);
}

TEST(the_lantern_lights_no_ceiling_on_the_sky)
{
    Level level = level_create(32, 10);
    *level_tile(&level, (Cell){16, 4}) = TILE_START;
    Easel *easel = easel_begin(fixture, scene_begin_level(level));
    easel_draw(easel, false);
    for (int x = 13; x < 20; x++) {
        assert_true(easel_brightness(easel, x, 0.01) < easel_brightness(easel, x, 0.2) + 15);
    }
    scene_end(easel->game);
}

/// How far the resting fan's upper side stands out from the air just above it, at its faintest.
static int faintest_contrast(Easel *easel)
{
    const Game *game = easel->game;
    const FanQuery fan =
        lantern_query(&game->tuning, game->player.body.position, 0, game->lantern.spread);
    const Vec2 along = trig_direction(-fan.spread / 2);
    int faintest = INT_MAX;
    easel_draw(easel, false);
    for (int distance = 2; distance < fan.range; distance++) {
        const Vec2 side = vec2_add(fan.origin, vec2_scale(along, distance));
        const int air = easel_brightness(easel, side.x, side.y - 0.15);
        int contrast = 0;
        for (int pixel = 0; pixel < 8; pixel++) {
            const int inside = easel_brightness(easel, side.x, side.y + 0.05 * pixel);
            contrast = int_max(contrast, abs(inside - air));
        }
        faintest = int_min(faintest, contrast);
    }
    return faintest;
}

TEST(the_resting_fan_shows_in_every_cave_and_on_the_sky)
{
    for (int chapter = 0; chapter <= LEVEL_CHAPTERS; chapter++) {
        Level level = level_create(32, 18); // Chapter 0 stands for one with no roof.
        level.chapter = int_max(chapter, 1);
        memset(level_tile(&level, (Cell){0, 17}), TILE_ROCK, 32);
        memset(level.tiles, chapter > 0 ? TILE_ROCK : TILE_OPEN, 32);
        *level_tile(&level, (Cell){12, 8}) = TILE_START;
        Easel *easel = easel_begin(fixture, scene_begin_level(level));
        assert_in_range(faintest_contrast(easel), 80, 200); // Plain, yet quiet.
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

TEST(frames_allocate_nothing)
{
    Random random = {.seed = 3};
    const int at_start = allocations_so_far();
    Level level = random_level(&random, 60, 40, GLYPHS_ALL_SHAPES "-^*!=m1234", 0.2);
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
        cmocka_unit_test(the_sky_shows_only_where_the_top_is_open),
        cmocka_unit_test(the_lantern_lights_no_ceiling_on_the_sky),
        cmocka_unit_test(the_resting_fan_shows_in_every_cave_and_on_the_sky),
        cmocka_unit_test(walls_cast_shadows),
        cmocka_unit_test(only_tiles_that_the_shot_breaks_light_up),
        cmocka_unit_test(the_debug_view_colours_each_area_apart),
        cmocka_unit_test(frames_allocate_nothing),
        cmocka_unit_test(a_missing_data_folder_is_reported),
    };
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}

// The cave, its light and its text, judged by the pixels of whole frames.
#include "support/test.h"

#include <limits.h>
#include <stdlib.h>

#include "base/trig.h"
#include "game/entities/scenery.h"
#include "render/palette.h"
#include "render/renderer_state.h"
#include "support/allocations.h"
#include "support/easel.h"
#include "support/random_map.h"
#include "support/scene.h"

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

/// The mean over the middle of a tile, which evens out its cracks.
static int tile_brightness(const Easel *easel, int x, int y)
{
    int sum = 0;
    for (int i = 0; i < 100; i++) {
        const div_t pixel = div(i, 10);
        sum += easel_brightness(easel, x + 0.275 + pixel.rem / 20.0, y + 0.275 + pixel.quot / 20.0);
    }
    return sum / 100;
}

TEST(only_tiles_that_the_shot_breaks_light_up)
{
    Easel *easel = easel_begin(fixture, scene_begin(ROWS("....&.", "@...%%", "######")));
    easel_draw(easel, false);
    const int front = tile_brightness(easel, 4, 1);
    const int behind = tile_brightness(easel, 5, 1);
    const int hard = tile_brightness(easel, 4, 0);
    assert_true(front > behind + 40);
    easel_play(easel, BUTTON_SKILL, 10);
    easel_draw(easel, false);
    assert_true(tile_brightness(easel, 4, 1) > front + 40);
    assert_near(tile_brightness(easel, 5, 1), behind, 20); // A little light soaks into them.
    assert_near(tile_brightness(easel, 4, 0), hard, 20);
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

static bool is_text(const uint8_t *pixel)
{
    return abs(pixel[0] - (PALETTE_TEXT >> 16)) < 3 && abs(pixel[2] - (PALETTE_TEXT & 255)) < 3;
}

TEST(with_fewer_pixels_the_world_stays_in_place_and_text_stays_sharp)
{
    Random random = {.seed = 4};
    Level level = random_level(&random, 61, 41, GLYPHS_ALL_SHAPES, 0.2);
    scene_add(&level, &ENTITY_HINT, 30, 17)[HINT_RADIUS] = 9;
    level.entities.items[0].text = memory_copy_text("HILLS AND HALLS FULL OF LIT EMBERS");
    Easel *easel = easel_begin(fixture, scene_begin_level(level));
    easel_play(easel, BUTTON_RIGHT, 9); // The view then starts at no round number.
    easel_draw(easel, false);
    uint8_t *full = memory_copy(easel->pixels, sizeof easel->pixels);
    for (int tenths = 3; tenths < 10; tenths += 2) {
        easel_draw_frame(
            easel, (Frame){.tick_fraction = 1, .no_shake = true, .resolution = tenths / 10.0});
        const uint8_t *coarse = &easel->pixels[0][0][0];
        int text_pixels = 0;
        int errors[3] = {0}; // Against the pixel to the left, the same one, and that to the right.
        for (size_t i = 3; i < sizeof easel->pixels - 3; i += 3) {
            text_pixels += is_text(&full[i]) && is_text(&coarse[i]);
            text_pixels -= 10 * (is_text(&full[i]) && !is_text(&coarse[i]));
            for (size_t k = 0; k < 3; k++) {
                errors[k] += abs(coarse[i + 1] - full[i + 3 * k - 2]);
            }
        }
        assert_true(text_pixels > 20);
        assert_true(errors[1] > 0 && errors[1] < errors[0] && errors[1] < errors[2]);
    }
    free(full);
    scene_end(easel->game);
}

TEST(a_drag_of_the_window_stretches_the_world_and_its_end_paints_it_afresh)
{
    Easel *easel = easel_begin(fixture, scene_begin(ROWS("..@..%", "######")));
    const StaticLayer *layer = &easel->renderer->static_layer;
    Frame frame = {.size = {640, 360}, .tick_fraction = 1, .offscreen = true};
    Report report = {0};
    for (int step = 0; step <= 10; step++) {
        frame.size = (Size){640 + 16 * step, 360 + 9 * step};
        frame.is_resizing = step > 0 && step < 10;
        assert_true(renderer_draw(easel->renderer, easel->game, &frame, &report));
        assert_int_equal(layer->scale, step < 10 ? 20 : 25);
        assert_near(renderer_view(easel->renderer).scale, 20 + step / 2.0, 0.5);
    }
    scene_end(easel->game);
}

TEST(a_sheet_serves_many_sizes_of_window)
{
    const Gl *gl = renderer_canvas(((Easel *)*fixture)->renderer)->gl;
    Report report = {0};
    Sheet sheet;
    assert_true(sheet_load(&sheet, SOURCE_DIR, HERO_SHEET, HERO_SHEET_COLUMNS, &report));
    int pictures = 0;
    for (int step = 0; step <= 100; step++) {
        const int scale = 70 - abs(step - 50); // From 640 pixels wide to 2240, and back.
        const int before = sheet.cell_pixels;
        assert_true(sheet_fit(&sheet, gl, scale, &report));
        assert_true(sheet.cell_pixels >= SHEET_CELL_TILES * scale);
        pictures += sheet.cell_pixels != before;
    }
    assert_in_range(pictures, 2, 6);
    sheet_destroy(&sheet, gl);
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
        cmocka_unit_test(the_sky_shows_only_where_the_top_is_open),
        cmocka_unit_test(the_lantern_lights_no_ceiling_on_the_sky),
        cmocka_unit_test(the_resting_fan_shows_in_every_cave_and_on_the_sky),
        cmocka_unit_test(walls_cast_shadows),
        cmocka_unit_test(only_tiles_that_the_shot_breaks_light_up),
        cmocka_unit_test(the_debug_view_colours_each_area_apart),
        cmocka_unit_test(frames_allocate_nothing),
        cmocka_unit_test(a_missing_data_folder_is_reported),
        cmocka_unit_test(with_fewer_pixels_the_world_stays_in_place_and_text_stays_sharp),
        cmocka_unit_test(a_drag_of_the_window_stretches_the_world_and_its_end_paints_it_afresh),
        cmocka_unit_test(a_sheet_serves_many_sizes_of_window),
    };
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}

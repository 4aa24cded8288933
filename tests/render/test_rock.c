// Bedrock and boulders, judged by the pixels of whole frames.
#include "support/test.h"

#include <stdlib.h>

#include "base/trig.h"
#include "game/entities/scenery.h"
#include "render/gl/texture.h"
#include "render/world/boulders.h"
#include "render/world/rock.h"
#include "support/easel.h"
#include "support/random_map.h"
#include "support/scene.h"

/// A canvas over the easel's last frame, on which one part of the picture is drawn alone.
typedef struct Overlay {
    Gl gl;
    Canvas canvas;
    Scene scene;
} Overlay;

/// Covers the frame in pure red, which no rock is.
static void begin_overlay(Overlay *overlay, Easel *easel)
{
    Report report = {0};
    easel_draw(easel, false);
    assert_true(gl_load(&overlay->gl, &report) &&
                canvas_create(&overlay->canvas, &overlay->gl, SOURCE_DIR, &report));
    overlay->scene = (Scene){.game = easel->game, .view = renderer_view(easel->renderer)};
    overlay->canvas.view = overlay->scene.view;
    canvas_box(&overlay->canvas, view_box(&overlay->scene.view), (Box){0}, colour_hex(0xff0000));
}

static void end_overlay(Overlay *overlay, Easel *easel)
{
    canvas_flush(&overlay->canvas);
    renderer_read_pixels(easel->renderer, &easel->pixels[0][0][0]);
    canvas_destroy(&overlay->canvas);
}

static bool is_bare(const Easel *easel, Vec2 point)
{
    const uint8_t *pixel = easel_pixel(easel, point.x, point.y);
    return pixel[0] == 255 && pixel[1] == 0;
}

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

TEST(every_slope_is_drawn_in_its_true_shape)
{
    static const Sky no_sky;
    for (int tile = TILE_RISE; tile <= TILE_STEEP_FALL_LOW; tile++) {
        Level level = scene_level(ROWS(".....", ".....", "....@"));
        *level_tile(&level, (Cell){2, 1}) = (Tile)tile;
        Easel *easel = easel_begin(fixture, scene_begin_level(level));
        Overlay overlay;
        begin_overlay(&overlay, easel);
        rock_draw(&(Rock){&overlay.scene, &no_sky, 0}, &overlay.canvas);
        end_overlay(&overlay, easel);
        for (int i = 0; i < 20 * 20; i++) {
            const div_t pixel = div(i, 20);
            const Vec2 point = vec2((pixel.rem + 0.5) / 20, (pixel.quot + 0.5) / 20);
            const double depth = depth_in_tile((Tile)tile, point);
            if (depth > 0 || depth < -0.051) { // Between these lies the outer half of its rim.
                assert_int_equal(is_bare(easel, vec2_add(vec2(2, 1), point)), depth < 0);
            }
        }
        scene_end(easel->game);
    }
}

/// How many of the points `reach` tiles from `point`, all round it, are in boulders.
static int boulders_round(const Terrain *terrain, Vec2 point, double reach)
{
    int count = 0;
    for (int i = 0; i < 16; i++) {
        const Vec2 near = vec2_add(point, vec2_scale(trig_direction(22.5 * i), reach));
        count += TILES[terrain_tile(terrain, cell_at(near))].strength != STRENGTH_UNBREAKABLE;
    }
    return count;
}

TEST(a_boulder_is_rough_but_stays_within_a_tenth_of_a_tile_of_its_shape)
{
    static const Boulders unmoved;
    Random random = {.seed = 8};
    for (int round = 0; round < 2; round++) {
        Easel *easel = easel_begin(
            fixture, scene_begin_level(random_level(&random, 32, 18, round ? "&" : "%", 0.5)));
        Overlay overlay;
        Target pattern = {0};
        Report report = {0};
        assert_true(rock_make_pattern(&pattern, renderer_canvas(easel->renderer), &report));
        begin_overlay(&overlay, easel);
        boulders_draw(&unmoved, &overlay.canvas, pattern.texture.id, &overlay.scene);
        end_overlay(&overlay, easel);
        target_destroy(&overlay.gl, &pattern);
        int bulges = 0;
        for (int i = 0; i < EASEL_WIDTH * EASEL_HEIGHT; i++) {
            const div_t pixel = div(i, EASEL_WIDTH);
            const Vec2 point =
                view_from_pixels(&overlay.scene.view, vec2(pixel.rem + 0.5, pixel.quot + 0.5));
            // An outline fades over a pixel, so it reaches half of one farther.
            const int near = boulders_round(&easel->game->terrain, point, 0.1 + 0.025);
            assert_false(near == 0 && !is_bare(easel, point));
            assert_false(near == 16 && is_bare(easel, point));
            bulges +=
                boulders_round(&easel->game->terrain, point, 0.05) == 0 && !is_bare(easel, point);
        }
        assert_true(bulges > 1000);
        scene_end(easel->game);
    }
}

enum {
    PATCH = 30, ///< Pixels each way, well inside a boulder of two tiles by two.
};

/// The green of a boulder's middle, each pixel as its rise over the last. Light changes that
/// little.
static void take_patch(Easel *easel, Vec2 centre, int *rises)
{
    easel_draw(easel, false);
    for (int i = 0; i < PATCH * PATCH; i++) {
        const div_t pixel = div(i, PATCH);
        const Vec2 at = vec2_add(centre, vec2((pixel.rem - 14.5) / 20, (pixel.quot - 14.5) / 20));
        rises[i] = easel_pixel(easel, at.x, at.y)[1] - easel_pixel(easel, at.x - 0.05, at.y)[1];
    }
}

static double likeness(const int *a, const int *b)
{
    double ab = 0;
    double aa = 0;
    double bb = 0;
    for (int i = 0; i < PATCH * PATCH; i++) {
        ab += a[i] * b[i];
        aa += a[i] * a[i];
        bb += b[i] * b[i];
    }
    return ab / sqrt(aa * bb);
}

TEST(a_boulder_keeps_its_facets_when_it_falls_and_when_that_is_undone)
{
    Easel *easel =
        easel_begin(fixture, scene_begin(ROWS("###.......", "@.%.......", "#..&&.....",
                                              "#..&&.....", "#.........", "#.........",
                                              "#......&&.", "#......&&.", "##########")));
    int before[PATCH * PATCH];
    int after[PATCH * PATCH];
    take_patch(easel, vec2(4, 3), before);
    take_patch(easel, vec2(8, 7), after);
    assert_true(likeness(before, after) < 0.4); // The pattern does not follow the grid.
    easel_play(easel, BUTTON_SKILL, 1);
    easel_play(easel, 0, 200);
    take_patch(easel, vec2(4, 7), after);
    assert_true(likeness(before, after) > 0.9);
    easel_play(easel, BUTTON_RETRY, 1);
    easel_play(easel, 0, 60);
    take_patch(easel, vec2(4, 3), after);
    assert_true(likeness(before, after) > 0.9);
    scene_end(easel->game);
}

/// Whatever was on the pages before, a frame must be the one that a new renderer would draw.
TEST(kept_pages_are_never_stale)
{
    Random random = {.seed = 21};
    Level level = random_level(&random, 70, 30, "##%%%%%&J=", 0.25);
    Easel *kept = easel_begin(fixture, scene_begin_level(level));
    Easel *fresh = memory_alloc(1, sizeof *fresh);
    Report report = {0};
    fresh->renderer = renderer_create(SOURCE_DIR, &report);
    fresh->game = kept->game;
    renderer_begin(fresh->renderer, kept->game);
    int most_changes = 0;
    for (int turn = 0; turn < 60; turn++) {
        const Buttons held = (Buttons)random_below(&random, BUTTON_SKILL) | BUTTON_RIGHT;
        for (int tick = 0; tick < 10; tick++) {
            easel_play(kept, (held & ~BUTTON_LEFT) | (tick == 5 ? BUTTON_SKILL : 0), 1);
            renderer_tick(fresh->renderer, kept->game);
        }
        easel_draw(kept, false);
        most_changes = int_max(most_changes, kept->game->changes.count);
    }
    easel_draw(fresh, false);
    assert_true(most_changes > 10);
    // Pages are painted in runs of any length, which round a few pixels differently.
    int unlike = 0;
    for (size_t i = 0; i < sizeof kept->pixels; i++) {
        unlike += abs((&kept->pixels[0][0][0])[i] - (&fresh->pixels[0][0][0])[i]) > 12;
    }
    assert_in_range(unlike, 0, 30);
    renderer_destroy(fresh->renderer);
    free(fresh);
    scene_end(kept->game);
}

/// Of 16 in a row across a tile. Only hard rock is violet in a cave of teal.
static int violet_pixels(const Easel *easel, Vec2 centre)
{
    int count = 0;
    for (int i = 0; i < 16; i++) {
        const uint8_t *pixel = easel_pixel(easel, centre.x + (i - 7.5) / 20, centre.y);
        count += pixel[2] > pixel[1] + 30 && pixel[0] > pixel[1];
    }
    return count;
}

TEST(falling_rock_is_drawn_where_it_is)
{
    Easel *easel =
        easel_begin(fixture, scene_begin(ROWS("###...", "@.%...", "#..&..", "#.....", "#.....",
                                              "#.....", "#.....", "#.....", "######")));
    easel_draw(easel, false);
    easel_play(easel, BUTTON_SKILL, 1);
    easel_play(easel, 0, ROCKFALL_TREMBLE_TICKS + 22);
    easel_draw(easel, false);
    assert_int_equal(easel->game->slabs.count, 1);
    const Vec2 centre = box_centre(slab_box(&easel->game->slabs.items[0]));
    assert_true(centre.y > 4);
    assert_true(violet_pixels(easel, centre) > 8);
    assert_int_equal(violet_pixels(easel, vec2(3.5, 2.5)), 0);
    scene_end(easel->game);
}

TEST(a_piece_far_longer_than_the_view_is_drawn_whole)
{
    Level level = level_create(300, 12);
    memset(level_tile(&level, (Cell){0, 3}), TILE_ROCK, 3);
    *level_tile(&level, (Cell){0, 2}) = TILE_START;
    *level_tile(&level, (Cell){3, 3}) = TILE_BRITTLE;
    memset(level_tile(&level, (Cell){4, 3}), TILE_HARD, 290);
    memset(level.tiles, TILE_ROCK, 300);
    Easel *easel = easel_begin(fixture, scene_begin_level(level));
    easel_play(easel, BUTTON_SKILL, 1);
    easel_play(easel, 0, ROCKFALL_TREMBLE_TICKS + 10);
    easel_draw(easel, false);
    assert_int_equal(easel->game->slabs.count, 290);
    const double y = box_centre(slab_box(easel->game->slabs.items)).y;
    for (int x = 12; x < 30; x++) {
        assert_true(violet_pixels(easel, vec2(x + 0.5, y)) > 0);
    }
    scene_end(easel->game);
}

TEST(a_boulder_hides_the_great_window_and_its_watcher)
{
    int greens[2];
    for (int has_window = 0; has_window < 2; has_window++) {
        Level level = level_create(32, 18);
        for (int y = 0; y < 18; y++) {
            memset(level_tile(&level, (Cell){12, y}), TILE_HARD, 20);
        }
        *level_tile(&level, (Cell){0, 17}) = TILE_START;
        if (has_window) {
            scene_add(&level, &ENTITY_WINDOW, 22, 12)[WINDOW_RADIUS] = 6;
        }
        Easel *easel = easel_begin(fixture, scene_begin_level(level));
        easel_draw(easel, false);
        greens[has_window] = 0;
        for (int i = 0; i < 200; i++) {
            greens[has_window] += easel_pixel(easel, 17.5 + i / 20.0, 10.2)[1];
        }
        scene_end(easel->game);
    }
    assert_near(greens[1], greens[0], 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_slope_is_drawn_in_its_true_shape),
        cmocka_unit_test(a_boulder_is_rough_but_stays_within_a_tenth_of_a_tile_of_its_shape),
        cmocka_unit_test(a_boulder_keeps_its_facets_when_it_falls_and_when_that_is_undone),
        cmocka_unit_test(kept_pages_are_never_stale),
        cmocka_unit_test(falling_rock_is_drawn_where_it_is),
        cmocka_unit_test(a_piece_far_longer_than_the_view_is_drawn_whole),
        cmocka_unit_test(a_boulder_hides_the_great_window_and_its_watcher),
    };
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}

// Glass and mirrors, judged by the pixels of whole frames.
#include "support/test.h"

#include <stdlib.h>

#include "game/entity.h"
#include "support/easel.h"
#include "support/scene.h"

enum {
    SILVER = 480, ///< A mirror's plate is brighter than this, and its case is darker.
};

static Easel *draw_rows(void **fixture, const char *const *rows)
{
    Easel *easel = easel_begin(fixture, scene_begin(rows));
    easel_draw(easel, false);
    return easel;
}

/// The brightest of the pixels that a line through this point may fall on.
static int line_brightness(const Easel *easel, double x, double y)
{
    return int_max(easel_brightness(easel, x - 0.02, y - 0.02),
                   easel_brightness(easel, x + 0.02, y + 0.02));
}

// clang-format off

TEST(glass_shows_the_sky_and_a_mirror_hides_it)
{
    const Tile tiles[] = {TILE_OPEN, TILE_GLASS, TILE_MIRROR};
    int warmth[COUNT_OF(tiles)];
    for (int i = 0; i < COUNT_OF(tiles); i++) {
        Level level = level_create(32, 18);
        *level_tile(&level, (Cell){0, 17}) = TILE_START;
        memset(level_tile(&level, (Cell){20, 5}), tiles[i], 5);
        Easel *easel = easel_begin(fixture, scene_begin_level(level));
        easel_draw(easel, false);
        const uint8_t *pixel = easel_pixel(easel, 22.5, 5.5);
        warmth[i] = pixel[0] - pixel[2];
        scene_end(easel->game);
    }
    assert_true(abs(warmth[1] - warmth[0]) < 30);
    assert_true(abs(warmth[2] - warmth[0]) > 30);
}

TEST(the_cave_shows_through_the_middle_of_a_wide_window)
{
    Easel *easel = draw_rows(fixture, ROWS("############",
                                           ".#.======...",
                                           ".#.======...",
                                           ".#.======...",
                                           "@#.======..."));
    // Glass only lightens, so it could be darker than the air only with no air behind it.
    for (int i = 0; i < 20; i++) {
        assert_true(easel_pixel(easel, 5 + i / 10.0, 2.5)[2] > easel_pixel(easel, 10.5, 2.5)[2]);
    }
    scene_end(easel->game);
}

TEST(a_window_is_framed_only_round_its_outside)
{
    Easel *easel = draw_rows(fixture, ROWS("##########",
                                           ".#....==..",
                                           ".#....==..",
                                           "@#........"));
    const int joint = line_brightness(easel, 7, 1.5);
    assert_true(line_brightness(easel, 6, 1.5) > joint + 100);
    assert_true(line_brightness(easel, 7.5, 3) > line_brightness(easel, 7.5, 2) + 100);
    scene_end(easel->game);
}

TEST(the_bevel_of_glass_is_lit_from_above)
{
    Easel *easel = draw_rows(fixture, ROWS("##########",
                                           ".#........",
                                           ".#....===.",
                                           ".#....===.",
                                           "@#........"));
    assert_true(easel_brightness(easel, 7.5, 2.1) > easel_brightness(easel, 7.5, 3.9) + 80);
    scene_end(easel->game);
}

TEST(a_mirror_is_silvered_only_where_light_can_reach_it)
{
    Easel *easel = draw_rows(fixture, ROWS("##########",
                                           ".#........",
                                           ".#..=mm#..",
                                           "@#...#L..."));
    assert_true(easel_brightness(easel, 5.5, 2.04) > SILVER);
    assert_true(easel_brightness(easel, 5.04, 2.5) > SILVER); // Behind glass.
    assert_true(easel_brightness(easel, 6.5, 2.96) > SILVER); // Over the open side of a slope.
    // The joint of two tiles shows only the body, which even at its brightest is under the plate.
    assert_true(easel_brightness(easel, 5.96, 2.5) < easel_brightness(easel, 5.5, 2.04) - 40);
    assert_true(easel_brightness(easel, 6.96, 2.5) < SILVER);
    assert_true(easel_brightness(easel, 5.5, 2.96) < SILVER);
    scene_end(easel->game);
}

TEST(a_diagonal_run_is_one_plate_with_nothing_growing_on_it)
{
    Easel *easel = draw_rows(fixture, ROWS("##########",
                                           ".#.......1",
                                           ".#......1#",
                                           ".#.....1##",
                                           "@#....1###"));
    for (int i = 4; i < 76; i++) {
        const Vec2 face = {6 + i / 20.0, 5 - i / 20.0};
        assert_true(easel_brightness(easel, face.x + 0.06, face.y + 0.06) > 400);
        // A glint may reach out over the face, but it is white where a plant is green.
        const uint8_t *over = easel_pixel(easel, face.x - 0.08, face.y - 0.08);
        assert_true(over[0] + over[1] + over[2] < 250 || over[2] >= over[1]);
    }
    scene_end(easel->game);
}

TEST(a_piece_looks_the_same_as_a_slab_and_as_terrain)
{
    Easel *easel = draw_rows(fixture, ROWS("############",
                                           ".#..........",
                                           ".#..........",
                                           ".#..........",
                                           ".#...1m2==..",
                                           ".#...3m4==..",
                                           "@#.........."));
    uint8_t *resting = memory_copy(easel->pixels, sizeof easel->pixels);
    Game *game = easel->game;
    rockfall_loosen_around(game, (Cell){6, 3});
    assert_int_equal(game->slabs.count, 10);
    for (int i = 0; i < game->slabs.count; i++) {
        game->slabs.items[i].age = ROCKFALL_TREMBLE_TICKS;
    }
    easel_draw(easel, false);
    for (int i = 0; i < 100 * 40; i++) {
        const div_t step = div(i, 100);
        const uint8_t *pixel = easel_pixel(easel, 5 + step.rem / 20.0, 4 + step.quot / 20.0);
        // The rock's rim lies under the edge of terrain, and shows a little through its fringe.
        assert_near(pixel[1], resting[pixel - &easel->pixels[0][0][0] + 1], 40);
    }
    free(resting);
    scene_end(game);
}

// clang-format on

TEST(beams_that_cross_in_a_hall_of_mirrors_do_not_pile_up)
{
    Level level = scene_level(ROWS("############", "@#mmmmmmmmmm", "##m........m", "##m........m",
                                   "##m........m", "##m........m", "##mmmmmmmmmm"));
    double *settings = scene_add(&level, &ENTITY_SENTRY, 9, 2);
    settings[SENTRY_SPREAD] = 360;
    settings[SENTRY_RANGE] = 32;
    Easel *easel = easel_begin(fixture, scene_begin_level(level));
    easel_draw(easel, false);
    assert_in_range(easel_pixel(easel, 4.5, 4.5)[0], 40, 140);
    scene_end(easel->game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(glass_shows_the_sky_and_a_mirror_hides_it),
        cmocka_unit_test(the_cave_shows_through_the_middle_of_a_wide_window),
        cmocka_unit_test(a_window_is_framed_only_round_its_outside),
        cmocka_unit_test(the_bevel_of_glass_is_lit_from_above),
        cmocka_unit_test(a_mirror_is_silvered_only_where_light_can_reach_it),
        cmocka_unit_test(a_diagonal_run_is_one_plate_with_nothing_growing_on_it),
        cmocka_unit_test(a_piece_looks_the_same_as_a_slab_and_as_terrain),
        cmocka_unit_test(beams_that_cross_in_a_hall_of_mirrors_do_not_pile_up),
    };
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}

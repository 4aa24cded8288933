// What dresses a room: hazards, supports and landmarks.
#include "support/test.h"

#include <stdlib.h>

#include "editor/model/geometry.h"
#include "game/entities/scenery.h"
#include "render/world/supports.h"
#include "support/easel.h"
#include "support/scene.h"

#define OPEN_ROW "#......................#"
#define HALL                                                                                       \
    ROWS("########################", OPEN_ROW, OPEN_ROW, OPEN_ROW, OPEN_ROW, OPEN_ROW, OPEN_ROW,   \
         OPEN_ROW, OPEN_ROW, OPEN_ROW, OPEN_ROW, "#@.....................#",                       \
         "########################")

enum {
    SAMPLES = 24, ///< Along each side of a patch.
};

/// The brightness all over a box of the world.
typedef struct Patch {
    int values[SAMPLES * SAMPLES];
} Patch;

/// Of the first frame of `level`, which it destroys.
static Patch patch_of(void **fixture, Level level, Box box)
{
    Easel *easel = easel_begin(fixture, scene_begin_level(level));
    easel_draw(easel, false);
    Patch patch;
    for (int i = 0; i < COUNT_OF(patch.values); i++) {
        const div_t step = div(i, SAMPLES);
        patch.values[i] =
            easel_brightness(easel, real_lerp(box.min.x, box.max.x, (step.rem + 0.5) / SAMPLES),
                             real_lerp(box.min.y, box.max.y, (step.quot + 0.5) / SAMPLES));
    }
    scene_end(easel->game);
    return patch;
}

/// The share of two patches in which they differ by more than `least`.
static double share_unlike(Patch a, Patch b, int least)
{
    int count = 0;
    for (int i = 0; i < COUNT_OF(a.values); i++) {
        count += abs(a.values[i] - b.values[i]) > least;
    }
    return (double)count / (SAMPLES * SAMPLES);
}

static Level hall_with(int chapter, Tile tile, int y)
{
    Level level = scene_level(HALL);
    level.chapter = chapter;
    for (int x = 14; x < 20; x++) {
        *level_tile(&level, (Cell){x, y}) = tile;
    }
    return level;
}

TEST(each_chapters_hazard_stands_out_where_it_kills_and_no_higher)
{
    const Box deadly = {{14.15, 11.65}, {19.85, 12}};
    const Box above = {{14, 11}, {20, 11.2}};
    for (int chapter = 1; chapter <= LEVEL_CHAPTERS; chapter++) {
        assert_true(share_unlike(patch_of(fixture, hall_with(chapter, TILE_SPIKES, 11), deadly),
                                 patch_of(fixture, hall_with(chapter, TILE_OPEN, 11), deadly),
                                 200) > 0.2);
        assert_near(share_unlike(patch_of(fixture, hall_with(chapter, TILE_SPIKES, 11), above),
                                 patch_of(fixture, hall_with(chapter, TILE_OPEN, 11), above), 200),
                    0, 0);
    }
}

TEST(a_support_passes_all_but_bedrock_and_ends_on_a_slopes_face)
{
    Terrain terrain = scene_terrain(ROWS("##.", "%7.", "=..", "m..", "...", "d&."));
    assert_near(supports_gap(&terrain, vec2(0.5, 4.5), SIDE_UP), 3.5, 1e-9);
    assert_near(supports_gap(&terrain, vec2(1.25, 4.5), SIDE_UP), 3.25, 1e-9);
    assert_near(supports_gap(&terrain, vec2(0.5, 4.5), SIDE_DOWN), 1.25, 1e-9);
    assert_near(supports_gap(&terrain, vec2(1.5, 4.5), SIDE_DOWN), 1.5, 1e-9);
    assert_near(supports_gap(&terrain, vec2(2.5, 1.5), SIDE_LEFT), 0.5, 1e-9);
    assert_true(isinf(supports_gap(&terrain, vec2(2.5, 4.5), SIDE_UP))); // The sky.
    terrain_destroy(&terrain);
}

TEST(the_search_for_rock_is_bounded)
{
    const Tile tiles[4 * SUPPORTS_REACH] = {TILE_OPEN};
    Terrain terrain = tile_terrain(tiles, 1, COUNT_OF(tiles));
    assert_true(isinf(supports_gap(&terrain, vec2(0.5, 1), SIDE_DOWN)));
    assert_near(supports_gap(&terrain, vec2(0.5, 3 * SUPPORTS_REACH), SIDE_DOWN), SUPPORTS_REACH,
                1e-9);
    terrain_destroy(&terrain);
}

TEST(a_high_plank_hangs_from_the_roof_and_a_low_one_stands_on_the_floor)
{
    const Box over = {{14.1, 2}, {14.3, 3.5}};
    const Box under = {{14.1, 10.5}, {14.3, 11.3}};
    const Patch bare_over = patch_of(fixture, scene_level(HALL), over);
    const Patch bare_under = patch_of(fixture, scene_level(HALL), under);
    assert_true(
        share_unlike(patch_of(fixture, hall_with(1, TILE_ONE_WAY, 4), over), bare_over, 20) > 0.15);
    assert_true(
        share_unlike(patch_of(fixture, hall_with(1, TILE_ONE_WAY, 4), under), bare_under, 20) == 0);
    assert_true(
        share_unlike(patch_of(fixture, hall_with(1, TILE_ONE_WAY, 10), over), bare_over, 20) == 0);
    assert_true(share_unlike(patch_of(fixture, hall_with(1, TILE_ONE_WAY, 10), under), bare_under,
                             20) > 0.15);
}

static Level hall_with_landmark(int shape, int flip)
{
    Level level = scene_level(HALL);
    double *settings = scene_add(&level, &ENTITY_LANDMARK, 15, 7);
    settings[LANDMARK_SHAPE] = shape;
    settings[LANDMARK_RADIUS] = 5;
    settings[LANDMARK_FLIP] = flip;
    return level;
}

TEST(every_shape_of_landmark_shows_and_is_quiet)
{
    const Box box = {{10.5, 2.5}, {20.5, 11.5}};
    const Patch bare = patch_of(fixture, scene_level(HALL), box);
    Patch last = bare;
    for (int shape = 1; shape <= LANDMARK_SHAPES; shape++) {
        const Patch patch = patch_of(fixture, hall_with_landmark(shape, 0), box);
        assert_true(share_unlike(patch, bare, 20) > 0.1);
        assert_true(share_unlike(patch, last, 20) > 0.1);
        assert_true(share_unlike(patch, bare, 300) < 0.02);
        last = patch;
    }
    assert_true(share_unlike(patch_of(fixture, hall_with_landmark(LANDMARK_SHAPES, 1), box), last,
                             20) > 0.1);
}

TEST(a_landmark_changes_no_hash)
{
    Game *plain = scene_begin(HALL);
    Game *dressed = scene_begin_level(hall_with_landmark(3, 1));
    const Edition *edition = level_edition(plain->level);
    assert_int_equal(level_hash(plain->level, edition), level_hash(dressed->level, edition));
    scene_hold(plain, BUTTON_RIGHT | BUTTON_JUMP, 90);
    scene_hold(dressed, BUTTON_RIGHT | BUTTON_JUMP, 90);
    assert_int_equal(game_hash(plain), game_hash(dressed));
    scene_end(plain);
    scene_end(dressed);
}

TEST(the_editor_turns_a_landmark_round_with_its_room)
{
    EntitySpec spec = entity_spec(&ENTITY_LANDMARK, (Cell){1, 1});
    const CellRange room = {{0, 0}, {9, 9}};
    geometry_mirror(&spec, room, FLIP_LEFT_RIGHT);
    assert_near(spec.settings[LANDMARK_FLIP], 1, 0);
    geometry_mirror(&spec, room, FLIP_LEFT_RIGHT);
    assert_near(spec.settings[LANDMARK_FLIP], 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_chapters_hazard_stands_out_where_it_kills_and_no_higher),
        cmocka_unit_test(a_support_passes_all_but_bedrock_and_ends_on_a_slopes_face),
        cmocka_unit_test(the_search_for_rock_is_bounded),
        cmocka_unit_test(a_high_plank_hangs_from_the_roof_and_a_low_one_stands_on_the_floor),
        cmocka_unit_test(every_shape_of_landmark_shows_and_is_quiet),
        cmocka_unit_test(a_landmark_changes_no_hash),
        cmocka_unit_test(the_editor_turns_a_landmark_round_with_its_room),
    };
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}

// The Eye and the great window, judged by the pixels of whole frames.
#include "support/test.h"

#include "game/entities/scenery.h"
#include "support/easel.h"
#include "support/scene.h"

static const Vec2 CENTRE = {16.5, 8.5};

/// An open hall with a floor of rock from row 14 down, and something of `type` in its middle.
static Level hall_with(const EntityType *type)
{
    Level level = level_create(32, 18);
    memset(level_tile(&level, (Cell){0, 0}), TILE_ROCK, 32);
    memset(level_tile(&level, (Cell){0, 14}), TILE_ROCK, 4 * (size_t)32);
    *level_tile(&level, (Cell){0, 13}) = TILE_START;
    scene_add(&level, type, 16, 8);
    return level;
}

/// Draws an Eye in this state, and counts the bright points of its body.
static int bright_points(void **fixture, Eye eye)
{
    Easel *easel = easel_begin(fixture, scene_begin_level(hall_with(&ENTITY_EYE)));
    easel_play(easel, 0, 1);
    easel->game->entities.items[0].eye = eye;
    easel_draw(easel, false);
    int count = 0;
    for (int y = -20; y <= 20; y++) {
        for (int x = -20; x <= 20; x++) {
            count += x * x + y * y < 400 &&
                     easel_brightness(easel, CENTRE.x + x / 10.0, CENTRE.y + y / 10.0) > 450;
        }
    }
    scene_end(easel->game);
    return count;
}

TEST(an_open_eye_is_far_brighter_than_a_shut_one)
{
    const int shut = bright_points(fixture, (Eye){.shut_ticks = EYE_WAKE_TICKS});
    assert_true(bright_points(fixture, (Eye){0}) > 3 * shut + 60);
}

TEST(each_wound_lets_more_light_through_the_shut_lids)
{
    int last = bright_points(fixture, (Eye){.shut_ticks = EYE_WAKE_TICKS});
    for (int wounds = 1; wounds <= 2; wounds++) {
        const int count =
            bright_points(fixture, (Eye){.wounds = wounds, .shut_ticks = EYE_WAKE_TICKS});
        assert_true(count > last + 4);
        last = count;
    }
}

TEST(a_dying_eye_blazes_and_then_leaves_nothing)
{
    const int alive = bright_points(fixture, (Eye){0});
    assert_true(bright_points(fixture, (Eye){.wounds = 3, .shut_ticks = 65}) > 2 * alive);
    assert_int_equal(bright_points(fixture, (Eye){.wounds = 3}), 0);
}

TEST(the_windows_light_fills_the_air_and_leaves_deep_rock_dark)
{
    int pane[2];
    int air[2];
    int rock[2];
    for (int shines = 0; shines <= 1; shines++) {
        Level level = hall_with(&ENTITY_WINDOW);
        level.entities.items[0].settings[WINDOW_SHUT] = 10 * shines;
        Easel *easel = easel_begin(fixture, scene_begin_level(level));
        easel_draw(easel, false);
        pane[shines] = easel_brightness(easel, CENTRE.x - 2.6, CENTRE.y - 0.6);
        air[shines] = easel_brightness(easel, CENTRE.x, 12);
        rock[shines] = easel_brightness(easel, CENTRE.x, 17.5);
        scene_end(easel->game);
    }
    assert_true(pane[1] > pane[0] + 150);
    assert_true(air[1] > air[0] + 100);
    assert_int_equal(rock[1], rock[0]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_open_eye_is_far_brighter_than_a_shut_one),
        cmocka_unit_test(each_wound_lets_more_light_through_the_shut_lids),
        cmocka_unit_test(a_dying_eye_blazes_and_then_leaves_nothing),
        cmocka_unit_test(the_windows_light_fills_the_air_and_leaves_deep_rock_dark),
    };
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}

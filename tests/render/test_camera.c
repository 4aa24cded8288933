#include "render/camera.h"
#include "render/scene.h"
#include "support/scene.h"
#include "support/test.h"

static const Size HD = {1280, 720};

static View view_at(Vec2 focus, int map_width, int map_height, Size size)
{
    const Camera camera = {.focus.position = focus, .player = focus};
    const Level level = {.width = map_width, .height = map_height};
    return camera_view(&camera, &level, size, 1);
}

TEST(a_room_that_asks_for_a_wider_view_gets_all_of_it_in_any_window)
{
    const Size sizes[] = {{640, 360}, {1366, 768}, {1024, 768}, {3440, 1440}, {600, 900}};
    const Level level = {.width = 40, .height = 22, .presentation.view = 40};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        const View view = camera_view(&(Camera){0}, &level, sizes[i], 1);
        const Box box = view_box(&view);
        assert_true(box.min.x <= 0 && box.min.y <= 0 && box.max.x >= 40 && box.max.y >= 22);
    }
}

TEST(any_window_shows_about_as_many_tiles)
{
    const Size sizes[] = {{640, 360}, {1280, 720}, {1366, 768}, {1024, 768}, {3440, 1440}};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        const View view = view_at(vec2(100.3, 100.7), 200, 200, sizes[i]);
        const Box box = view_box(&view);
        assert_near((box.max.x - box.min.x) * (box.max.y - box.min.y), 32 * 18, 20);
        const Vec2 pixel = view_to_pixels(&view, vec2(101, 99));
        assert_near(pixel.x, round(pixel.x), 1e-6);
        assert_near(pixel.y, round(pixel.y), 1e-6);
    }
}

TEST(the_view_stays_in_the_map)
{
    const View view = view_at(vec2(1, 4095), 4096, 4096, HD);
    assert_near(view_box(&view).min.x, 0, 1e-9);
    assert_near(view_box(&view).max.y, 4096, 1e-9);
}

TEST(a_small_map_is_centred)
{
    const View view = view_at(vec2(1, 1), 10, 6, HD);
    assert_near(box_centre(view_box(&view)).x, 5, 1e-9);
    assert_near(box_centre(view_box(&view)).y, 3, 1e-9);
}

TEST(the_camera_glides_to_a_near_player_and_cuts_to_a_far_one)
{
    Game *game = scene_begin(ROWS("@.", "##"));
    const double x = game->player.body.position.x;
    Camera camera = camera_create(game);
    camera.focus.position.x += 5;
    camera_tick(&camera, game);
    assert_true(camera.focus.position.x > x + 3 && camera.focus.position.x < x + 5);

    camera.focus.position.x += 100;
    camera_tick(&camera, game);
    assert_near(camera.previous.x, x, 0);
    assert_near(camera.focus.position.x, x, 0);
    scene_end(game);
}

/// The player stands in the middle of a wide hall.
static Game *begin_in_hall(void)
{
    Level level = level_create(200, 100);
    for (int x = 0; x < level.width; x++) {
        *level_tile(&level, (Cell){x, 50}) = TILE_ROCK;
    }
    *level_tile(&level, (Cell){100, 49}) = TILE_START;
    return scene_begin_level(level);
}

static Box follow(Camera *camera, Game *game, Buttons held, int ticks, Size size)
{
    for (int i = 0; i < ticks; i++) {
        game_step(game, (Input){.held = held});
        camera_tick(camera, game);
    }
    const View view = camera_view(camera, game->level, size, 1);
    return view_box(&view);
}

TEST(the_camera_looks_ahead_and_holds_its_height_through_a_jump)
{
    Game *game = begin_in_hall();
    Camera camera = camera_create(game);
    const double top = follow(&camera, game, 0, 5, HD).min.y;
    for (int tick = 0; tick < 90; tick++) {
        assert_near(follow(&camera, game, BUTTON_RIGHT | BUTTON_JUMP, 1, HD).min.y, top, 0.4);
    }
    assert_true(camera.focus.position.x > game->player.body.position.x + 2);
    scene_end(game);
}

TEST(the_longest_fan_comes_into_view_and_the_player_never_leaves_it)
{
    Game *game = begin_in_hall();
    Camera camera = camera_create(game);
    const Box seen = follow(&camera, game, BUTTON_SKILL | BUTTON_NARROW | BUTTON_UP, 180, HD);
    const Vec2 player = game->player.body.position;
    const FanQuery fan =
        lantern_query(&game->tuning, player, game->lantern.aim, game->lantern.spread);
    assert_true(fan.range > 13 && seen.min.y < fan.origin.y - fan.range);
    assert_true(seen.max.y > player.y + 1);
    assert_true(follow(&camera, game, 0, 0, (Size){2400, 400}).max.y > player.y + 1);
    scene_end(game);
}

TEST(the_camera_holds_on_a_living_eye_and_lets_go_of_a_dead_one)
{
    Level level = level_create(120, 20);
    *level_tile(&level, (Cell){60, 19}) = TILE_START;
    scene_add(&level, &ENTITY_EYE, 40, 12)[EYE_LIVES] = 1;
    scene_add(&level, &ENTITY_BEACON, 40, 5);
    scene_add(&level, &ENTITY_EYE, 80, 12)[EYE_CHASE] = 0;
    Game *game = scene_begin_level(level);
    Camera camera = camera_create(game);
    assert_true(follow(&camera, game, 0, 1, HD).min.x < 40);
    assert_true(follow(&camera, game, 0, 6 * TICKS_PER_SECOND, HD).max.x > 81);
    scene_end(game);
}

TEST(small_changes_of_pose_are_smoothed)
{
    const Pose from = {.position = {1, 1}, .aim = 356, .spread = 60};
    const Pose to = {.position = {1.4, 1}, .aim = 8, .spread = 64};
    const Pose half = pose_between(from, to, 0.5);
    assert_near(half.position.x, 1.2, 1e-9);
    assert_near(half.aim, 2, 1e-9);
    assert_near(half.spread, 62, 1e-9);
}

TEST(leaps_of_pose_are_shown_at_once)
{
    const Pose pose = pose_between((Pose){.aim = 0}, (Pose){.position = {9, 0}, .aim = 180}, 0.1);
    assert_near(pose.position.x, 9, 0);
    assert_near(pose.aim, 180, 0);
}

int main(void)
{
    return RUN_TESTS(
        cmocka_unit_test(a_room_that_asks_for_a_wider_view_gets_all_of_it_in_any_window),
        cmocka_unit_test(any_window_shows_about_as_many_tiles),
        cmocka_unit_test(the_view_stays_in_the_map), cmocka_unit_test(a_small_map_is_centred),
        cmocka_unit_test(the_camera_glides_to_a_near_player_and_cuts_to_a_far_one),
        cmocka_unit_test(the_camera_looks_ahead_and_holds_its_height_through_a_jump),
        cmocka_unit_test(the_longest_fan_comes_into_view_and_the_player_never_leaves_it),
        cmocka_unit_test(the_camera_holds_on_a_living_eye_and_lets_go_of_a_dead_one),
        cmocka_unit_test(small_changes_of_pose_are_smoothed),
        cmocka_unit_test(leaps_of_pose_are_shown_at_once));
}

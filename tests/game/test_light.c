// What glass and mirrors do to the shot and to sentries.
#include "base/trig.h"
#include "fan/hit.h"
#include "formats/map.h"
#include "game/entity.h"
#include "support/scene.h"
#include "support/test.h"

static int broken_by_a_level_shot(const char *const *rows)
{
    Game *game = scene_begin(rows);
    scene_shoot(game, 0);
    const int broken = game->broken;
    scene_end(game);
    return broken;
}

TEST(a_shot_passes_glass_and_goes_round_a_mirror)
{
    assert_int_equal(broken_by_a_level_shot(ROWS("@=.%")), 1);
    assert_int_equal(broken_by_a_level_shot(ROWS("##%", "##.", "##.", "@.1")), 1);
    assert_int_equal(broken_by_a_level_shot(ROWS("##%", "##.", "##.", "@.J")), 0);
    assert_int_equal(broken_by_a_level_shot(ROWS("%@m")), 1);
}

TEST(range_counts_along_the_whole_path)
{
    assert_int_equal(broken_by_a_level_shot(ROWS("%@..m")), 1);
    assert_int_equal(broken_by_a_level_shot(ROWS("%@...m")), 0);
}

TEST(the_first_shot_on_the_playground_goes_round_a_corner)
{
    Level level;
    assert_true(map_load(&level, SOURCE_DIR "/maps/playground.json", &(Report){0}));
    Game *game = scene_begin_level(level);
    scene_shoot(game, 0);
    assert_true(game->broken > 0);
    for (int i = 0; i < game->changes.count; i++) {
        const Vec2 gap = cell_centre(game->changes.items[i].cell);
        assert_int_equal(fan_beam_touching(&game->shot, gap, 0.71)->bounces, 1);
    }
    scene_end(game);
}

/// The sentry is at the top right and looks left. Two mirrors lead round to the player.
static Level periscope(const char *lowest_row)
{
    Level level = scene_level(ROWS("4......", ".######", ".######", lowest_row));
    double *settings = scene_add(&level, &ENTITY_SENTRY, 6, 0);
    settings[SENTRY_RANGE] = 16;
    settings[SENTRY_SPREAD] = 6;
    return level;
}

TEST(a_sentry_fires_at_the_image_and_hits)
{
    Game *game = scene_begin_level(periscope("2...@.."));
    assert_int_equal(scene_hold_until(game, 0, EVENT_ALERT), 1);
    const Vec2 target = game->entities.items[0].sentry.target;
    assert_near(target.x, 0.5 - 3 - 4, 1e-9);
    assert_near(target.y, 0.5 - (game->player.body.position.y - 3.5), 1e-9);
    assert_true(scene_hold_until(game, 0, EVENT_DEATH) > 0);
    scene_end(game);

    game = scene_begin_level(periscope("L...@.."));
    assert_int_equal(scene_hold_until(game, 0, EVENT_ALERT), 0);
    scene_end(game);
}

TEST(a_sentry_leads_the_image_of_a_runner)
{
    Game *game = scene_begin_level(periscope("2@....."));
    scene_hold(game, BUTTON_RIGHT, 12);
    // Running right takes the image farther left.
    const double image_x = 0.5 - 3 - (game->player.body.position.x - 0.5);
    assert_true(game->entities.items[0].sentry.target.x < image_x - 3);
    scene_end(game);
}

TEST(glass_shows_the_player_and_stops_the_bullet)
{
    Game *game = scene_begin_level(periscope("2.=.@.."));
    assert_true(scene_hold_until(game, 0, EVENT_FIRE) > 0);
    assert_int_equal(scene_hold_until(game, 0, EVENT_DEATH), 0);
    scene_end(game);
}

TEST(a_platform_hides_the_player_from_a_mirror)
{
    Level level = periscope("2...@..");
    double *settings = scene_add(&level, &ENTITY_PLATFORM, 0, 2);
    settings[PLATFORM_WIDTH] = 1;
    settings[PLATFORM_DX] = 0;
    Game *game = scene_begin_level(level);
    assert_int_equal(scene_hold_until(game, 0, EVENT_ALERT), 0);
    scene_end(game);
}

/// Cuts loose the tile that hangs at (2, 1), and lets it fall a little.
static Game *drop(const char *row)
{
    Level level = scene_level(ROWS("@.%..", row, ".....", ".....", ".....", ".....", "....."));
    level.tuning.spread = LANTERN_MIN_SPREAD;
    Game *game = scene_begin_level(level);
    scene_shoot(game, 0);
    scene_hold(game, 0, ROCKFALL_TREMBLE_TICKS + 17);
    assert_int_equal(game->slabs.count, 1);
    assert_int_not_equal(game->slabs.items[0].drop % ROCKFALL_GRAIN, 0);
    return game;
}

TEST(mirrors_reflect_and_glass_is_clear_while_they_fall)
{
    const struct {
        const char *row;
        Vec2 lit; ///< From the middle of the falling tile.
    } cases[] = {{"#.1..", {0, -1}}, {"#.3..", {0, 1}}, {"#.m..", {-2.3, 0}}, {"#.=..", {2, 0}}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = drop(cases[i].row);
        const Vec2 middle = box_centre(slab_box(&game->slabs.items[0]));
        light_clip(game, &game->sight, (FanQuery){{0.5, middle.y}, 0, 4, 4.1, LIGHT_MAX_BOUNCES});
        for (int k = 0; k < COUNT_OF(cases); k++) {
            assert_int_equal(fan_contains(&game->sight, vec2_add(middle, cases[k].lit)), k == i);
        }
        scene_end(game);
    }
}

TEST(a_sentry_fires_round_glass_by_a_mirror)
{
    Level level =
        scene_level(ROWS("mmmmmmmmm", ".........", ".........", "....=....", "@...=...."));
    double *settings = scene_add(&level, &ENTITY_SENTRY, 8, 4);
    settings[SENTRY_SPREAD] = 120;
    settings[SENTRY_RANGE] = 16;
    Game *game = scene_begin_level(level);
    assert_true(scene_hold_until(game, 0, EVENT_DEATH) > 0);
    scene_end(game);
}

TEST(a_fan_on_the_border_of_a_platform_covers_only_the_open_side)
{
    Level level = scene_level(ROWS("@....", ".....", ".....", ".....", "....."));
    scene_add(&level, &ENTITY_PLATFORM, 1, 2);
    Game *game = scene_begin_level(level);
    light_clip(game, &game->sight, (FanQuery){{2.5, 2.5}, .spread = 360, .range = 2});
    assert_true(fan_contains(&game->sight, vec2(2.5, 4)));
    assert_false(fan_contains(&game->sight, vec2(2.5, 1)));
    scene_end(game);
}

TEST(a_face_that_is_flush_with_a_platform_is_lit_from_any_angle)
{
    for (int ticks = 0; ticks < 12; ticks++) {
        Level level = scene_level(ROWS("#%......", "##......", "....@..."));
        scene_add(&level, &ENTITY_PLATFORM, 0, 0)[PLATFORM_WIDTH] = 2;
        Game *game = scene_begin_level(level);
        scene_hold(game, BUTTON_LEFT, ticks);
        const Vec2 to_face = vec2_sub(vec2(2, 0.25), game->player.body.position);
        light_clip(game, &game->sight,
                   (FanQuery){game->player.body.position, trig_angle(to_face), 1, 9, 0});
        assert_int_equal(game->sight.slices.count, 1);
        assert_int_equal(game->sight.slices.items[0].end, SLICE_EDGE);
        scene_end(game);
    }
}

int main(void)
{
    return RUN_TESTS(cmocka_unit_test(a_shot_passes_glass_and_goes_round_a_mirror),
                     cmocka_unit_test(range_counts_along_the_whole_path),
                     cmocka_unit_test(the_first_shot_on_the_playground_goes_round_a_corner),
                     cmocka_unit_test(a_sentry_fires_at_the_image_and_hits),
                     cmocka_unit_test(a_sentry_leads_the_image_of_a_runner),
                     cmocka_unit_test(glass_shows_the_player_and_stops_the_bullet),
                     cmocka_unit_test(a_platform_hides_the_player_from_a_mirror),
                     cmocka_unit_test(mirrors_reflect_and_glass_is_clear_while_they_fall),
                     cmocka_unit_test(a_sentry_fires_round_glass_by_a_mirror),
                     cmocka_unit_test(a_fan_on_the_border_of_a_platform_covers_only_the_open_side),
                     cmocka_unit_test(a_face_that_is_flush_with_a_platform_is_lit_from_any_angle));
}

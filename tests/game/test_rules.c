#include "game/replay.h"
#include "support/scene.h"
#include "support/test.h"

static char glyph_at(const Game *game, int x, int y)
{
    return TILES[terrain_tile(&game->terrain, (Cell){x, y})].glyph;
}

TEST(a_shot_breaks_only_the_front_layer)
{
    Game *game = scene_begin(ROWS("@.%%#%"));
    scene_shoot(game, 0);
    assert_int_equal(glyph_at(game, 2, 0), '.');
    assert_int_equal(game->broken, 1);
    scene_shoot(game, 0);
    scene_shoot(game, 0);
    assert_int_equal(game->broken, 2);
    scene_end(game);
}

TEST(only_a_narrow_shot_breaks_hard_rock_or_reaches_far)
{
    Game *game = scene_begin(ROWS("%........@.&"));
    scene_shoot(game, 0);
    scene_shoot(game, 180);
    assert_int_equal(game->broken, 0);
    scene_hold(game, BUTTON_NARROW, 60);
    assert_near(game->lantern.spread, LANTERN_MIN_SPREAD, 0);
    scene_shoot(game, 0);
    scene_shoot(game, 180);
    assert_int_equal(game->broken, 2);
    scene_end(game);
}

TEST(holding_the_skill_slows_time_and_swings_the_aim)
{
    Game *game = scene_begin(ROWS("..@.."));
    scene_hold(game, BUTTON_SKILL, 2);
    assert_near(game_tick_duration(game), TICK_SECONDS, 0);
    scene_hold(game, BUTTON_SKILL, 10);
    assert_near(game_tick_duration(game), LANTERN_SLOWDOWN * TICK_SECONDS, 0);
    scene_hold(game, BUTTON_SKILL | BUTTON_UP | BUTTON_LEFT, 2);
    const double aim = game->lantern.aim;
    assert_true(aim > 340 && aim < 359);
    assert_near(game->player.body.position.x, 2.5, 0);
    scene_hold(game, BUTTON_DOWN, 1);
    assert_near(game->shot.query.aim, aim, 0);
    scene_end(game);
}

TEST(death_returns_to_the_checkpoint_with_the_terrain_as_it_was_there)
{
    Game *game = scene_begin(ROWS("%@!.%..^"));
    scene_shoot(game, 180);
    scene_hold(game, BUTTON_RIGHT, 8);
    scene_shoot(game, 0);
    while (game->deaths == 0 && game->tick < 200) {
        scene_hold(game, BUTTON_RIGHT, 1);
    }
    scene_hold(game, 0, TICKS_PER_SECOND / 2 - 1);
    assert_int_equal(game->deaths, 1);
    assert_near(game->player.body.position.x, 2.5, 0);
    assert_int_equal(glyph_at(game, 0, 0), '.');
    assert_int_equal(glyph_at(game, 4, 0), '%');
    scene_end(game);
}

TEST(retry_returns_to_the_checkpoint_and_holding_it_restarts)
{
    Game *game = scene_begin(ROWS("%@!...."));
    scene_shoot(game, 180);
    scene_hold(game, BUTTON_RIGHT, 30);
    scene_hold(game, BUTTON_RETRY, 5);
    assert_near(game->player.body.position.x, 2.5, 0);
    scene_hold(game, BUTTON_RETRY, 60);
    assert_near(game->player.body.position.x, 1.5, 0);
    assert_int_equal(glyph_at(game, 0, 0), '%');
    scene_end(game);
}

TEST(a_crystal_gives_the_dash_back_once)
{
    Game *game = scene_begin(ROWS("@..*....", "........", "........"));
    scene_hold(game, BUTTON_DASH, 2);
    assert_false(game->player.has_dash);
    scene_hold(game, 0, 6);
    assert_true(game->player.has_dash);
    assert_false(crystal_is_ready(game, (Cell){3, 0}));
    scene_hold(game, 0, 3 * TICKS_PER_SECOND);
    assert_true(crystal_is_ready(game, (Cell){3, 0}));
    scene_end(game);
}

TEST(a_retry_makes_spent_crystals_ready)
{
    Game *game = scene_begin(ROWS("@..*....", "........", "........"));
    scene_hold(game, BUTTON_DASH, 8);
    assert_false(crystal_is_ready(game, (Cell){3, 0}));
    scene_hold(game, BUTTON_RETRY, 1);
    assert_true(crystal_is_ready(game, (Cell){3, 0}));
    scene_end(game);
}

TEST(slow_motion_runs_out_and_refills_only_on_the_ground)
{
    Game *game = scene_begin(ROWS(".", ".", ".", ".", "@"));
    scene_hold(game, BUTTON_SKILL, 8 + 50);
    assert_true(game->lantern.slows_time);
    scene_hold(game, BUTTON_SKILL | BUTTON_JUMP, 1);
    assert_false(game->lantern.slows_time);
    scene_hold(game, BUTTON_JUMP, 10);
    assert_near(lantern_focus(&game->lantern, &game->tuning), 0, 0);
    scene_hold(game, 0, 120);
    assert_near(lantern_focus(&game->lantern, &game->tuning), 1, 0);
    scene_end(game);
}

TEST(only_the_first_shot_in_the_air_pushes_back)
{
    Level level = level_create(30, 30);
    *level_tile(&level, (Cell){15, 10}) = TILE_START;
    Game *game = scene_begin_level(level);
    scene_shoot(game, 90);
    assert_true(game->player.body.velocity.y < -16);
    scene_shoot(game, 30);
    assert_near(game->player.body.velocity.x, 0, 0);
    scene_hold_until(game, 0, EVENT_LAND);
    scene_shoot(game, 30);
    assert_near(game->player.body.velocity.x, 0, 0);
    scene_hold(game, BUTTON_JUMP, 5);
    scene_shoot(game, 30);
    assert_true(game->player.body.velocity.x < -15);
    scene_end(game);
}

TEST(shooting_a_crystal_gives_back_the_recoil_and_the_dash)
{
    Game *game = scene_begin(ROWS("@..#.....", "......*..", ".........", "........."));
    scene_hold(game, BUTTON_DASH, 12);
    scene_hold(game, 0, 12);
    assert_false(game->player.has_dash);
    scene_shoot(game, 16);
    assert_true(game->player.has_dash && game->player.has_recoil);
    assert_true(game->player.body.velocity.x < 0);
    scene_end(game);
}

TEST(a_tap_fires_the_way_that_is_pressed_with_it)
{
    Game *game = scene_begin(ROWS("%..@..%"));
    scene_hold(game, BUTTON_LEFT | BUTTON_SKILL, 1);
    scene_hold(game, 0, 1);
    scene_assert_tiles(game, ROWS("...@..%"));
    scene_end(game);
}

TEST(the_goal_beats_spikes_that_are_touched_in_the_same_tick)
{
    Game *game = scene_begin(ROWS("@.^G"));
    game->player.body.position.x = 3;
    scene_hold(game, 0, 1);
    assert_true(game->won);
    assert_int_equal(game->deaths, 0);
    scene_end(game);
}

TEST(the_goal_stops_the_game)
{
    Game *game = scene_begin(ROWS("@..G.."));
    scene_hold(game, BUTTON_RIGHT, 100);
    assert_true(game->won);
    assert_in_range(game->tick, 10, 25);
    scene_end(game);
}

TEST(the_hash_of_a_level_leaves_out_its_hints)
{
    Level level = scene_level(ROWS("@.."));
    const Hash bare = level_hash(&level, edition_numbered(EDITION_NEWEST));
    scene_add(&level, &ENTITY_HINT, 1, 0);
    assert_true(level_hash(&level, edition_numbered(EDITION_NEWEST)) == bare);
    scene_add(&level, &ENTITY_EMBER, 2, 0);
    assert_true(level_hash(&level, edition_numbered(EDITION_NEWEST)) != bare);
    level_destroy(&level);
}

TEST(a_recording_notices_the_first_tick_that_differs)
{
    Game *game = scene_begin(ROWS("@......"));
    Replay replay = replay_begin(game);
    int reaches_wall = 0;
    for (int tick = 1; tick <= 40; tick++) {
        replay_record(&replay, game, (Input){.held = BUTTON_RIGHT});
        reaches_wall += body_box(&game->player.body).max.x < 4 - PHYSICS_SKIN;
    }
    assert_int_equal(replay.runs.count, 1);

    Game *other = scene_begin(ROWS("@...#.."));
    Playback playback = {.replay = &replay};
    PlaybackResult result = PLAYBACK_STEPPED;
    while (result == PLAYBACK_STEPPED) {
        result = replay_step(&playback, other);
    }
    assert_int_equal(result, PLAYBACK_DIVERGED);
    assert_int_equal(playback.tick, reaches_wall + 1);
    replay_destroy(&replay);
    scene_end(other);
    scene_end(game);
}

int main(void)
{
    return RUN_TESTS(
        cmocka_unit_test(a_shot_breaks_only_the_front_layer),
        cmocka_unit_test(only_a_narrow_shot_breaks_hard_rock_or_reaches_far),
        cmocka_unit_test(holding_the_skill_slows_time_and_swings_the_aim),
        cmocka_unit_test(death_returns_to_the_checkpoint_with_the_terrain_as_it_was_there),
        cmocka_unit_test(retry_returns_to_the_checkpoint_and_holding_it_restarts),
        cmocka_unit_test(a_crystal_gives_the_dash_back_once),
        cmocka_unit_test(a_retry_makes_spent_crystals_ready),
        cmocka_unit_test(slow_motion_runs_out_and_refills_only_on_the_ground),
        cmocka_unit_test(only_the_first_shot_in_the_air_pushes_back),
        cmocka_unit_test(shooting_a_crystal_gives_back_the_recoil_and_the_dash),
        cmocka_unit_test(a_tap_fires_the_way_that_is_pressed_with_it),
        cmocka_unit_test(the_goal_beats_spikes_that_are_touched_in_the_same_tick),
        cmocka_unit_test(the_goal_stops_the_game),
        cmocka_unit_test(the_hash_of_a_level_leaves_out_its_hints),
        cmocka_unit_test(a_recording_notices_the_first_tick_that_differs));
}

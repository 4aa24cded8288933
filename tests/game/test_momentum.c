// Speed that is earned, kept and spent under the newest rules: carriers, dashes and slides.
#include "support/scene.h"
#include "support/test.h"

enum {
    WIDTH = 120,
    HEIGHT = 40,
    FLOOR = 30,
};

/// A plain with its top at FLOOR, and the start on it.
static Level plain(void)
{
    Level level = level_create(WIDTH, HEIGHT);
    memset(level_tile(&level, (Cell){0, FLOOR}), TILE_ROCK, (size_t)WIDTH * (HEIGHT - FLOOR));
    *level_tile(&level, (Cell){1, FLOOR - 1}) = TILE_START;
    return level;
}

static void raise_column(Level *level, int x, int top, Tile cap)
{
    for (int y = top; y < FLOOR; y++) {
        *level_tile(level, (Cell){x, y}) = y == top ? cap : TILE_ROCK;
    }
}

/// The start is atop a hill of ten tiles at 45°. With `ramp`, one of two tiles follows it.
static Game *hill(bool has_ramp)
{
    Level level = plain();
    for (int x = 0; x < 14; x++) {
        raise_column(&level, x, FLOOR - 10 + int_max(x - 4, 0), x < 4 ? TILE_ROCK : TILE_FALL);
    }
    for (int x = 18; x < 20 && has_ramp; x++) {
        raise_column(&level, x, FLOOR - 1 - (x - 18), TILE_RISE);
    }
    *level_tile(&level, (Cell){1, FLOOR - 11}) = TILE_START;
    return scene_begin_level(level);
}

static void hold_to(Game *game, Buttons buttons, double x)
{
    for (int tick = 0; game->player.body.position.x < x; tick++) {
        assert_in_range(tick, 0, 300);
        scene_hold(game, buttons, 1);
    }
}

static double speed_of(const Game *game)
{
    return game->player.body.velocity.x;
}

TEST(a_slide_gains_speed_downhill_and_keeps_it_a_while_on_the_flat)
{
    Game *game = hill(false);
    hold_to(game, BUTTON_RIGHT, 4);
    hold_to(game, BUTTON_DOWN, 15);
    assert_int_equal(game->player.state, PLAYER_SLIDE);
    assert_near(speed_of(game), 26, 2);
    hold_to(game, BUTTON_DOWN, 30);
    assert_true(speed_of(game) > 15);
    scene_hold(game, BUTTON_DOWN, 120);
    assert_int_equal(game->player.state, PLAYER_IDLE);
    scene_end(game);
}

TEST(a_slide_leaves_a_ramp_in_flight_whatever_is_then_held)
{
    const Buttons in_flight[] = {0, BUTTON_DOWN, BUTTON_RIGHT, BUTTON_SKILL};
    for (int i = 0; i < COUNT_OF(in_flight); i++) {
        Game *game = hill(true);
        hold_to(game, BUTTON_RIGHT, 4);
        hold_to(game, BUTTON_DOWN, 20.5);
        assert_true(game->player.body.velocity.y < -15);
        assert_int_not_equal(scene_hold_until(game, in_flight[i], EVENT_LAND), 0);
        assert_near(game->player.body.position.x, 40, 3);
        scene_end(game);
    }
}

TEST(a_run_follows_the_ramp_that_throws_a_slide)
{
    Game *game = hill(true);
    hold_to(game, BUTTON_RIGHT, 20.5);
    assert_true(game->player.body.velocity.y >= 0);
    assert_near(speed_of(game), 10, 0);
    scene_end(game);
}

TEST(aiming_never_starts_a_slide_and_never_ends_a_fast_one)
{
    Game *game = hill(false);
    hold_to(game, BUTTON_RIGHT, 6);
    for (int tick = 0; tick < 30; tick++) {
        scene_hold(game, BUTTON_SKILL | BUTTON_DOWN, 1);
        assert_int_not_equal(game->player.state, PLAYER_SLIDE);
    }
    scene_hold(game, 0, 1);
    hold_to(game, BUTTON_DOWN, 12);
    scene_hold(game, BUTTON_SKILL | BUTTON_DOWN, 2);
    scene_hold(game, BUTTON_SKILL | BUTTON_UP, 20);
    assert_int_equal(game->player.state, PLAYER_SLIDE);
    scene_end(game);
}

TEST(a_fall_onto_a_slope_with_down_held_turns_into_speed)
{
    Game *game = hill(false);
    hold_to(game, BUTTON_RIGHT, 3);
    scene_hold(game, BUTTON_RIGHT | BUTTON_JUMP, 8);
    scene_hold_until(game, BUTTON_RIGHT | BUTTON_DOWN, EVENT_LAND);
    assert_true(speed_of(game) > 13);
    scene_end(game);
}

/// How far a held jump goes that follows `lead`, which is held for four ticks.
static double jump_length(Game *game, Buttons lead)
{
    scene_hold(game, BUTTON_RIGHT | lead, 4);
    const double from = game->player.body.position.x;
    scene_hold_until(game, BUTTON_RIGHT | BUTTON_JUMP, EVENT_LAND);
    return game->player.body.position.x - from;
}

TEST(a_jump_out_of_a_dash_goes_far_and_so_does_one_out_of_a_dive)
{
    Game *game = scene_begin_level(plain());
    scene_hold(game, BUTTON_RIGHT, 20);
    const double run = jump_length(game, 0);
    assert_true(jump_length(game, BUTTON_DASH) > 1.5 * run);
    scene_hold(game, BUTTON_RIGHT, 30);
    scene_hold(game, BUTTON_RIGHT | BUTTON_JUMP, 2);
    scene_hold(game, BUTTON_RIGHT | BUTTON_DOWN | BUTTON_DASH, 2);
    assert_true(jump_length(game, 0) > 1.5 * run);
    scene_end(game);
}

TEST(a_jump_takes_the_speed_of_its_carrier_along)
{
    Level level = plain();
    *level_tile(&level, (Cell){1, FLOOR - 1}) = TILE_OPEN;
    *level_tile(&level, (Cell){2, 19}) = TILE_START;
    double *settings = scene_add(&level, &ENTITY_PLATFORM, 1, 20);
    settings[PLATFORM_DX] = 60;
    settings[PLATFORM_PERIOD] = 16;
    Game *game = scene_begin_level(level);
    const Platform *ferry = &game->entities.items[0].platform;
    scene_hold(game, 0, 220);
    assert_true(ferry->velocity.x > 11);
    scene_hold_until(game, BUTTON_JUMP, EVENT_LAND);
    assert_near(game->player.body.position.x, ferry->position.x, 0.3);
    assert_near(speed_of(game), 0, 1e-9);
    scene_end(game);
}

static double highest_climb(const char *row, int rules)
{
    const char *rows[26] = {0};
    for (int y = 0; y < 24; y++) {
        rows[y] = row;
    }
    rows[24] = row[3] == '#' ? "#@.#########" : "#@..........";
    Level level = scene_level(rows);
    level.rules = rules;
    Game *game = scene_begin_level(level);
    double highest = 0;
    for (int tick = 0; tick < 600; tick++) {
        const Player *player = &game->player;
        const bool is_time = row[3] == '#' || player->body.velocity.y >= 0;
        const bool has_foothold = is_time && (player->wall != 0 || player->body.grounded);
        const bool crosses = row[3] == '#' && player->facing > 0;
        scene_hold(game,
                   (crosses ? BUTTON_RIGHT : BUTTON_LEFT) |
                       (has_foothold && game->held & BUTTON_JUMP ? 0 : BUTTON_JUMP),
                   1);
        highest = real_max(highest, 25 - scene_feet(game));
    }
    scene_end(game);
    return highest;
}

TEST(a_chimney_of_rock_can_be_climbed_but_not_one_wall_nor_glazing)
{
    assert_true(highest_climb("#...........", 1) > 20);
    assert_true(highest_climb("#...........", 2) < 7.5);
    assert_true(highest_climb("#..#########", 2) > 20);
    assert_true(highest_climb("=...........", 2) < 4);
    assert_true(highest_climb("m...........", 2) < 4);
}

TEST(a_tap_in_a_slide_fires_along_the_ground)
{
    Game *game = hill(false);
    hold_to(game, BUTTON_RIGHT, 4);
    hold_to(game, BUTTON_DOWN, 6);
    scene_hold(game, BUTTON_DOWN | BUTTON_SKILL, 5);
    scene_hold(game, BUTTON_DOWN, 1);
    assert_near(game->shot.query.aim, 45, 1e-9);
    assert_int_equal(game->player.state, PLAYER_SLIDE);
    scene_end(game);
}

TEST(down_that_is_still_held_from_a_slide_does_not_kick)
{
    Game *game = hill(true);
    hold_to(game, BUTTON_RIGHT, 4);
    hold_to(game, BUTTON_RIGHT | BUTTON_DOWN, 23);
    const double speed = speed_of(game);
    scene_hold(game, BUTTON_RIGHT | BUTTON_DOWN | BUTTON_SKILL, 3);
    scene_hold(game, BUTTON_RIGHT | BUTTON_DOWN, 1);
    assert_true(game->shot.query.aim == 0 && speed_of(game) == speed);
    scene_hold(game, 0, 1);
    scene_hold(game, BUTTON_DOWN | BUTTON_SKILL, 3);
    scene_hold(game, BUTTON_DOWN, 1);
    assert_int_equal(game_count_events(game, EVENT_RECOIL), 1);
    scene_end(game);
}

TEST(kicks_do_not_add_up)
{
    Game *game = scene_begin_level(plain());
    for (int hop = 0; hop < 6; hop++) {
        scene_hold(game, BUTTON_RIGHT | BUTTON_JUMP, 2);
        game_step(game, (Input){BUTTON_RIGHT | BUTTON_SKILL, true, 160, false});
        scene_hold(game, BUTTON_RIGHT, 1);
        assert_true(speed_of(game) > 15 && speed_of(game) <= game->tuning.recoil_speed);
        scene_hold_until(game, BUTTON_RIGHT, EVENT_LAND);
    }
    scene_end(game);
}

TEST(on_planks_a_jump_with_down_drops_through_unless_down_is_for_speed)
{
    const struct {
        Buttons lead;
        int ticks;
        bool jumps;
    } cases[] = {{0, 1, false},
                 {BUTTON_DOWN, 3, false},
                 {BUTTON_DOWN, 14, true},
                 {BUTTON_DOWN | BUTTON_DASH, 4, true}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game =
            scene_begin(ROWS("............", "@...........", "------------", "............"));
        scene_hold(game, BUTTON_RIGHT, 10);
        scene_hold(game, BUTTON_RIGHT | cases[i].lead, cases[i].ticks);
        scene_hold(game, BUTTON_RIGHT | BUTTON_DOWN | BUTTON_JUMP, 3);
        assert_true(cases[i].jumps ? scene_feet(game) < 1.5 : scene_feet(game) > 2);
        scene_end(game);
    }
}

int main(void)
{
    return RUN_TESTS(
        cmocka_unit_test(a_slide_gains_speed_downhill_and_keeps_it_a_while_on_the_flat),
        cmocka_unit_test(a_slide_leaves_a_ramp_in_flight_whatever_is_then_held),
        cmocka_unit_test(a_run_follows_the_ramp_that_throws_a_slide),
        cmocka_unit_test(aiming_never_starts_a_slide_and_never_ends_a_fast_one),
        cmocka_unit_test(a_fall_onto_a_slope_with_down_held_turns_into_speed),
        cmocka_unit_test(a_jump_out_of_a_dash_goes_far_and_so_does_one_out_of_a_dive),
        cmocka_unit_test(a_jump_takes_the_speed_of_its_carrier_along),
        cmocka_unit_test(a_chimney_of_rock_can_be_climbed_but_not_one_wall_nor_glazing),
        cmocka_unit_test(a_tap_in_a_slide_fires_along_the_ground),
        cmocka_unit_test(down_that_is_still_held_from_a_slide_does_not_kick),
        cmocka_unit_test(kicks_do_not_add_up),
        cmocka_unit_test(on_planks_a_jump_with_down_drops_through_unless_down_is_for_speed));
}

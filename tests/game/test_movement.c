// One scene for each rule of movement.
#include "support/scene.h"
#include "support/test.h"

// clang-format off
#define TALL_ROOM ROWS("............", "............", "............", "............", \
                       "............", "............", ".@..........")

/// Holds `buttons` and returns how far the feet got above where they began.
static double rise_while(Game *game, Buttons buttons, int held_ticks, int ticks)
{
    const double start = scene_feet(game);
    double highest = start;
    for (int tick = 0; tick < ticks; tick++) {
        scene_hold(game, tick < held_ticks ? buttons : 0, 1);
        highest = real_min(highest, scene_feet(game));
    }
    return start - highest;
}

static void hold_while_grounded_is(Game *game, bool grounded, Buttons buttons)
{
    while (game->player.body.grounded == grounded) {
        scene_hold(game, buttons, 1);
        assert_true(game->tick < 1000);
    }
}

TEST(running_starts_and_stops_within_a_tenth_of_a_second)
{
    Game *game = scene_begin(TALL_ROOM);
    scene_hold(game, BUTTON_RIGHT, 5);
    assert_near(game->player.body.velocity.x, 10, 1e-9);
    assert_int_equal(game->player.state, PLAYER_MOVE);
    scene_hold(game, BUTTON_LEFT | BUTTON_RIGHT, 5);
    assert_near(game->player.body.velocity.x, 0, 1e-9);
    assert_int_equal(game->player.state, PLAYER_IDLE);
    scene_end(game);
}

TEST(a_jump_is_as_high_as_it_is_held_and_happens_once)
{
    Game *game = scene_begin(TALL_ROOM);
    assert_near(rise_while(game, BUTTON_JUMP, 1, 60), 1.1, 0.1);
    assert_near(rise_while(game, BUTTON_JUMP, 60, 60), 3.4, 0.1);
    assert_near(rise_while(game, BUTTON_JUMP, 60, 60), 0, 1e-9);
    scene_end(game);
}

TEST(hills_keep_the_feet_down_and_the_speed_even)
{
    Game *game = scene_begin(ROWS(
        "..........................",
        "....JL.....ab#cd..........",
        ".@.J##L..ab#####cdJL--%&..",
        "####################..####"));
    scene_hold(game, BUTTON_RIGHT, 5);
    while (game->player.body.position.x < 19) {
        const double x = game->player.body.position.x;
        scene_hold(game, BUTTON_RIGHT, 1);
        assert_true(game->player.body.grounded);
        assert_near(game->player.body.position.x - x, 10 * TICK_SECONDS, 1e-9);
    }
    scene_end(game);
}

TEST(a_ramp_leads_into_a_low_tunnel_without_a_hitch)
{
    Game *game = scene_begin(ROWS(
        "....######",
        "..........",
        "@..J######"));
    scene_hold(game, BUTTON_RIGHT, 5);
    for (int tick = 0; tick < 35; tick++) {
        scene_hold(game, BUTTON_RIGHT, 1);
        assert_near(game->player.body.velocity.x, 10, 1e-9);
    }
    scene_end(game);
}

TEST(nobody_creeps_down_a_slope)
{
    Game *game = scene_begin(ROWS(
        ".@.",
        ".J#"));
    hold_while_grounded_is(game, false, 0);
    const Vec2 rest = game->player.body.position;
    scene_hold(game, 0, 600);
    assert_near(vec2_length(vec2_sub(game->player.body.position, rest)), 0, 1e-9);
    scene_end(game);
}

TEST(a_steep_slope_is_neither_floor_nor_ramp)
{
    Game *game = scene_begin(ROWS(
        "...@",
        "...x",
        "...w",
        "..x#",
        "..w#"));
    hold_while_grounded_is(game, false, BUTTON_RIGHT);
    assert_near(scene_feet(game), 5, 0.03);
    assert_near(rise_while(game, BUTTON_RIGHT, 60, 60), 0, 1e-6);
    scene_end(game);
}

TEST(two_steep_faces_hold_the_player_up)
{
    Game *game = scene_begin(ROWS(
        "....",
        ".@..",
        "#yx#",
        "#zw#"));
    scene_hold(game, 0, 60);
    assert_int_equal(game->player.state, PLAYER_IDLE);
    assert_true(rise_while(game, BUTTON_JUMP, 20, 20) > 2);
    scene_end(game);
}

TEST(a_ceiling_slope_steers_a_jump_aside)
{
    Game *game = scene_begin(ROWS(
        "#F....",
        "F.....",
        "@....."));
    assert_true(rise_while(game, BUTTON_JUMP, 20, 20) > 0.6); // The head meets it after 0.3.
    assert_true(game->player.body.position.x > 0.8);
    scene_end(game);
}

TEST(a_jump_works_for_a_tenth_of_a_second_after_a_ledge)
{
    for (int late = 0; late < 10; late++) {
        Game *game = scene_begin(ROWS(
            "..........",
            "@.........",
            "##........",
            "..........",
            "..........",
            ".........."));
        hold_while_grounded_is(game, true, BUTTON_RIGHT);
        scene_hold(game, BUTTON_RIGHT, late);
        scene_hold(game, BUTTON_RIGHT | BUTTON_JUMP, 1);
        assert_int_equal(game->player.state == PLAYER_JUMP, late < 6);
        scene_end(game);
    }
}

TEST(a_wall_jump_works_for_a_tenth_of_a_second_after_letting_go)
{
    for (int late = 0; late < 10; late++) {
        Game *game = scene_begin(ROWS(
            ".....@#",
            "......#",
            "......#",
            "......#",
            "......#",
            "......#"));
        scene_hold(game, BUTTON_RIGHT, 15);
        assert_int_equal(game->player.state, PLAYER_HANG);
        game->player.body.position.x -= 1;
        scene_hold(game, 0, late);
        scene_hold(game, BUTTON_JUMP, 1);
        assert_int_equal(game_count_events(game, EVENT_WALL_JUMP), late < 6);
        scene_end(game);
    }
}

TEST(a_jump_pressed_a_tenth_of_a_second_early_is_kept)
{
    Game *game = scene_begin(TALL_ROOM);
    scene_hold(game, BUTTON_JUMP, 20);
    hold_while_grounded_is(game, false, BUTTON_JUMP);
    const int flight = game->tick;
    for (int early = 1; early < 10; early++) {
        scene_hold(game, 0, 60);
        scene_hold(game, BUTTON_JUMP, flight - early - 1);
        scene_hold(game, 0, 1);
        scene_hold(game, BUTTON_JUMP, early + 1);
        assert_int_equal(game->player.state == PLAYER_JUMP, early <= 6);
    }
    scene_end(game);
}

TEST(a_dash_pressed_a_tenth_of_a_second_before_its_cooldown_ends_is_kept)
{
    for (int early = 1; early < 10; early++) {
        Game *game = scene_begin(TALL_ROOM);
        game->player.dash_cooldown_ticks = early + 1;
        scene_hold(game, BUTTON_DASH, early);
        assert_int_equal(game->player.state, PLAYER_IDLE);
        scene_hold(game, 0, 1);
        assert_int_equal(game->player.state == PLAYER_DASH, early <= 6);
        scene_end(game);
    }
}

TEST(a_head_slips_past_a_corner_but_not_through_a_ceiling)
{
    for (int tenths = 1; tenths <= 5; tenths += 1 + (tenths == 2)) {
        Game *game = scene_begin(ROWS(
            "....",
            "....",
            "..##",
            "....",
            "@..."));
        game->player.body.position.x = 2 - PLAYER_WIDTH / 2 + 0.1 * tenths;
        assert_int_equal(rise_while(game, BUTTON_JUMP, 30, 30) > 3, tenths < 3);
        scene_end(game);
    }
}

TEST(a_head_never_slips_against_the_way_that_it_is_going)
{
    for (int way = -1; way <= 1; way += 2) {
        Game *game = scene_begin(ROWS(
            "....",
            "..##",
            "....",
            "@..."));
        Body *body = &game->player.body;
        body->position = vec2(2 - PLAYER_WIDTH / 2 + 0.1, 2 + PLAYER_HEIGHT / 2 + 0.05);
        body->velocity = vec2(3 * way, -10);
        body->grounded = false;
        scene_hold(game, 0, 1);
        assert_int_equal(body_box(body).min.y < 2, way < 0);
        scene_end(game);
    }
}

TEST(a_wall_slows_a_fall_and_its_jump_turns_the_player_round)
{
    Game *game = scene_begin(ROWS(
        "......#",
        ".....@#",
        "......#",
        "......#",
        "......#",
        "......#"));
    scene_hold(game, BUTTON_RIGHT, 30);
    assert_int_equal(game->player.state, PLAYER_HANG);
    assert_near(game->player.body.velocity.y, 3, 0);
    scene_hold(game, BUTTON_RIGHT | BUTTON_JUMP, 9);
    assert_int_equal(game->player.facing, -1);
    assert_true(game->player.body.position.x < 4.2);

    hold_while_grounded_is(game, false, BUTTON_RIGHT);
    scene_hold(game, BUTTON_RIGHT, 1);
    assert_int_equal(game->player.state, PLAYER_MOVE); // Ground wins over wall.
    scene_end(game);
}

TEST(a_dash_flies_level_and_comes_back_on_the_ground)
{
    Game *game = scene_begin(ROWS(
        "@.........",
        "#.........",
        "..........",
        ".........."));
    scene_hold(game, BUTTON_DASH, 9);
    assert_near(game->player.body.position.x, 4.4, 0.1);
    assert_near(scene_feet(game), 1, 1e-9);
    scene_hold(game, 0, 1);
    assert_int_equal(game->player.state, PLAYER_AIR);
    assert_false(game->player.has_dash);
    hold_while_grounded_is(game, false, 0);
    scene_hold(game, 0, 1);
    assert_true(game->player.has_dash);
    scene_end(game);
}

TEST(a_dash_goes_the_way_that_is_held)
{
    Game *game = scene_begin(TALL_ROOM);
    assert_near(rise_while(game, BUTTON_DASH | BUTTON_UP, 1, 60), 4.7, 0.2);
    assert_near(game->player.body.position.x, 1.5, 0);
    scene_end(game);
}

TEST(a_one_way_platform_lets_the_player_up_and_on_request_down)
{
    Game *game = scene_begin(ROWS(
        "...",
        "...",
        "...",
        "---",
        ".@."));
    scene_hold(game, BUTTON_JUMP, 60);
    assert_near(scene_feet(game), 3, 1e-9);
    scene_hold(game, BUTTON_DOWN, 10);
    assert_near(scene_feet(game), 3, 1e-9);
    scene_hold(game, BUTTON_DOWN | BUTTON_JUMP, 40);
    assert_near(scene_feet(game), 5, 1e-9);
    scene_end(game);
}
// clang-format on

int main(void)
{
    return RUN_TESTS(
        cmocka_unit_test(running_starts_and_stops_within_a_tenth_of_a_second),
        cmocka_unit_test(a_jump_is_as_high_as_it_is_held_and_happens_once),
        cmocka_unit_test(hills_keep_the_feet_down_and_the_speed_even),
        cmocka_unit_test(a_ramp_leads_into_a_low_tunnel_without_a_hitch),
        cmocka_unit_test(nobody_creeps_down_a_slope),
        cmocka_unit_test(a_steep_slope_is_neither_floor_nor_ramp),
        cmocka_unit_test(two_steep_faces_hold_the_player_up),
        cmocka_unit_test(a_ceiling_slope_steers_a_jump_aside),
        cmocka_unit_test(a_jump_works_for_a_tenth_of_a_second_after_a_ledge),
        cmocka_unit_test(a_wall_jump_works_for_a_tenth_of_a_second_after_letting_go),
        cmocka_unit_test(a_jump_pressed_a_tenth_of_a_second_early_is_kept),
        cmocka_unit_test(a_dash_pressed_a_tenth_of_a_second_before_its_cooldown_ends_is_kept),
        cmocka_unit_test(a_head_slips_past_a_corner_but_not_through_a_ceiling),
        cmocka_unit_test(a_head_never_slips_against_the_way_that_it_is_going),
        cmocka_unit_test(a_wall_slows_a_fall_and_its_jump_turns_the_player_round),
        cmocka_unit_test(a_dash_flies_level_and_comes_back_on_the_ground),
        cmocka_unit_test(a_dash_goes_the_way_that_is_held),
        cmocka_unit_test(a_one_way_platform_lets_the_player_up_and_on_request_down));
}

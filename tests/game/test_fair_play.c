// What a player would call unfair or absurd must not happen, under any edition.
#include "game/changes.h"
#include "game/game.h"
#include "physics/ride.h"
#include "support/random_map.h"
#include "support/scene.h"
#include "support/test.h"

static bool has_room_within_a_quarter_tile(const Space *space, Box box)
{
    for (int y = -10; y <= 10; y++) {
        for (int x = -10; x <= 10; x++) {
            if (x * x + y * y <= 100 &&
                !physics_overlaps(space, box_moved(box, vec2_scale(vec2(x, y), 0.025)))) {
                return true;
            }
        }
    }
    return false;
}

/// Drives a platform through the middle of a random map, at a body that wanders there. Returns
/// whether it was crushed.
static bool run_down(const Terrain *terrain, Random *random)
{
    Body body = body_standing_in(&(Space){.terrain = terrain}, (Cell){6, 6},
                                 vec2(PLAYER_WIDTH / 2, PLAYER_HEIGHT / 2));
    body.mask = LAYER_SOLID;
    Mover deck = {0};
    deck.move.x = random_between(random, -0.12, 0.12);
    deck.move.y = random_below(random, 2) * random_between(random, -0.1, 0.1);
    const Vec2 middle = {6.5, random_between(random, 6, 7.5)};
    deck.box = box_around(vec2_sub(middle, vec2_scale(deck.move, 60)), vec2(1, 0.25));
    const Space space = {terrain, &deck, 1};
    for (int tick = 0; tick < 120 && !mover_overlaps(&deck, body_box(&body)); tick++) {
        deck.box = box_moved(deck.box, deck.move);
        const Box before = body_box(&body);
        if (!body_ride(&body, &space, TICK_SECONDS)) {
            assert_false(has_room_within_a_quarter_tile(&space, box_grown(before, 0.03)));
            return true;
        }
        body.velocity.x = tick % 20 == 0 ? random_between(random, -2, 2) : body.velocity.x;
        body_step(&body, &space, 58, TICK_SECONDS);
    }
    return false;
}

TEST(only_a_body_with_nowhere_near_to_go_is_crushed)
{
    Random random = {.seed = 12};
    int crushed = 0;
    for (int map = 0; map < 400; map++) {
        Level level = random_level(&random, 12, 12, GLYPHS_ALL_SHAPES, 0.35);
        Terrain terrain = tile_terrain(level.tiles, level.width, level.height);
        for (int run = 0; run < 10; run++) {
            crushed += run_down(&terrain, &random);
        }
        terrain_destroy(&terrain);
        level_destroy(&level);
    }
    assert_in_range(crushed, 100, 3000);
}

TEST(a_platform_nudges_the_player_up_an_open_slope)
{
    Level level = scene_level(ROWS("..........", "........J#", ".....@.J##", "##########"));
    double *settings = scene_add(&level, &ENTITY_PLATFORM, 0, 2);
    settings[PLATFORM_DX] = 4.3;
    Game *game = scene_begin_level(level);
    scene_hold(game, 0, 200);
    assert_int_equal(game->deaths, 0);
    assert_true(game->player.body.position.x > 6);
    scene_end(game);
}

TEST(no_dash_off_a_ledge_hangs_on_a_corner_that_is_level_with_the_feet)
{
    for (const char *glyph = "#F7JLabcdwxyz"; *glyph != '\0'; glyph++) {
        const char floor[] = {'.', *glyph, '.', '.', '#', '\0'};
        Game *game = scene_begin(ROWS(".#..@", floor, ".....", ".....", "....."));
        scene_hold(game, BUTTON_LEFT | BUTTON_DASH, 40);
        assert_true(game->player.body.grounded || scene_feet(game) > 2);
        scene_end(game);
    }
}

TEST(a_shot_among_movers_is_the_fan_that_was_last_shown)
{
    Level level = scene_level(
        ROWS("............", "............", "............", ".@..........", "############"));
    double *settings = scene_add(&level, &ENTITY_PLATFORM, 2, 1);
    settings[PLATFORM_DX] = 6;
    settings[PLATFORM_PERIOD] = 1;
    Game *game = scene_begin_level(level);
    Fan shown = {0};
    for (int shot = 0; shot < 20; shot++) {
        game_step(game, (Input){.held = BUTTON_SKILL, .has_aim = true, .aim = 320});
        light_clip(
            game, &shown,
            lantern_query(&game->tuning, game->player.body.position, 320, game->lantern.spread));
        game_step(game, (Input){0});
        assert_near(fan_area(&game->shot), fan_area(&shown), 0);
    }
    fan_destroy(&shown);
    scene_end(game);
}

TEST(rock_falls_when_the_door_under_it_opens)
{
    Level level =
        scene_level(ROWS(".........", ".....&&..", ".........", ".@.......", "#########"));
    scene_add(&level, &ENTITY_LAMP, 3, 3);
    scene_add(&level, &ENTITY_DOOR, 6, 2)[DOOR_HEIGHT] = 2;
    Game *game = scene_begin_level(level);
    scene_shoot(game, 0);
    scene_hold(game, 0, 90);
    scene_assert_tiles(game, ROWS(".........", ".........", ".........", ".@...&&..", "#########"));
    scene_end(game);
}

TEST(a_piece_that_only_rests_on_another_falls_with_it)
{
    Game *game = scene_begin(
        ROWS(".........", "....4....", "....1%##.", ".........", "......@..", "#########"));
    scene_shoot(game, 250);
    scene_hold(game, 0, 90);
    scene_assert_tiles(
        game, ROWS(".........", ".........", "......##.", "....4....", "....1.@..", "#########"));
    scene_end(game);
}

static Vec2 ride_astride(int first, double dx, double dy)
{
    Level level = scene_level(ROWS("............", "............", "............", ".....@......",
                                   "............", "............"));
    for (int i = 0; i < 2; i++) {
        const bool is_left = i == first;
        double *settings = scene_add(&level, &ENTITY_PLATFORM, is_left ? 3 : 5, 4);
        settings[PLATFORM_DX] = is_left ? dx : -dx;
        settings[PLATFORM_DY] = is_left ? dy : 0;
    }
    Game *game = scene_begin_level(level);
    scene_hold(game, 0, 100);
    const Vec2 position = game->player.body.position;
    scene_end(game);
    return position;
}

TEST(the_order_of_the_entities_does_not_choose_the_carrier)
{
    for (int dy = -1; dy <= 1; dy++) {
        const Vec2 one = ride_astride(0, 2, dy);
        const Vec2 other = ride_astride(1, 2, dy);
        assert_true(one.x == other.x && one.y == other.y);
    }
}

TEST(spikes_point_away_from_what_lasts)
{
    Game *game =
        scene_begin(ROWS("..^.^..", "^...%.%", "......^", "^.@.^..", "....%..", "^......"));
    assert_int_equal(trigger_hazard_side(game, (Cell){2, 0}), SIDE_DOWN);
    assert_int_equal(trigger_hazard_side(game, (Cell){4, 0}), SIDE_DOWN);
    assert_int_equal(trigger_hazard_side(game, (Cell){0, 1}), SIDE_RIGHT);
    assert_int_equal(trigger_hazard_side(game, (Cell){6, 2}), SIDE_LEFT);
    assert_int_equal(trigger_hazard_side(game, (Cell){4, 3}), SIDE_UP);
    assert_int_equal(trigger_hazard_side(game, (Cell){0, 5}), SIDE_UP);
    scene_end(game);
}

TEST(a_slab_that_lands_does_not_turn_spikes)
{
    Game *game = scene_begin(ROWS("..@..", "#^...", "#....", "#####"));
    changes_make(game, (Cell){1, 2}, TILE_HARD, CHANGE_LANDED);
    assert_int_equal(trigger_hazard_side(game, (Cell){1, 1}), SIDE_RIGHT);
    scene_end(game);
}

TEST(a_patrol_in_a_notch_stands_between_turns)
{
    Level level = scene_level(ROWS("@#.#", "####"));
    scene_add(&level, &ENTITY_SENTRY, 2, 0)[SENTRY_PATROL] = 3;
    Game *game = scene_begin_level(level);
    const Sentry *sentry = &game->entities.items[0].sentry;
    int turns = 0;
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
        const double aim = sentry->aim;
        scene_hold(game, 0, 1);
        turns += sentry->aim != aim;
    }
    assert_in_range(turns, 5, 12);
    scene_end(game);
}

TEST(a_fast_patrol_with_room_to_walk_never_stands)
{
    Level level = scene_level(ROWS("@#.......", "#########"));
    double *settings = scene_add(&level, &ENTITY_SENTRY, 5, 0);
    settings[SENTRY_PATROL] = 1;
    settings[SENTRY_SPEED] = 20;
    Game *game = scene_begin_level(level);
    for (int tick = 0; tick < 100; tick++) {
        scene_hold(game, 0, 1);
        assert_int_equal(game->entities.items[0].sentry.pause_ticks, 0);
    }
    scene_end(game);
}

int main(void)
{
    return RUN_TESTS(
        cmocka_unit_test(only_a_body_with_nowhere_near_to_go_is_crushed),
        cmocka_unit_test(a_platform_nudges_the_player_up_an_open_slope),
        cmocka_unit_test(no_dash_off_a_ledge_hangs_on_a_corner_that_is_level_with_the_feet),
        cmocka_unit_test(a_shot_among_movers_is_the_fan_that_was_last_shown),
        cmocka_unit_test(rock_falls_when_the_door_under_it_opens),
        cmocka_unit_test(a_piece_that_only_rests_on_another_falls_with_it),
        cmocka_unit_test(the_order_of_the_entities_does_not_choose_the_carrier),
        cmocka_unit_test(spikes_point_away_from_what_lasts),
        cmocka_unit_test(a_slab_that_lands_does_not_turn_spikes),
        cmocka_unit_test(a_patrol_in_a_notch_stands_between_turns),
        cmocka_unit_test(a_fast_patrol_with_room_to_walk_never_stands));
}

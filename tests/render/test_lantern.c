// The lantern in the player's hand, and the fan that it must seem to shed.
#include "support/test.h"

#include "base/random.h"
#include "base/trig.h"
#include "render/hero.h"
#include "support/easel.h"
#include "support/scene.h"

#define YARD                                                                                       \
    ROWS("##########", "#........#", "#........#", "#........#", "#.....@..#", "#L..J##..#",       \
         "##########")

static void step(Game *game, Stance *stance, Input input)
{
    game_step(game, input);
    *stance = stance_next(*stance, game);
}

TEST(the_flame_is_on_the_fans_middle_line_in_every_state)
{
    Game *game = scene_begin(YARD);
    Stance stance = stance_create(game);
    Random random = {.seed = 4};
    bool seen[PLAYER_STATE_COUNT] = {0};
    Input input = {0};
    for (int tick = 0; tick < 6000; tick++) {
        if (tick % 12 == 0) {
            input = (Input){.held = (Buttons)random_below(&random, BUTTON_RETRY)};
            input.has_aim = random_below(&random, 2) == 0;
            input.aim = random_between(&random, 0, 360);
        }
        step(game, &stance, input);
        seen[game->player.state] = true;

        const FanQuery fan = lantern_query_now(game);
        const Vec2 flame = stance_flame(&stance, game->player.body.position);
        const Vec2 arm = vec2_sub(flame, fan.origin);
        assert_near(vec2_cross(arm, trig_direction(fan.aim)), 0, 1e-9);
        assert_near(vec2_dot(arm, trig_direction(fan.aim)), 0.6, 0.45);
        const Cell cell = {real_floor(flame.x), real_floor(flame.y)};
        assert_int_not_equal(terrain_tile(&game->terrain, cell), TILE_ROCK);
    }
    for (int state = 0; state < PLAYER_STATE_COUNT; state++) {
        assert_true(seen[state]);
    }
    scene_end(game);
}

TEST(on_a_wall_the_figure_turns_to_the_fan)
{
    Game *game = scene_begin(YARD);
    Stance stance = stance_create(game);
    for (int tick = 0; tick < 60 && game->player.state != PLAYER_HANG; tick++) {
        step(game, &stance, (Input){.held = BUTTON_RIGHT | BUTTON_JUMP});
    }
    assert_int_equal(game->player.state, PLAYER_HANG);
    assert_int_equal(stance.facing, 1);
    const Cell toward_wall = hero_sprite_frame_of(&game->player, &stance);

    step(game, &stance, (Input){.held = BUTTON_RIGHT, .has_aim = true, .aim = 170});
    assert_int_equal(game->player.state, PLAYER_HANG);
    assert_int_equal(stance.facing, -1);
    assert_int_not_equal(hero_sprite_frame_of(&game->player, &stance).x, toward_wall.x);
    scene_end(game);
}

TEST(the_lantern_is_drawn_at_its_flame)
{
    Easel *easel = easel_begin(fixture, scene_begin(YARD));
    const Buttons aims[] = {0, BUTTON_UP};
    Vec2 flames[COUNT_OF(aims)];
    for (int i = 0; i < COUNT_OF(aims); i++) {
        easel_play(easel, aims[i], 30);
        easel_draw(easel, false);
        const Stance stance = stance_create(easel->game);
        flames[i] = stance_flame(&stance, easel->game->player.body.position);
        assert_true(easel_brightness(easel, flames[i].x, flames[i].y) > 600);
    }
    assert_true(easel_brightness(easel, flames[0].x, flames[0].y) < 500);
    scene_end(easel->game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_flame_is_on_the_fans_middle_line_in_every_state),
        cmocka_unit_test(on_a_wall_the_figure_turns_to_the_fan),
        cmocka_unit_test(the_lantern_is_drawn_at_its_flame),
    };
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}

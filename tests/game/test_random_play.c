// Under any input, on any map and with any tuning, the player stays out of walls and gets unstuck.
#include <stdio.h>
#include <stdlib.h>

#include "support/oracle.h"
#include "support/random_map.h"
#include "support/scene.h"
#include "support/test.h"

enum {
    WIDTH = 24,
    HEIGHT = 16,
};

#define MOVES (BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN | BUTTON_JUMP | BUTTON_DASH)

typedef enum Setting {
    SETTING_DEFAULT,
    SETTING_RANDOM, ///< Each number at its default or at one of its bounds.
    SETTING_TOP,
} Setting;

static Game *random_game(Random *random, double fill, Setting setting)
{
    char glyphs[80];
    snprintf(glyphs, sizeof glyphs, "--%s", random_blocking_glyphs().chars);
    Level level = random_level(random, WIDTH, HEIGHT, glyphs, fill);
    for (int i = 0; i < TUNING_FIELD_COUNT && setting != SETTING_DEFAULT; i++) {
        const Field *field = &TUNING_FIELDS[i];
        const double choices[] = {field->max, field->max, field->initial, field->min};
        field_set(field, &level.tuning,
                  choices[setting == SETTING_TOP ? 0 : random_below(random, 4)]);
    }
    return scene_begin_level(level);
}

static double depth_of(const Oracle *oracle, Box box)
{
    return oracle_depth(oracle, box.min.x, box.min.y, box.max.x, box.max.y);
}

/// A body that is not resting must have nothing that holds it, and so must fall within a while.
static void assert_not_stuck(const Game *game, const Oracle *oracle)
{
    const Space space = game_space(game);
    Body body = game->player.body;
    body.velocity = vec2(0, 0);
    body.gravity_scale = 1;
    body.max_fall_speed = 20;
    for (int tick = 0; tick < 200 && !body.grounded; tick++) {
        body_step(&body, &space, 58, TICK_SECONDS);
    }
    assert_true(body.grounded);

    // Wherever the oracle sees room for a small step, the cast must allow it.
    const Box box = body_box(&game->player.body);
    for (Side side = SIDE_UP; side < SIDE_COUNT; side++) {
        const Vec2 step = vec2_scale(SIDES[side].normal, 1e-4);
        if (depth_of(oracle, box_grown(box_moved(box, step), PHYSICS_SKIN)) < -1e-5) {
            assert_true(physics_cast(&space, box, step, LAYER_SOLID).fraction > 0);
        }
    }
}

static void play_randomly(uint64_t seed, Setting setting)
{
    Random random = {.seed = seed};
    for (int map = 0; map < 60; map++) {
        Game *game = random_game(&random, 0.1 + 0.1 * (map % 4), setting);
        const Oracle oracle = oracle_create(game->level, 0, 0, INFINITY);
        for (int move = 0; move < 150; move++) {
            const Buttons buttons = (Buttons)random_bits(&random) & MOVES;
            for (int ticks = 1 + random_below(&random, 20); ticks > 0; ticks--) {
                scene_hold(game, buttons, 1);
                assert_true(depth_of(&oracle, body_box(&game->player.body)) < -0.99 * PHYSICS_SKIN);
            }
            assert_not_stuck(game, &oracle);
        }
        free(oracle.polygons);
        scene_end(game);
    }
}

TEST(stays_out_of_walls_with_the_default_tuning)
{
    play_randomly(5, SETTING_DEFAULT);
}

TEST(stays_out_of_walls_with_any_tuning)
{
    play_randomly(6, SETTING_RANDOM);
    play_randomly(7, SETTING_TOP);
}

/// A cast of any length never jumps over anything, and stops only at something.
TEST(a_cast_never_tunnels)
{
    Random random = {.seed = 8};
    for (int map = 0; map < 40; map++) {
        Game *game = random_game(&random, 0.08, SETTING_DEFAULT);
        const Oracle oracle = oracle_create(game->level, 0, 0, INFINITY);
        const Space space = game_space(game);
        Box box = body_box(&game->player.body);
        for (int cast = 0; cast < 100; cast++) {
            const Cell to = random_cell(&random, 41, 41);
            const Vec2 move = vec2(0.5 * to.x - 10, 0.5 * to.y - 10);
            const Hit hit = physics_cast(&space, box, move, LAYER_SOLID);
            for (int part = 1; part <= 50; part++) {
                const Box passed = box_moved(box, vec2_scale(move, hit.fraction * part / 50));
                assert_true(depth_of(&oracle, passed) < 0);
            }
            box = box_moved(box, vec2_scale(move, hit.fraction));
            assert_true(hit.layer == 0 || depth_of(&oracle, box_grown(box, PHYSICS_SKIN)) > -1e-6);
        }
        free(oracle.polygons);
        scene_end(game);
    }
}

/// At the top speed the player covers a tile a tick, and must neither leave nor miss a trigger.
TEST(the_thinnest_wall_and_spikes_hold_at_top_speed)
{
    Random random = {.seed = 9};
    for (int run = 0; run < 50; run++) {
        // clang-format off
        Level level = scene_level(run % 2 == 0 ? ROWS("....7..", "@...a..") : ROWS("#######", "@...^.."));
        // clang-format on
        level.tuning.run_speed = level.tuning.dash_speed = 60;
        level.tuning.run_acceleration = 3600;
        Game *game = scene_begin_level(level);
        game->player.body.position.x += random_between(&random, 0, 1);
        for (int tick = 0; tick < 20; tick++) {
            scene_hold(game, BUTTON_RIGHT | (run % 4 < 2 ? BUTTON_DASH : 0), 1);
            assert_true(game->player.body.position.x < 5.2);
        }
        scene_end(game);
    }
}

int main(void)
{
    return RUN_TESTS(cmocka_unit_test(stays_out_of_walls_with_the_default_tuning),
                     cmocka_unit_test(stays_out_of_walls_with_any_tuning),
                     cmocka_unit_test(a_cast_never_tunnels),
                     cmocka_unit_test(the_thinnest_wall_and_spikes_hold_at_top_speed));
}

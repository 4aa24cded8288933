// Where pods, beacons and sentries are fixed to the rock.
#include "support/test.h"

#include "render/world/supports.h"
#include "support/scene.h"

// clang-format off
static Game *cave(void)
{
    return scene_begin(ROWS("#########.......",
                            "#...............",
                            "#...............",
                            "#...............",
                            "#.%.............",
                            "#...............",
                            "#...............",
                            "#...............",
                            "#@...m..........",
                            "################"));
}
// clang-format on

static void assert_anchored_at(const Game *game, Vec2 from, Vec2 point, Vec2 normal)
{
    const Anchor anchor = anchor_find(game, from);
    assert_near(vec2_length(vec2_sub(anchor.point, point)), 0, 1e-9);
    assert_near(vec2_dot(anchor.normal, normal), 1, 1e-9);
}

TEST(the_nearest_rock_holds_and_a_mirror_does_not)
{
    Game *game = cave();
    assert_anchored_at(game, vec2(1.5, 2.5), vec2(1, 2.5), vec2(1, 0));
    assert_anchored_at(game, vec2(6.5, 8.5), vec2(6.5, 9), vec2(0, -1));
    scene_end(game);
}

TEST(nothing_holds_far_from_rock)
{
    Game *game = cave();
    assert_false(anchor_is_found(anchor_find(game, vec2(7.5, 5.5))));
    assert_true(anchor_is_found(anchor_find(game, vec2(7.5, 2.5))));
    scene_end(game);
}

TEST(bedrock_takes_over_when_the_first_hold_breaks)
{
    Game *game = cave();
    const Vec2 pod = {3.5, 4.5};
    assert_anchored_at(game, pod, vec2(3, 4.5), vec2(1, 0));
    assert_true(anchor_find(game, pod).is_first);
    terrain_set(&game->terrain, (Cell){2, 4}, TILE_OPEN);
    assert_false(anchor_is_found(anchor_find(game, pod)));
    assert_anchored_at(game, vec2(2.5, 3.5), vec2(1, 3.5), vec2(1, 0));
    assert_false(anchor_find(game, pod).is_first);
    scene_end(game);
}

TEST(rock_that_lands_nearer_does_not_move_the_hold)
{
    Game *game = cave();
    terrain_set(&game->terrain, (Cell){8, 2}, TILE_HARD);
    assert_anchored_at(game, vec2(7.5, 2.5), vec2(7.5, 1), vec2(0, 1));
    scene_end(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_nearest_rock_holds_and_a_mirror_does_not),
        cmocka_unit_test(nothing_holds_far_from_rock),
        cmocka_unit_test(bedrock_takes_over_when_the_first_hold_breaks),
        cmocka_unit_test(rock_that_lands_nearer_does_not_move_the_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

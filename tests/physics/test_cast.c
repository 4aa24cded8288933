#include "game/game.h"
#include "physics/ride.h"
#include "support/scene.h"
#include "support/test.h"

static Hit cast_in(const char *const *rows, Vec2 centre, Vec2 move, LayerMask mask)
{
    Terrain terrain = scene_terrain(rows);
    const Hit hit = physics_cast(&(Space){.terrain = &terrain},
                                 box_around(centre, vec2(0.25, 0.25)), move, mask);
    terrain_destroy(&terrain);
    return hit;
}

TEST(stops_one_skin_short_of_the_nearest_wall)
{
    const Hit hit = cast_in(ROWS("...#.#"), vec2(0.5, 0.5), vec2(100, 0), LAYER_SOLID);
    assert_near(100 * hit.fraction, 2.25 - PHYSICS_SKIN, 1e-12);
    assert_near(hit.normal.x, -1, 0);
}

TEST(a_peak_holds_a_box_level)
{
    const Hit hit = cast_in(ROWS("..", "..", "JL"), vec2(1.1, 0.5), vec2(0, 2), LAYER_SOLID);
    assert_near(2 * hit.fraction, 1.25 - PHYSICS_SKIN, 1e-12);
    assert_near(hit.normal.y, -1, 0);
}

TEST(a_one_way_platform_blocks_only_from_above_and_only_if_masked)
{
    const char *const *rows = ROWS("...", ".-.", "...");
    assert_int_equal(cast_in(rows, vec2(1.5, 0.5), vec2(0, 1), LAYERS_BLOCKING).layer,
                     LAYER_ONE_WAY);
    assert_int_equal(cast_in(rows, vec2(1.5, 0.5), vec2(0, 1), LAYER_SOLID).layer, 0);
    assert_int_equal(cast_in(rows, vec2(1.5, 2.5), vec2(0, -2), LAYERS_BLOCKING).layer, 0);
    assert_int_equal(cast_in(rows, vec2(0.5, 1), vec2(2, 0.1), LAYERS_BLOCKING).layer, 0);
    assert_int_equal(cast_in(rows, vec2(1.5, 0.8), vec2(0, 1), LAYERS_BLOCKING).layer, 0);
}

TEST(triggers_notice_and_never_block)
{
    Game *game = scene_begin(ROWS("@^G."));
    const Box box = box_around(vec2(1.5, 0.5), vec2(0.25, 0.25));
    Cell cell = {0};
    assert_true(trigger_find(game, box, TILE_SPIKES, &cell));
    assert_int_equal(cell.x, 1);
    assert_false(trigger_find(game, box, TILE_GOAL, &cell));
    assert_false(trigger_find(game, box_moved(box, vec2(0, -0.2)), TILE_SPIKES, &cell));
    const Space space = game_space(game);
    assert_int_equal(physics_cast(&space, box, vec2(2, 0), ~0U).layer, 0);
    scene_end(game);
}

TEST(gravity_is_scaled_for_each_body)
{
    Terrain terrain = scene_terrain(ROWS(".", ".", "."));
    const Space space = {.terrain = &terrain};
    Body light = body_standing_in(&space, (Cell){0, 0}, vec2(0.25, 0.25));
    Body heavy = light;
    heavy.gravity_scale = 3;
    body_step(&light, &space, 60, 1.0 / 60);
    body_step(&heavy, &space, 60, 1.0 / 60);
    assert_near(light.velocity.y, 1, 1e-12);
    assert_near(heavy.velocity.y, 3, 1e-12);
    terrain_destroy(&terrain);
}

TEST(of_two_hits_at_once_the_one_that_faces_up_more_wins)
{
    // The box is already within its skin of the wall, and of the slope or the ceiling.
    const Hit low = cast_in(ROWS(".#", "J#"), vec2(0.749, 0.749), vec2(1, 1), LAYER_SOLID);
    assert_true(low.fraction == 0 && low.normal.y < 0);
    const Hit high = cast_in(ROWS("."), vec2(0.749, 0.251), vec2(1, -1), LAYER_SOLID);
    assert_true(high.fraction == 0 && high.normal.x == -1);
}

TEST(a_mover_carries_a_body_unless_it_has_a_foot_on_the_terrain)
{
    Terrain terrain = scene_terrain(ROWS("....", "#..."));
    const Mover ferry = {.box = {{1.1, 1}, {3.1, 1.5}}, .move = {0.1, 0}};
    const Space space = {&terrain, &ferry, 1};
    for (int x = 1; x <= 2; x++) {
        Body body = body_standing_in(&space, (Cell){0, 0}, vec2(0.25, 0.25));
        body.position.x = x;
        assert_true(body_ride(&body, &space, 1.0 / 60));
        assert_near(body.position.x, x == 1 ? 1 : 2.1, 1e-12);
    }
    terrain_destroy(&terrain);
}

int main(void)
{
    return RUN_TESTS(cmocka_unit_test(stops_one_skin_short_of_the_nearest_wall),
                     cmocka_unit_test(a_peak_holds_a_box_level),
                     cmocka_unit_test(a_one_way_platform_blocks_only_from_above_and_only_if_masked),
                     cmocka_unit_test(triggers_notice_and_never_block),
                     cmocka_unit_test(of_two_hits_at_once_the_one_that_faces_up_more_wins),
                     cmocka_unit_test(a_mover_carries_a_body_unless_it_has_a_foot_on_the_terrain),
                     cmocka_unit_test(gravity_is_scaled_for_each_body));
}

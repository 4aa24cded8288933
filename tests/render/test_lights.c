// Which lights are kept when a room has more than a frame can draw.
#include "support/test.h"

#include <stdlib.h>

#include "render/world/lights.h"
#include "render/world/spotlights.h"
#include "support/scene.h"

TEST(the_lights_nearest_to_the_player_are_kept)
{
    Level level =
        scene_level(ROWS("@*****************************", "##############################"));
    Game *game = scene_begin_level(level);
    const Scene scene = {game, {.scale = 20, .size = {640, 360}}, .pose = pose_create(game)};
    Lights *lights = memory_alloc(1, sizeof *lights);
    lights_reserve(lights);
    lights_gather(lights, &scene);

    // The lantern comes first, and then the crystals in order.
    assert_int_equal(lights->count, LIGHTS_IN_PLAY);
    for (int i = 0; i < lights->count; i++) {
        assert_near(lights->items[i].position.x, i + 0.5, 0.01);
    }
    lights_destroy(lights);
    free(lights);
    scene_end(game);
}

TEST(the_spotlight_that_is_added_last_is_always_kept)
{
    Spotlights spotlights = {0};
    for (int range = 1; range <= SPOTLIGHTS_MAX + 5; range++) {
        spotlights_add(&spotlights, (Spotlight){.query.range = range, .ink.brightness = 1});
        assert_int_equal(spotlights.count, int_min(range, SPOTLIGHTS_MAX));
        assert_near(spotlights.items[spotlights.count - 1].query.range, range, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lights_nearest_to_the_player_are_kept),
        cmocka_unit_test(the_spotlight_that_is_added_last_is_always_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

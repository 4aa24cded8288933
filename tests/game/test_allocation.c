#include "game/replay.h"
#include "support/allocations.h"
#include "support/random_map.h"
#include "support/scene.h"
#include "support/test.h"

TEST(ticks_allocate_nothing)
{
    Random random = {.seed = 3};
    Game *game = scene_begin_level(random_level(&random, 40, 24, GLYPHS_ALL_SHAPES "-^*!", 0.2));
    Replay replay = replay_begin(game);
    const int before = allocations_so_far();
    assert_true(before > 0); // So the counters do see the game's allocations.

    Input input = {0};
    for (int tick = 0; tick < 20000; tick++) {
        if (tick % 10 == 0) {
            input.held =
                (Buttons)random_below(&random, tick % 1000 == 0 ? 1 << BUTTON_COUNT : BUTTON_RETRY);
        }
        replay_record(&replay, game, input);
    }
    assert_true(game->broken > 10);
    assert_int_equal(allocations_so_far(), before);
    replay_destroy(&replay);
    scene_end(game);
}

int main(void)
{
    return RUN_TESTS(cmocka_unit_test(ticks_allocate_nothing));
}

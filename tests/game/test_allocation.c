// The build has the linker send this program's calls to the allocator through the counters below.
#include <stdlib.h>

#include "game/replay.h"
#include "support/random_map.h"
#include "support/scene.h"
#include "support/test.h"

// The linker fixes these names, and gives a wrapper no other place to count in.
// NOLINTBEGIN
static int allocation_count;

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size)
{
    allocation_count++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    allocation_count++;
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size)
{
    allocation_count++;
    return __real_realloc(memory, size);
}
// NOLINTEND

TEST(ticks_allocate_nothing)
{
    Random random = {.seed = 3};
    Game *game = scene_begin_level(random_level(&random, 40, 24, GLYPHS_ALL_SHAPES "-^*!", 0.2));
    Replay replay = replay_begin(game->level);
    assert_true(allocation_count > 0); // So the counters do see the game's allocations.

    allocation_count = 0;
    Input input = {0};
    for (int tick = 0; tick < 20000; tick++) {
        if (tick % 10 == 0) {
            input.held =
                (Buttons)random_below(&random, tick % 1000 == 0 ? 1 << BUTTON_COUNT : BUTTON_RETRY);
        }
        replay_record(&replay, game, input);
    }
    assert_true(game->broken > 10);
    assert_int_equal(allocation_count, 0);
    replay_destroy(&replay);
    scene_end(game);
}

int main(void)
{
    return RUN_TESTS(cmocka_unit_test(ticks_allocate_nothing));
}

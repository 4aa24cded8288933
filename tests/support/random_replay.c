#include "support/random_replay.h"

#include "base/scalar.h"

// One draw a statement: compilers differ in the order in which they evaluate arguments.
static Input random_input(Random *random)
{
    Input input = {.held = (Buttons)random_below(random, 1 << BUTTON_COUNT)};
    // Frequent retries would keep the player at the start.
    if (random_below(random, 20) != 0) {
        input.held &= ~(Buttons)BUTTON_RETRY;
    }
    input.has_aim = random_below(random, 2) != 0;
    input.aim = random_between(random, 0, 360);
    return input;
}

Replay random_replay(Random *random, int ticks)
{
    Replay replay = {0};
    while (replay.tick_count < ticks) {
        const int held = int_min(1 + random_below(random, 30), ticks - replay.tick_count);
        replay_append(&replay, random_input(random), held);
    }
    return replay;
}

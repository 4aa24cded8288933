// A sound that repeats on a channel of its own, and glides to each new gain sample by sample.
// The mixer's own fades move in steps, which click, and cannot be turned round halfway.
#pragma once

#include <SDL_mixer.h>

/// It must stay where it is until the mixer's channels are halted.
typedef struct Loop {
    Mix_Chunk *chunk;
    int channel;
    double step;             ///< The most that the gain changes in a frame.
    double gain;             ///< Only the mixer's thread touches it.
    SDL_atomic_t target;     ///< The gain wanted, in millionths.
    SDL_atomic_t is_audible; ///< Whether the gain was above 0 when last mixed.
} Loop;

/// Returns a silent loop.
Loop loop_create(Mix_Chunk *chunk, int channel, double fade_seconds);

/// `gain` is from 0 to 1. A loop that had faded out starts from its beginning.
void loop_fade_to(Loop *loop, double gain);

#include "audio/loop.h"

#include "audio/sound.h"

#define FULL_TARGET 1e6

Loop loop_create(Mix_Chunk *chunk, int channel, double fade_seconds)
{
    return (Loop){.chunk = chunk, .channel = channel, .step = 1 / (fade_seconds * SOUND_RATE)};
}

/// Runs on the mixer's thread.
static void apply_gain(int channel, void *stream, int size, void *context)
{
    (void)channel;
    Loop *loop = context;
    Sint16 *samples = stream;
    const double target = SDL_AtomicGet(&loop->target) / FULL_TARGET;
    for (int i = 0; i < size / (int)sizeof *samples; i += 2) {
        loop->gain = real_approach(loop->gain, target, loop->step);
        samples[i] = (Sint16)(samples[i] * loop->gain);
        samples[i + 1] = (Sint16)(samples[i + 1] * loop->gain);
    }
    SDL_AtomicSet(&loop->is_audible, loop->gain > 0);
}

static void start(Loop *loop)
{
    // Playing drops a channel's effects, so it stays muted until ours is back.
    Mix_Volume(loop->channel, 0);
    Mix_PlayChannel(loop->channel, loop->chunk, -1);
    Mix_RegisterEffect(loop->channel, apply_gain, NULL, loop);
    Mix_Volume(loop->channel, MIX_MAX_VOLUME);
}

void loop_fade_to(Loop *loop, double gain)
{
    const int target = (int)(gain * FULL_TARGET);
    if (target > 0 && SDL_AtomicGet(&loop->target) == 0 && !SDL_AtomicGet(&loop->is_audible)) {
        start(loop);
    }
    SDL_AtomicSet(&loop->target, target);
}

#include "audio/loop.h"

#include <assert.h>

#define FULL_TARGET 1e6
#define LAYER_RISE_SECONDS 0.25
#define LAYER_FALL_SECONDS 3.0
#define GAIN_UNDER_LAYER 0.8 // The piece makes room, so that danger is more than loudness.

enum {
    BLOCK_FRAMES = 256,
};

Loop loop_open(const char *data_folder, const LoopInfo *info, Report *report)
{
    Loop loop = {info, .stream = stream_open(data_folder, info->name, info->milliseconds, report)};
    if (info->layer != NULL) {
        loop.layer_stream = stream_open(data_folder, info->layer, info->milliseconds, report);
    }
    return loop;
}

void loop_close(Loop *loop)
{
    stream_close(loop->stream);
    stream_close(loop->layer_stream);
    *loop = (Loop){0};
}

void loop_steer(Loop *loop, double gain, bool is_in_danger)
{
    assert(gain >= 0 && gain <= 1);
    const bool has_layer = is_in_danger && loop->layer_stream != NULL;
    SDL_AtomicSet(&loop->gain.target, (int)(gain * FULL_TARGET));
    SDL_AtomicSet(&loop->layer.target, (int)(has_layer * FULL_TARGET));
}

static void add_sample(Sint16 *sample, double value)
{
    *sample = (Sint16)real_clamp(*sample + value * INT16_MAX, INT16_MIN, INT16_MAX);
}

static void start_over(Loop *loop)
{
    stream_rewind(loop->stream);
    stream_rewind(loop->layer_stream);
    loop->layer.level = 0;
}

static void mix_block(Loop *loop, Sint16 *samples, int count)
{
    const double gain = SDL_AtomicGet(&loop->gain.target) / FULL_TARGET;
    const double layer = SDL_AtomicGet(&loop->layer.target) / FULL_TARGET;
    if (gain == 0 && loop->gain.level == 0) {
        return;
    }
    const double gain_step = 1 / (loop->info->fade_seconds * SOUND_RATE);
    const double layer_step =
        1 / ((layer > 0 ? LAYER_RISE_SECONDS : LAYER_FALL_SECONDS) * SOUND_RATE);
    StreamFrame frames[BLOCK_FRAMES];
    StreamFrame layer_frames[BLOCK_FRAMES];
    stream_read(loop->stream, frames, count);
    stream_read(loop->layer_stream, layer_frames, count);
    for (int i = 0; i < count; i++, samples += 2) {
        loop->gain.level = real_approach(loop->gain.level, gain, gain_step);
        loop->layer.level = real_approach(loop->layer.level, layer, layer_step);
        const double own = loop->gain.level * real_lerp(1, GAIN_UNDER_LAYER, loop->layer.level);
        const double added = loop->gain.level * loop->layer.level;
        add_sample(&samples[0], own * frames[i].left + added * layer_frames[i].left);
        add_sample(&samples[1], own * frames[i].right + added * layer_frames[i].right);
    }
    if (loop->gain.level == 0 && loop->info->starts_over) {
        start_over(loop);
    }
}

void loop_mix(Loop *loop, Sint16 *samples, int count)
{
    for (int done = 0; done < count; done += BLOCK_FRAMES) {
        mix_block(loop, &samples[2 * (size_t)done], int_min(count - done, BLOCK_FRAMES));
    }
}

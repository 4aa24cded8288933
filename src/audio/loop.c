#include "audio/loop.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

// Otherwise the header defines tables for stdio, which cannot open every path on every system.
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#define FULL_TARGET 1e6 // A fader's target is in millionths, so that it can be an atomic integer.
#define LAYER_RISE_SECONDS 0.25
#define LAYER_FALL_SECONDS 3.0
#define GAIN_UNDER_LAYER 0.8 // The piece makes room, so that danger is more than loudness.

enum {
    BLOCK_FRAMES = 256,
    OVERLAP_FRAMES = SOUND_RATE * LOOP_OVERLAP_MILLISECONDS / 1000,
};

// ---- Streams ----
//
// A stream is an Ogg Vorbis file that is decoded as it plays, round and round. Decoded ahead, the
// music would take over 100 MB, and SDL2_mixer can stream only one file at a time.
//
// Vorbis is not exact, so the ends of a file would meet with a click. A loop's file instead fades
// in, and fades out over a copy of its start: the sum of the two has no seam.

/// Full scale is 1.
typedef struct StreamFrame {
    float left, right;
} StreamFrame;

struct Stream {
    OggVorbis_File file;
    int length, position;             ///< In frames of one turn.
    StreamFrame tail[OVERLAP_FRAMES]; ///< The end of the last turn, which sounds on into this one.
};

static size_t read_bytes(void *bytes, size_t size, size_t count, void *source)
{
    return SDL_RWread(source, bytes, size, count);
}

static int seek_byte(void *source, ogg_int64_t offset, int whence)
{
    return SDL_RWseek(source, offset, whence) < 0 ? -1 : 0;
}

static int close_source(void *source)
{
    return SDL_RWclose(source);
}

static long tell_byte(void *source)
{
    return (long)SDL_RWtell(source);
}

static void stream_close(Stream *stream)
{
    if (stream != NULL) {
        ov_clear(&stream->file);
        free(stream);
    }
}

static Stream *open_file(const char *path, int milliseconds, Report *report)
{
    const ov_callbacks callbacks = {read_bytes, seek_byte, close_source, tell_byte};
    Stream *stream = memory_alloc(1, sizeof *stream);
    SDL_RWops *source = SDL_RWFromFile(path, "rb");
    if (source == NULL || ov_open_callbacks(source, &stream->file, NULL, 0, callbacks) != 0) {
        sound_report_unreadable(path, report);
        if (source != NULL) {
            SDL_RWclose(source);
        }
        free(stream);
        return NULL;
    }
    const ogg_int64_t frames = ov_pcm_total(&stream->file, -1);
    if (!sound_check_length(path, frames, milliseconds + LOOP_OVERLAP_MILLISECONDS, report)) {
        stream_close(stream);
        return NULL;
    }
    stream->length = (int)frames - OVERLAP_FRAMES;
    assert(stream->length >= OVERLAP_FRAMES);
    return stream;
}

/// Returns NULL, with a warning, if the file is missing or damaged. The other functions take NULL
/// for silence.
static Stream *stream_open(const char *data_folder, const char *name, int milliseconds,
                           Report *report)
{
    char *path = sound_path(data_folder, name);
    Stream *stream = open_file(path, milliseconds, report);
    free(path);
    return stream;
}

static void decode(Stream *stream, StreamFrame *frames, int count)
{
    while (count > 0) {
        float **channels = NULL;
        const int found = (int)ov_read_float(&stream->file, &channels, count, NULL);
        if (found <= 0) {
            memset(frames, 0, (size_t)count * sizeof *frames);
            return;
        }
        const float *right = channels[ov_info(&stream->file, -1)->channels - 1];
        for (int i = 0; i < found; i++) {
            frames[i] = (StreamFrame){channels[0][i], right[i]};
        }
        frames += found;
        count -= found;
    }
}

static void begin_turn(Stream *stream)
{
    ov_pcm_seek(&stream->file, 0);
    stream->position = 0;
}

/// Fills `count` frames, which are left as they are if there is no stream. What can no longer be
/// decoded is silent until the next turn.
static void stream_read(Stream *stream, StreamFrame *frames, int count)
{
    while (stream != NULL && count > 0) {
        const int run = int_min(count, stream->length - stream->position);
        decode(stream, frames, run);
        for (int i = 0; i < run && stream->position + i < OVERLAP_FRAMES; i++) {
            const StreamFrame tail = stream->tail[stream->position + i];
            frames[i].left += tail.left;
            frames[i].right += tail.right;
        }
        stream->position += run;
        frames += run;
        count -= run;
        if (stream->position == stream->length) {
            decode(stream, stream->tail, OVERLAP_FRAMES);
            begin_turn(stream);
        }
    }
}

static void stream_rewind(Stream *stream)
{
    if (stream != NULL) {
        memset(stream->tail, 0, sizeof stream->tail);
        begin_turn(stream);
    }
}

// ---- The loop, which mixes its streams ----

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
    StreamFrame frames[BLOCK_FRAMES] = {{0}};
    StreamFrame layer_frames[BLOCK_FRAMES] = {{0}};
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
        stream_rewind(loop->stream);
        stream_rewind(loop->layer_stream);
        loop->layer.level = 0;
    }
}

void loop_mix(Loop *loop, Sint16 *samples, int count)
{
    for (int done = 0; done < count; done += BLOCK_FRAMES) {
        mix_block(loop, &samples[2 * (size_t)done], int_min(count - done, BLOCK_FRAMES));
    }
}

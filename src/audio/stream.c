#include "audio/stream.h"

#include <SDL.h>
#include <assert.h>
#include <stdlib.h>
#include <string.h>

// Otherwise the header defines tables for stdio, which cannot open every path on every system.
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

enum {
    OVERLAP_FRAMES = SOUND_RATE * LOOP_OVERLAP_MILLISECONDS / 1000,
};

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

Stream *stream_open(const char *data_folder, const char *name, int milliseconds, Report *report)
{
    char *path = sound_path(data_folder, name);
    Stream *stream = open_file(path, milliseconds, report);
    free(path);
    return stream;
}

void stream_close(Stream *stream)
{
    if (stream != NULL) {
        ov_clear(&stream->file);
        free(stream);
    }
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

void stream_read(Stream *stream, StreamFrame *frames, int count)
{
    if (stream == NULL) {
        memset(frames, 0, (size_t)count * sizeof *frames);
        return;
    }
    while (count > 0) {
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

void stream_rewind(Stream *stream)
{
    if (stream != NULL) {
        memset(stream->tail, 0, sizeof stream->tail);
        begin_turn(stream);
    }
}

// An Ogg Vorbis file that is decoded as it plays, round and round. Decoded ahead, the music would
// take over 100 MB, and SDL2_mixer can stream only one file at a time.
//
// Vorbis is not exact, so the ends of a file would meet with a click. A loop's file instead fades
// in, and fades out over a copy of its start: the sum of the two has no seam.
#pragma once

#include "audio/sound.h"
#include "base/report.h"

/// Full scale is 1.
typedef struct StreamFrame {
    float left, right;
} StreamFrame;

/// Every function takes NULL too, which is silence.
typedef struct Stream Stream;

/// Opens a loop of this length. Returns NULL, with a warning, if its file is missing or damaged.
Stream *stream_open(const char *data_folder, const char *name, int milliseconds, Report *report);
void stream_close(Stream *stream);

/// Fills all `count` frames. What can no longer be decoded is silent until the next turn.
void stream_read(Stream *stream, StreamFrame *frames, int count);

/// Makes it as it was when it was opened.
void stream_rewind(Stream *stream);

// A sound that repeats, and glides to each new gain sample by sample. The mixer's own fades move in
// steps, which click, and cannot be turned round halfway.
#pragma once

#include <SDL.h>

#include "audio/sound.h"

typedef struct Stream Stream;

typedef struct Fader {
    double level;        ///< Only the mixer's thread touches it.
    SDL_atomic_t target; ///< The level wanted, in millionths.
} Fader;

/// The layer is read along with the piece, frame for frame, even while it is not heard. So it
/// cannot fall out of step. Once a loop is mixed, only the mixer's thread touches its streams.
typedef struct Loop {
    const LoopInfo *info;
    Stream *stream;
    Stream *layer_stream; ///< NULL if it has no layer.
    Fader gain;
    Fader layer; ///< How far the layer for danger is in.
} Loop;

/// It starts silent. A file that is missing or damaged gives a warning, and the other still plays.
Loop loop_open(const char *data_folder, const LoopInfo *info, Report *report);
void loop_close(Loop *loop);

/// `gain` is from 0 to 1. A layer comes in quickly with danger, and goes slowly.
void loop_steer(Loop *loop, double gain, bool is_in_danger);

/// Adds its next `count` frames to `samples`. It runs on the mixer's thread, and decodes nothing
/// while the loop is silent.
void loop_mix(Loop *loop, Sint16 *samples, int count);

// The audio device, and the bank of sounds that is loaded for it: the effects decoded, and the
// loops opened.
#pragma once

#include <SDL_mixer.h>

#include "audio/loop.h"

/// Opens SDL2_mixer in the format that sound.h states.
/// Returns false, with a warning and nothing to close, if there is no device.
bool device_open(Report *report);
void device_close(void);

/// All zeroes is an empty bank.
typedef struct Bank {
    Mix_Chunk *takes[SOUND_COUNT][SOUND_MAX_TAKES]; ///< NULL for a missing or damaged file.
    Loop loops[LOOP_COUNT];
} Bank;

/// The device must be open. Each file that is missing or damaged is left out, with a warning. If
/// there are many, they share one.
void bank_load(Bank *bank, const char *data_folder, Report *report);
void bank_destroy(Bank *bank);

static inline int bank_frame_count(const Mix_Chunk *chunk)
{
    return (int)(chunk->alen / (2 * sizeof(Sint16)));
}

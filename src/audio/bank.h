// Every sound file: the effects decoded, and the loops opened. It needs an open mixer.
#pragma once

#include <SDL_mixer.h>

#include "audio/loop.h"

/// All zeroes is an empty bank.
typedef struct Bank {
    Mix_Chunk *takes[SOUND_COUNT][SOUND_MAX_TAKES]; ///< NULL for a missing or damaged file.
    Loop loops[LOOP_COUNT];
} Bank;

/// Leaves out each file that is missing or damaged, with a warning. Many of them share one.
void bank_load(Bank *bank, const char *data_folder, Report *report);
void bank_destroy(Bank *bank);

static inline int bank_frame_count(const Mix_Chunk *chunk)
{
    return (int)(chunk->alen / (2 * sizeof(Sint16)));
}

// Every sound file: the effects decoded, and the loops opened. It needs an open mixer.
#pragma once

#include <SDL_mixer.h>

#include "audio/loop.h"

/// All zeroes is an empty bank.
typedef struct Bank {
    Mix_Chunk *takes[SOUND_COUNT][SOUND_MAX_TAKES];
    Loop loops[LOOP_COUNT];
} Bank;

/// Stops at the first file that is missing or damaged. Call bank_destroy either way.
bool bank_load(Bank *bank, const char *data_folder, Report *report);
void bank_destroy(Bank *bank);

static inline int bank_frame_count(const Mix_Chunk *chunk)
{
    return (int)(chunk->alen / (2 * sizeof(Sint16)));
}

#include "audio/bank.h"

#include <stdlib.h>

static Mix_Chunk *load_file(const char *path, int milliseconds, Report *report)
{
    Mix_Chunk *chunk = Mix_LoadWAV(path);
    if (chunk == NULL) {
        sound_report_unreadable(path, report);
        return NULL;
    }
    if (!sound_check_length(path, bank_frame_count(chunk), milliseconds, report)) {
        Mix_FreeChunk(chunk);
        return NULL;
    }
    return chunk;
}

bool bank_load(Bank *bank, const char *data_folder, Report *report)
{
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        for (int take = 0; take < SOUNDS[sound].takes; take++) {
            ShortText name;
            snprintf(name.chars, sizeof name.chars, "%s-%d", SOUNDS[sound].name, take + 1);
            char *path = sound_path(data_folder, name.chars);
            bank->takes[sound][take] = load_file(path, SOUNDS[sound].milliseconds, report);
            free(path);
            if (bank->takes[sound][take] == NULL) {
                return false;
            }
        }
    }
    for (int loop = 0; loop < LOOP_COUNT; loop++) {
        if (!loop_open(&bank->loops[loop], data_folder, &LOOPS[loop], report)) {
            return false;
        }
    }
    return true;
}

void bank_destroy(Bank *bank)
{
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        for (int take = 0; take < SOUNDS[sound].takes; take++) {
            Mix_FreeChunk(bank->takes[sound][take]);
        }
    }
    for (int loop = 0; loop < LOOP_COUNT; loop++) {
        loop_close(&bank->loops[loop]);
    }
    *bank = (Bank){0};
}

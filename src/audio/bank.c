#include "audio/bank.h"

#include <stdlib.h>

static Mix_Chunk *load_file(const char *path, int milliseconds, Report *report)
{
    Mix_Chunk *chunk = Mix_LoadWAV(path);
    if (chunk == NULL) {
        report_error(report, path, "this sound is missing or damaged");
        return NULL;
    }
    // A file that was cut short decodes without complaint.
    const long found = lround(1000.0 * bank_frame_count(chunk) / SOUND_RATE);
    if (found != milliseconds) {
        report_error(report, path, "this sound is damaged: it lasts %ld ms instead of %d", found,
                     milliseconds);
        Mix_FreeChunk(chunk);
        return NULL;
    }
    return chunk;
}

static Mix_Chunk *load(const char *data_folder, const char *name, int milliseconds, Report *report)
{
    TextBuffer path = {0};
    text_append(&path, "%s/assets/sounds/%s.ogg", data_folder, name);
    Mix_Chunk *chunk = load_file(path.items, milliseconds, report);
    free(path.items);
    return chunk;
}

/// Vorbis is not exact, so the ends of a file would meet with a click. A loop's file instead fades
/// in, and fades out over a copy of its start: the sum of the two has no seam.
static void join_ends(Mix_Chunk *chunk)
{
    const size_t overlap = (size_t)2 * SOUND_RATE * LOOP_OVERLAP_MILLISECONDS / 1000;
    Sint16 *samples = (void *)chunk->abuf;
    chunk->alen -= (Uint32)(overlap * sizeof *samples);
    const Sint16 *tail = samples + chunk->alen / sizeof *samples;
    for (size_t i = 0; i < overlap; i++) {
        samples[i] = (Sint16)(samples[i] + tail[i]);
    }
}

bool bank_load(Bank *bank, const char *data_folder, Report *report)
{
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        for (int take = 0; take < SOUNDS[sound].takes; take++) {
            ShortText name;
            snprintf(name.chars, sizeof name.chars, "%s-%d", SOUNDS[sound].name, take + 1);
            bank->takes[sound][take] =
                load(data_folder, name.chars, SOUNDS[sound].milliseconds, report);
            if (bank->takes[sound][take] == NULL) {
                return false;
            }
        }
    }
    for (int loop = 0; loop < LOOP_COUNT; loop++) {
        bank->loops[loop] = load(data_folder, LOOPS[loop].name,
                                 LOOPS[loop].milliseconds + LOOP_OVERLAP_MILLISECONDS, report);
        if (bank->loops[loop] == NULL) {
            return false;
        }
        join_ends(bank->loops[loop]);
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
        Mix_FreeChunk(bank->loops[loop]);
    }
    *bank = (Bank){0};
}

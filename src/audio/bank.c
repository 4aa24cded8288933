#include "audio/bank.h"

#include <stdlib.h>

#include "base/system.h"

enum {
    BUFFER_FRAMES = 1024, ///< 23 ms, which outlasts a slow frame on a busy core.
    MAX_NAMED_FILES = 5,  ///< More lost files than this share one warning.
};

static bool open_mixer(void)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return false;
    }
    if (Mix_OpenAudioDevice(SOUND_RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES, NULL, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    return true;
}

bool device_open(Report *report)
{
    // With no sound card, the system's sound libraries print many lines about their own setup.
    const int messages = system_mute_messages();
    const bool is_open = open_mixer();
    system_restore_messages(messages);
    if (!is_open) {
        report_warning(report, NULL, "found no audio device, so the game is silent");
    }
    return is_open;
}

void device_close(void)
{
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

static Mix_Chunk *load_take(const char *data_folder, const SoundInfo *info, int take,
                            Report *report)
{
    ShortText name;
    snprintf(name.chars, sizeof name.chars, "%s-%d", info->name, take + 1);
    char *path = sound_path(data_folder, name.chars);
    Mix_Chunk *chunk = Mix_LoadWAV(path);
    if (chunk == NULL) {
        sound_report_unreadable(path, report);
    } else if (!sound_check_length(path, bank_frame_count(chunk), info->milliseconds, report)) {
        Mix_FreeChunk(chunk);
        chunk = NULL;
    }
    free(path);
    return chunk;
}

void bank_load(Bank *bank, const char *data_folder, Report *report)
{
    Report lost = {0};
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        for (int take = 0; take < SOUNDS[sound].takes; take++) {
            bank->takes[sound][take] = load_take(data_folder, &SOUNDS[sound], take, &lost);
        }
    }
    for (int loop = 0; loop < LOOP_COUNT; loop++) {
        bank->loops[loop] = loop_open(data_folder, &LOOPS[loop], &lost);
    }
    if (lost.counts[SEVERITY_WARNING] > MAX_NAMED_FILES) {
        report_warning(report, lost.problems.items[0].file,
                       "this sound and %d others are missing or damaged",
                       lost.counts[SEVERITY_WARNING] - 1);
    } else {
        report_merge(report, &lost);
    }
    report_destroy(&lost);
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

#include "audio/audio.h"

#include <stdlib.h>

#include "audio/bank.h"
#include "audio/device.h"
#include "audio/ear.h"
#include "audio/loop.h"

#define PAUSED_MUSIC_GAIN 0.4
#define SLOWED_MUSIC_GAIN 0.55

enum {
    // The loops have the first channels, and the other sounds share the rest.
    CHANNEL_COUNT = LOOP_COUNT + 24,
    FULL_PAN_LEVEL = 255,
};

struct Audio {
    Bank bank;
    Loop loops[LOOP_COUNT];
    Ear ear;
    double music_gain, effects_gain;
    int chapter; ///< Whose music plays, or 0.
    bool is_paused, is_sliding, is_slowed;
    double skid;
};

static const Sound MENU_SOUNDS[MENU_SOUND_COUNT] = {
    [MENU_SOUND_MOVE] = SOUND_MENU_MOVE,
    [MENU_SOUND_CONFIRM] = SOUND_MENU_CONFIRM,
    [MENU_SOUND_BACK] = SOUND_MENU_BACK,
};

Audio *audio_create(const char *data_folder, Report *report)
{
    if (!device_open(report)) {
        return NULL;
    }
    Audio *audio = memory_alloc(1, sizeof *audio);
    if (!bank_load(&audio->bank, data_folder, report)) {
        audio_destroy(audio);
        return NULL;
    }
    Mix_AllocateChannels(CHANNEL_COUNT);
    for (int i = 0; i < LOOP_COUNT; i++) {
        audio->loops[i] = loop_create(audio->bank.loops[i], i, LOOPS[i].fade_seconds);
    }
    audio_set_volumes(audio, 1, 1);
    return audio;
}

void audio_destroy(Audio *audio)
{
    if (audio != NULL) {
        Mix_HaltChannel(-1);
        bank_destroy(&audio->bank);
        device_close();
        free(audio);
    }
}

static void steer_loops(Audio *audio)
{
    const double playing = audio->is_slowed ? SLOWED_MUSIC_GAIN : 1;
    const double music = audio->music_gain * (audio->is_paused ? PAUSED_MUSIC_GAIN : playing);
    for (int i = 0; i < LEVEL_CHAPTERS; i++) {
        loop_fade_to(&audio->loops[LOOP_MUSIC + i], audio->chapter == i + 1 ? music : 0);
    }
    loop_fade_to(&audio->loops[LOOP_SLIDE], audio->is_sliding ? audio->effects_gain : 0);
    loop_fade_to(&audio->loops[LOOP_SKID], audio->skid * audio->effects_gain);
    loop_fade_to(&audio->loops[LOOP_HUM], audio->is_slowed ? audio->effects_gain : 0);
}

/// With every channel busy the sound is dropped: cutting another short would click.
static void play(const Audio *audio, Sound sound, Cue cue)
{
    for (int channel = LOOP_COUNT; channel < CHANNEL_COUNT; channel++) {
        if (!Mix_Playing(channel)) {
            const double level = FULL_PAN_LEVEL * cue.gain;
            Mix_SetPanning(channel, (Uint8)(level * real_min(1 - cue.pan, 1)),
                           (Uint8)(level * real_min(1 + cue.pan, 1)));
            Mix_PlayChannel(channel, audio->bank.takes[sound][cue.take], 0);
            return;
        }
    }
}

/// The square makes equal steps of a slider sound about equal.
static double slider_gain(double place)
{
    return pow(real_clamp(place, 0, 1), 2);
}

void audio_set_volumes(Audio *audio, double music, double effects)
{
    if (audio != NULL) {
        audio->music_gain = slider_gain(music);
        audio->effects_gain = slider_gain(effects);
        for (int channel = LOOP_COUNT; channel < CHANNEL_COUNT; channel++) {
            Mix_Volume(channel, real_ceil(MIX_MAX_VOLUME * audio->effects_gain));
        }
        steer_loops(audio);
    }
}

void audio_begin(Audio *audio, const Game *game)
{
    if (audio != NULL) {
        audio->ear = ear_create(game);
        audio->chapter = game->level->chapter;
        audio_set_paused(audio, false);
    }
}

void audio_tick(Audio *audio, const Game *game)
{
    if (audio == NULL || audio->is_paused) {
        return;
    }
    const Cues cues = ear_listen(&audio->ear, game);
    for (Sound sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        if (cues.sounds[sound].gain > 0) {
            play(audio, sound, cues.sounds[sound]);
        }
    }
    audio->is_sliding = cues.is_sliding;
    audio->skid = cues.skid;
    audio->is_slowed = cues.is_slowed;
    steer_loops(audio);
}

void audio_set_paused(Audio *audio, bool is_paused)
{
    if (audio != NULL) {
        if (is_paused) {
            audio->is_sliding = false;
            audio->skid = 0;
            audio->is_slowed = false;
        }
        audio->is_paused = is_paused;
        steer_loops(audio);
    }
}

void audio_play_menu(Audio *audio, MenuSound sound)
{
    if (audio != NULL) {
        play(audio, MENU_SOUNDS[sound], (Cue){.gain = 1});
    }
}

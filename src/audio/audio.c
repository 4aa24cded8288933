#include "audio/audio.h"

#include <stdlib.h>

#include "audio/bank.h"
#include "audio/ear.h"

#define PAUSED_MUSIC_GAIN 0.4
#define SLOWED_MUSIC_GAIN 0.55

enum {
    CHANNEL_COUNT = 24,
    ALL_CHANNELS = -1,
    FULL_PAN_LEVEL = 255,
};

struct Audio {
    Bank bank;
    Ear ear;
    double music_gain, effects_gain;
    AudioScene scene;
    LoopKind room_music; ///< LOOP_COUNT until a game begins.
    Ambience ambience;
    bool is_paused;
};

static const Sound MENU_SOUNDS[MENU_SOUND_COUNT] = {
    [MENU_SOUND_MOVE] = SOUND_MENU_MOVE,
    [MENU_SOUND_CONFIRM] = SOUND_MENU_CONFIRM,
    [MENU_SOUND_BACK] = SOUND_MENU_BACK,
};

/// Runs on the mixer's thread, before it adds its channels.
static void mix_loops(void *context, Uint8 *bytes, int size)
{
    Audio *audio = context;
    for (int i = 0; i < LOOP_COUNT; i++) {
        loop_mix(&audio->bank.loops[i], (void *)bytes, size / (2 * (int)sizeof(Sint16)));
    }
}

Audio *audio_create(const char *data_folder, Report *report)
{
    if (!device_open(report)) {
        return NULL;
    }
    Audio *audio = memory_alloc(1, sizeof *audio);
    bank_load(&audio->bank, data_folder, report);
    Mix_AllocateChannels(CHANNEL_COUNT);
    audio->room_music = LOOP_COUNT;
    audio_set_volumes(audio, 1, 1);
    Mix_HookMusic(mix_loops, audio);
    return audio;
}

void audio_destroy(Audio *audio)
{
    if (audio != NULL) {
        Mix_HookMusic(NULL, NULL);
        Mix_HaltChannel(ALL_CHANNELS);
        bank_destroy(&audio->bank);
        device_close();
        free(audio);
    }
}

static LoopKind wanted_music(const Audio *audio)
{
    if (audio->scene == AUDIO_SCENE_ROOM) {
        return audio->room_music;
    }
    return audio->scene == AUDIO_SCENE_TITLE ? LOOP_TITLE : LOOP_DAWN;
}

static void steer_loops(Audio *audio)
{
    const Ambience *ambience = &audio->ambience;
    for (LoopKind kind = 0; kind < LOOP_FIRST_MUSIC; kind++) {
        loop_steer(&audio->bank.loops[kind], ambience->gains[kind] * audio->effects_gain, false);
    }
    const double playing = ambience->gains[LOOP_HUM] > 0 ? SLOWED_MUSIC_GAIN : 1;
    const double music = audio->music_gain * (audio->is_paused ? PAUSED_MUSIC_GAIN : playing);
    for (LoopKind kind = LOOP_FIRST_MUSIC; kind < LOOP_COUNT; kind++) {
        const bool plays = kind == wanted_music(audio);
        loop_steer(&audio->bank.loops[kind], plays ? music : 0, plays && ambience->is_in_danger);
    }
}

/// With every channel busy the sound is dropped: cutting another short would click.
static void play(const Audio *audio, Sound sound, Cue cue)
{
    Mix_Chunk *chunk = audio->bank.takes[sound][cue.take];
    const int channel = Mix_GroupAvailable(ALL_CHANNELS);
    if (chunk != NULL && channel >= 0) {
        const double level = FULL_PAN_LEVEL * cue.gain;
        Mix_SetPanning(channel, (Uint8)(level * real_min(1 - cue.pan, 1)),
                       (Uint8)(level * real_min(1 + cue.pan, 1)));
        Mix_PlayChannel(channel, chunk, 0);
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
        Mix_Volume(ALL_CHANNELS, real_ceil(MIX_MAX_VOLUME * audio->effects_gain));
        steer_loops(audio);
    }
}

void audio_begin(Audio *audio, const Game *game)
{
    if (audio != NULL) {
        audio->ear = ear_create(game);
        audio->room_music = ear_choose_music(game);
        audio->ambience = (Ambience){0};
        audio_set_paused(audio, false);
    }
}

void audio_set_scene(Audio *audio, AudioScene scene)
{
    if (audio != NULL) {
        audio->scene = scene;
        steer_loops(audio);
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
    audio->room_music = ear_choose_music(game);
    audio->ambience = cues.ambience;
    steer_loops(audio);
}

void audio_set_paused(Audio *audio, bool is_paused)
{
    if (audio != NULL) {
        if (is_paused) {
            audio->ambience = (Ambience){0};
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

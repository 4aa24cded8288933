// Sounds a game. It reads the game and never changes it. Fades run on the mixer's own clock, so
// nothing here needs a call each frame. Only audio_create allocates, apart from the Vorbis decoder
// on the mixer's thread.
#pragma once

#include "base/report.h"
#include "game/game.h"

/// There can be one at a time. Every function takes NULL too, and then does nothing.
typedef struct Audio Audio;

typedef enum MenuSound {
    MENU_SOUND_MOVE, ///< Also for a step of a slider.
    MENU_SOUND_CONFIRM,
    MENU_SOUND_BACK,
    MENU_SOUND_COUNT,
} MenuSound;

/// Whose music is wanted.
typedef enum AudioScene {
    AUDIO_SCENE_ROOM, ///< That of the last game to begin: its chapter's, the Eye's or the dawn's.
    AUDIO_SCENE_TITLE,
    AUDIO_SCENE_ENDING,
} AudioScene;

/// Starts SDL's audio and loads `data_folder`/assets/sounds. Both volumes start at 1, with no
/// music. Returns NULL with a warning if there is no audio device, and the game can run on in
/// silence. A sound that is missing or damaged gives a warning too, and the rest still play.
Audio *audio_create(const char *data_folder, Report *report);

/// Call it before SDL_Quit.
void audio_destroy(Audio *audio);

/// Each is a slider's place from 0, which is silent, to 1. They apply to what is playing too.
void audio_set_volumes(Audio *audio, double music, double effects);

/// Call it before the first tick of each game: it ends a pause and fades over to the level's music.
/// If that is playing already, it plays on.
void audio_begin(Audio *audio, const Game *game);

/// Fades over to the scene's music, unless that is playing already.
void audio_set_scene(Audio *audio, AudioScene scene);

/// Call it after every game_step.
void audio_tick(Audio *audio, const Game *game);

/// A pause lowers the music and stops the sounds that last, such as a wall slide or the layer for
/// danger. Only a tick starts those again, so it is safe to leave a game from its pause menu. Ticks
/// in a pause are not heard.
void audio_set_paused(Audio *audio, bool is_paused);

/// Works during a pause too.
void audio_play_menu(Audio *audio, MenuSound sound);

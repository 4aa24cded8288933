// The listener, which decides what each tick sounds like: which sounds start, how loud, and on
// which side. It plays nothing, and so needs no device.
#pragma once

#include "audio/sound.h"
#include "base/random.h"
#include "game/game.h"

typedef struct Cue {
    double gain; ///< Up to 1, or 0 if the sound does not start.
    double pan;  ///< From -1, the left, to 1.
    int take;
} Cue;

/// What sounds for as long as its cause lasts. All zeroes is none of it.
typedef struct Ambience {
    double gains[LOOP_FIRST_MUSIC]; ///< Of each loop that is not music, up to 1.
    bool is_in_danger;              ///< The music's layer is wanted.
} Ambience;

/// One tick. A sound starts at most once in it, however many events ask for it.
typedef struct Cues {
    Cue sounds[SOUND_COUNT];
    Ambience ambience;
} Cues;

/// What must be remembered from one tick to the next.
typedef struct Ear {
    Random random;
    int ticks_since[SOUND_COUNT]; ///< Since each sound last started, up to a limit.
    int last_take[SOUND_COUNT];
    double stride; ///< Tiles run since the last footstep.
    int spread_notch;
    int danger_ticks; ///< Left until the last threat is forgotten.
    int open_eyes;
    bool was_aiming;
} Ear;

Ear ear_create(const Game *game);

/// The Eye's while any lives, the dawn's once all are out, and the chapter's in a room with none.
LoopKind ear_choose_music(const Game *game);

/// Call it after every game_step.
Cues ear_listen(Ear *ear, const Game *game);

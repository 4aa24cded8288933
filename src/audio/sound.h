// The kinds of sound. Each is one row of a table in sound.c, and is made by assets/synth.
#pragma once

#include "game/level.h"

/// A sound that plays once.
typedef enum Sound {
    SOUND_NONE,
    SOUND_STEP,
    SOUND_JUMP,
    SOUND_WALL_JUMP,
    SOUND_LAND,
    SOUND_DASH,
    SOUND_RECOIL,
    SOUND_SHOT_NARROW,
    SOUND_SHOT,
    SOUND_SHOT_WIDE,
    SOUND_AIM,
    SOUND_SPREAD, ///< Its takes are a scale, from the narrowest spread down to the widest.
    SOUND_BREAK,
    SOUND_BREAK_HARD,
    SOUND_CRYSTAL,
    SOUND_CHECKPOINT,
    SOUND_DEATH,
    SOUND_RESPAWN,
    SOUND_WIN,
    SOUND_ALERT,
    SOUND_FIRE,
    SOUND_BULLET_HIT,
    SOUND_BULLET_WIPED,
    SOUND_RICOCHET,
    SOUND_LAMP,
    SOUND_DOOR,
    SOUND_EMBER,
    SOUND_ROCK_LOOSE,
    SOUND_ROCK_LAND,
    SOUND_CRUSH,
    SOUND_DAZZLE,
    SOUND_BURN,
    SOUND_SWELL,
    SOUND_BURST,
    SOUND_WOUND,
    SOUND_SHUTTER,
    SOUND_MENU_MOVE,
    SOUND_MENU_CONFIRM,
    SOUND_MENU_BACK,
    SOUND_COUNT,
} Sound;

/// A sound that repeats for as long as it is wanted.
typedef enum LoopKind {
    LOOP_SLIDE, ///< Down a wall.
    LOOP_SKID,  ///< Along the ground.
    LOOP_HUM,
    LOOP_MUSIC, ///< Of the first chapter. The others follow.
    LOOP_COUNT = LOOP_MUSIC + LEVEL_CHAPTERS,
} LoopKind;

enum {
    SOUND_RATE = 44100, ///< Frames a second. The mixer's frame is two 16-bit samples.
    SOUND_MAX_TAKES = 11,
    LOOP_OVERLAP_MILLISECONDS = 100, ///< A loop's file is this much longer than the loop.
};

typedef struct SoundInfo {
    const char *name; ///< Its files are NAME-1.ogg and up, one for each take.
    int milliseconds; ///< A file of another length is damaged.
    int takes;
    int rest_ticks; ///< The least time from one start to the next.
    bool carries;   ///< It tells of a change far away, so it is heard from any distance.
} SoundInfo;

typedef struct LoopInfo {
    const char *name; ///< Its file is NAME.ogg.
    int milliseconds;
    double fade_seconds; ///< From silence to full.
} LoopInfo;

extern const SoundInfo SOUNDS[SOUND_COUNT];
extern const LoopInfo LOOPS[LOOP_COUNT];

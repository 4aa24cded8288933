// The kinds of sound. Each is one row of a table in sound.c, and is made by assets/synth.
#pragma once

#include "base/report.h"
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
    SOUND_GLANCE,  ///< A shot meets a mirror.
    SOUND_GLANCES, ///< A shot meets one mirror after another.
    SOUND_GLASS,   ///< A shot passes through glass.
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
    SOUND_LAMP_SUNLIT,
    SOUND_DOOR,
    SOUND_EMBER,
    SOUND_STONE_LOOSE, ///< Falling rock has three sizes: a stone, a rock and a crag.
    SOUND_ROCK_LOOSE,
    SOUND_CRAG_LOOSE,
    SOUND_STONE_LAND,
    SOUND_ROCK_LAND,
    SOUND_CRAG_LAND,
    SOUND_CRUSH,
    SOUND_DAZZLE,
    SOUND_BURN,
    SOUND_SWELL,
    SOUND_BURST,
    SOUND_EYE_WAKE,
    SOUND_EYE_STARE,
    SOUND_EYE_SCORCH,
    SOUND_EYE_WOUND,
    SOUND_EYE_OUT,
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
    LOOP_HUM,   ///< Of slowed time.
    LOOP_BEACON,
    LOOP_GAZE,  ///< The Eye's, on the player.
    LOOP_TITLE, ///< This and the rest are music.
    LOOP_EYE,
    LOOP_DAWN,
    LOOP_CHAPTER, ///< The first one's. The others follow.
    LOOP_COUNT = LOOP_CHAPTER + LEVEL_CHAPTERS,
    LOOP_FIRST_MUSIC = LOOP_TITLE,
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
    const char *name;  ///< Its file is NAME.ogg.
    const char *layer; ///< The name of what joins it in danger, which is just as long. Or NULL.
    int milliseconds;
    double fade_seconds; ///< From silence to full.
    bool starts_over;    ///< After it has faded out. Otherwise it goes on from where it was.
} LoopInfo;

extern const SoundInfo SOUNDS[SOUND_COUNT];
extern const LoopInfo LOOPS[LOOP_COUNT];

/// The path of the file NAME.ogg. Release it with free.
char *sound_path(const char *data_folder, const char *name);

void sound_report_unreadable(const char *path, Report *report);

/// A file that was cut short decodes without complaint, so only its length gives it away.
bool sound_check_length(const char *path, int64_t frames, int milliseconds, Report *report);

// The player's options, and their file.
#pragma once

#include "formats/bindings.h"
#include "formats/save_file.h"

enum {
    SETTINGS_VERSION = 1,
    SETTINGS_MIN_GAME_SPEED = 50,
    SETTINGS_MIN_RESOLUTION = 50,
};

typedef struct Settings {
    int music_volume, effects_volume; ///< Per cent, from 0 to 100.
    bool shake, flashes;
    bool aim_toggle; ///< One press of the skill starts to aim, and the next one fires.
    bool ghost, timer;
    bool fullscreen;
    int resolution;       ///< Of the world. Per cent, from SETTINGS_MIN_RESOLUTION to 100.
    bool auto_resolution; ///< It is lowered further while frames come late.
    int game_speed;       ///< An assist. Per cent, from SETTINGS_MIN_GAME_SPEED to 100.
    bool invincible;      ///< An assist.
    Bindings bindings;
} Settings;

Settings settings_default(void);

/// Returns `theirs` with the changes that lead from `base` to `ours`.
Settings settings_merge(const Settings *base, const Settings *ours, const Settings *theirs);

/// What the file leaves out takes its default. Unless it is loaded, `settings` does not change.
SaveStatus settings_load(Settings *settings, const char *path, Report *report);

/// Writes the whole file, or leaves it as it was and reports why.
bool settings_save(const Settings *settings, const char *path, Report *report);

// What the files of settings, progress and ghosts have in common. docs/saves.md describes them.
#pragma once

#include "base/report.h"

typedef enum SaveStatus {
    SAVE_LOADED,
    SAVE_MISSING,
    SAVE_DAMAGED,
    SAVE_NEWER,      ///< From a later release.
    SAVE_UNREADABLE, ///< It is there, and may be sound, but the system will not hand it over.
} SaveStatus;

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

// Declared in json.h, which the users of a save need not see.
typedef struct Json Json;
typedef struct cJSON JsonValue;

/// How to read one kind of file.
typedef struct SaveReader {
    const char *kind; ///< As messages call the file.
    int version;      ///< The newest that it reads.
    void (*read)(Json *json, const JsonValue *root, void *result);
} SaveReader;

/// Has `reader` fill `result`, which is only sound if the file is loaded.
SaveStatus save_file_load(const SaveReader *reader, void *result, const char *path, Report *report);

/// Renames a damaged file to PATH.damaged-N, with the first N that is free, and returns N. Returns
/// 0 if the file has to stay where it is.
int save_file_set_aside(const char *path, Report *report);

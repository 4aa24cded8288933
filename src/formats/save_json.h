// What is common to the JSON of settings, progress and ghosts.
#pragma once

#include "formats/json.h"
#include "formats/save_file.h"

typedef struct SaveReader {
    const char *kind; ///< As messages call the file.
    int version;      ///< The newest that it reads.
    void (*read)(Json *json, const JsonValue *root, void *result);
} SaveReader;

/// Has `reader` fill `result`, which is only sound if the file is loaded.
SaveStatus save_json_load(const SaveReader *reader, void *result, const char *path, Report *report);

/// Sets `flag` from the member `key`, if there is one.
void save_json_flag(Json *json, const JsonValue *object, const char *key, bool *flag);

static inline const char *save_json_word(bool flag)
{
    return flag ? "true" : "false";
}

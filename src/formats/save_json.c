#include "formats/save_json.h"

#include <errno.h>
#include <string.h>

/// json_load fails alike for a file that it cannot read and for one that is not JSON.
static SaveStatus probe(const char *path, Report *report)
{
    FILE *file = fopen(path, "rb");
    const bool is_readable = file != NULL && (fgetc(file) != EOF || !ferror(file));
    const int error = errno;
    if (file != NULL) {
        fclose(file);
    }
    if (is_readable) {
        return SAVE_LOADED;
    }
    if (error == ENOENT) {
        return SAVE_MISSING;
    }
    report_error(report, path, "cannot read the file: %s", strerror(error));
    return SAVE_UNREADABLE;
}

SaveStatus save_json_load(const SaveReader *reader, void *result, const char *path, Report *report)
{
    const SaveStatus status = probe(path, report);
    if (status != SAVE_LOADED) {
        return status;
    }
    Json json = json_load(path, report);
    const bool is_newer = cJSON_GetNumberValue(json_get(json.root, "version")) > reader->version;
    const JsonValue *root = json_versioned_root(&json, reader->kind, reader->version);
    if (root != NULL) {
        reader->read(&json, root, result);
    }
    if (json_close(&json)) {
        return SAVE_LOADED;
    }
    return is_newer ? SAVE_NEWER : SAVE_DAMAGED;
}

void save_json_flag(Json *json, const JsonValue *object, const char *key, bool *flag)
{
    const JsonValue *value = json_get(object, key);
    if (cJSON_IsBool(value)) {
        *flag = cJSON_IsTrue(value);
    } else if (value != NULL) {
        json_error(json, value, "%s must be true or false", key);
    }
}

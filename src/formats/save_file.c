#include "formats/save_file.h"

#include <errno.h>
#include <string.h>

#include "base/system.h"
#include "formats/json.h"

/// json_load fails in the same way for a file that cannot be read and for one that is not JSON, but
/// only the second is damaged. So this tries the file first.
static SaveStatus try_to_read(const char *path, Report *report)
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

SaveStatus save_file_load(const SaveReader *reader, void *result, const char *path, Report *report)
{
    const SaveStatus status = try_to_read(path, report);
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

int save_file_set_aside(const char *path, Report *report)
{
    const int number = system_set_aside(path, ".damaged-", report);
    if (number > 0) {
        report_warning(report, path, "the damaged file is kept as %s.damaged-%d", path, number);
    }
    return number;
}

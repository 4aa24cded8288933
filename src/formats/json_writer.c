#include "formats/json_writer.h"

#include <cJSON.h>
#include <stdlib.h>

#include "base/scalar.h"
#include "base/system.h"

void json_writer_string(TextBuffer *text, const char *string)
{
    cJSON *value = cJSON_CreateStringReference(string);
    char *printed = cJSON_PrintUnformatted(value);
    // cJSON escapes only the controls that JSON forbids, but a file may be written to a terminal.
    for (const char *at = printed; *at != '\0';) {
        const int size = int_max(text_character_size(at), 1);
        if (text_control_code(at) != 0) {
            text_append(text, "\\u%04x", text_control_code(at));
        } else {
            text_append(text, "%.*s", size, at);
        }
        at += size;
    }
    cJSON_free(printed);
    cJSON_Delete(value);
}

bool json_writer_save(TextBuffer text, const char *path, Report *report)
{
    const bool saved = system_write_file(path, text.items, (size_t)text.count, report);
    free(text.items);
    return saved;
}

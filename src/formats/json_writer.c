#include "formats/json_writer.h"

#include <cJSON.h>
#include <stdlib.h>

#include "base/system.h"

void json_writer_string(TextBuffer *text, const char *string)
{
    cJSON *value = cJSON_CreateStringReference(string);
    char *printed = cJSON_PrintUnformatted(value);
    text_append(text, "%s", printed);
    cJSON_free(printed);
    cJSON_Delete(value);
}

bool json_writer_save(TextBuffer text, const char *path, Report *report)
{
    const bool saved = system_write_file(path, text.items, (size_t)text.count, report);
    free(text.items);
    return saved;
}

#include "formats/json_writer.h"

#include <cJSON.h>

void json_write_string(TextBuffer *text, const char *string)
{
    cJSON *value = cJSON_CreateStringReference(string);
    char *printed = cJSON_PrintUnformatted(value);
    text_append(text, "%s", printed);
    cJSON_free(printed);
    cJSON_Delete(value);
}

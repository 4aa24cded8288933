#include "formats/map_layout.h"

#include <stdlib.h>
#include <string.h>

#include "formats/json.h"
#include "formats/json_syntax.h"

/// Copies a member's value as it was typed, since a double cannot hold every number.
static char *copy_value(Json *json, const JsonValue *member, bool keeps_lines)
{
    const char *text = json->source.text;
    TextBuffer value = {0};
    int end = json_token_after_key(text, json_offset(json, member)).start;
    int depth = 0;
    do {
        const JsonToken token = json_token_at(text, end);
        for (int i = end; keeps_lines && i < token.start; i++) {
            if (text[i] != '\r') {
                ARRAY_PUSH(value, text[i]);
            }
        }
        const char first = text[token.start];
        const bool is_spaced = !keeps_lines && (first == ',' || first == ':');
        text_append(&value, "%.*s%s", token.end - token.start, text + token.start,
                    is_spaced ? " " : "");
        depth += (first == '[' || first == '{') - (first == ']' || first == '}');
        end = token.end;
    } while (depth > 0);
    return value.items;
}

static bool is_written_afresh(const char *key)
{
    return text_compare_words(key, "tiles") == 0 || text_compare_words(key, "entities") == 0 ||
           text_compare_words(key, "tuning") == 0;
}

static MapKeys read_keys(Json *json, const JsonValue *object)
{
    const bool is_top = object == json->root;
    MapKeys keys = {0};
    const JsonValue *member = NULL;
    cJSON_ArrayForEach (member, object) {
        MapKey key = {.name = memory_copy_text(member->string)};
        if (!is_top || !is_written_afresh(member->string)) {
            key.value = copy_value(json, member, is_top);
        }
        ARRAY_PUSH(keys, key);
    }
    return keys;
}

MapLayout map_layout_parse(const char *text, size_t size)
{
    Report ignored = {0};
    Json json = json_parse("", text, size, &ignored);
    MapLayout layout = {
        .top = read_keys(&json, json.root),
        .tuning = read_keys(&json, json_get(json.root, "tuning")),
        .has_crlf = json.root != NULL && strstr(json.source.text, "\r\n") != NULL,
    };
    const JsonValue *entities = json_get(json.root, "entities");
    const JsonValue *entity = NULL;
    cJSON_ArrayForEach (entity, entities) {
        ARRAY_PUSH(layout.entities, read_keys(&json, entity));
    }
    json_close(&json);
    report_destroy(&ignored);
    return layout;
}

static void destroy_keys(MapKeys keys)
{
    for (int i = 0; i < keys.count; i++) {
        free(keys.items[i].name);
        free(keys.items[i].value);
    }
    free(keys.items);
}

void map_layout_destroy(MapLayout *layout)
{
    destroy_keys(layout->top);
    destroy_keys(layout->tuning);
    for (int i = 0; i < layout->entities.count; i++) {
        destroy_keys(layout->entities.items[i]);
    }
    free(layout->entities.items);
    *layout = (MapLayout){0};
}

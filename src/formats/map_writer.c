#include "formats/map_writer.h"

#include <stdlib.h>
#include <string.h>

#include "formats/json.h"
#include "formats/json_syntax.h"
#include "formats/map.h"
#include "game/entity.h"

/// Copies a member's value as it was typed, since a double cannot hold every number. Unless it
/// `keeps_lines`, it is put on one line, with a space after each comma and colon.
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

static MapKeys read_keys(Json *json, const JsonValue *object)
{
    static const char *const WRITTEN_AFRESH[] = {"tiles", "entities", "tuning"};
    const bool is_top = object == json->root;
    MapKeys keys = {0};
    JSON_FOR_EACH (member, object) {
        MapKey key = {.name = memory_copy_text(member->string)};
        if (!is_top || text_find_word(key.name, WRITTEN_AFRESH, COUNT_OF(WRITTEN_AFRESH)) < 0) {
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
    JSON_FOR_EACH (entity, json_get(json.root, "entities")) {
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

// Writing.

/// A key that the game knows, with its present value.
typedef struct Entry {
    const char *name;
    TextBuffer value; ///< As JSON text. If it is empty, the value is `number`.
    double number;
    bool is_default; ///< It is written only if the file had it.
    bool is_absent;  ///< It is not written even then.
    bool is_kept;    ///< The file had it.
} Entry;

typedef ARRAY(Entry) Entries;

/// What comes before the first member of an object, between two, and after the last.
typedef struct Punctuation {
    const char *open, *between, *close;
} Punctuation;

static const Punctuation TOP = {"{\n  ", ",\n  ", "\n}\n"};
static const Punctuation NESTED = {"{\n    ", ",\n    ", "\n  }"};
static const Punctuation ONE_LINE = {"{", ", ", "}"};

static TextBuffer string_value(const char *string)
{
    TextBuffer value = {0};
    json_writer_string(&value, text_or(string, ""));
    return value;
}

static void add_fields(Entries *entries, const Field *fields, int count, const void *owner)
{
    for (int i = 0; i < count; i++) {
        const double number = field_get(&fields[i], owner);
        ARRAY_PUSH(*entries, (Entry){fields[i].name, .number = number,
                                     .is_default = number == fields[i].initial});
    }
}

static int find_entry(const Entries *entries, const char *name)
{
    for (int i = 0; i < entries->count; i++) {
        if (text_compare_words(entries->items[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

/// `typed` is the value as the file had it, or NULL. `entry` is NULL for a key that the game
/// ignores.
static void write_member(TextBuffer *text, const Punctuation *marks, const char *name,
                         const char *typed, const Entry *entry)
{
    if (entry != NULL && entry->is_absent) {
        return;
    }
    text_append(text, "%s", text->count == 0 ? marks->open : marks->between);
    json_writer_string(text, name);
    if (entry != NULL && entry->value.count > 0) {
        text_append(text, ": %s", entry->value.items);
    } else if (entry == NULL || (typed != NULL && strtod(typed, NULL) == entry->number)) {
        text_append(text, ": %s", typed);
    } else {
        text_append(text, ": %s", text_of_number(entry->number).chars);
    }
}

static void write_new_members(TextBuffer *text, const Punctuation *marks, const Entries *entries,
                              int first, int end)
{
    for (int i = first; i < end; i++) {
        if (!entries->items[i].is_kept && !entries->items[i].is_default) {
            write_member(text, marks, entries->items[i].name, NULL, &entries->items[i]);
        }
    }
}

/// Writes an object, and releases `entries`. Those are what the game knows, in their usual order,
/// and `keys` are what the file had, in its order. The file's order wins, and an entry that the
/// file lacked goes in just before the first of its keys that usually follows that entry.
static TextBuffer object_value(Entries entries, MapKeys keys, const Punctuation *marks)
{
    for (int i = 0; i < keys.count; i++) {
        const int found = find_entry(&entries, keys.items[i].name);
        if (found >= 0) {
            entries.items[found].is_kept = true;
        }
    }
    TextBuffer text = {0};
    int passed = 0;
    for (int i = 0; i < keys.count; i++) {
        const int found = find_entry(&entries, keys.items[i].name);
        write_new_members(&text, marks, &entries, passed, found);
        passed = int_max(passed, found);
        write_member(&text, marks, keys.items[i].name, keys.items[i].value,
                     found >= 0 ? &entries.items[found] : NULL);
    }
    write_new_members(&text, marks, &entries, passed, entries.count);
    text_append(&text, "%s", text.count == 0 ? "{}" : marks->close);
    for (int i = 0; i < entries.count; i++) {
        free(entries.items[i].value.items);
    }
    free(entries.items);
    return text;
}

static TextBuffer entity_value(const EntitySpec *spec, MapKeys keys)
{
    Entries entries = {0};
    ARRAY_PUSH(entries, (Entry){"type", .value = string_value(spec->type->name)});
    ARRAY_PUSH(entries, (Entry){"x", .number = spec->cell.x});
    ARRAY_PUSH(entries, (Entry){"y", .number = spec->cell.y});
    if (spec->type->has_text) {
        ARRAY_PUSH(entries, (Entry){"text", .value = string_value(spec->text)});
    }
    add_fields(&entries, spec->type->fields, spec->type->field_count, spec->settings);
    return object_value(entries, keys, &ONE_LINE);
}

static TextBuffer entities_value(const Level *level, const MapLayout *layout, const int *origins)
{
    TextBuffer text = {0};
    for (int i = 0; i < level->entities.count; i++) {
        const bool is_new = origins == NULL || origins[i] == MAP_NEW_ENTITY;
        const TextBuffer entity = entity_value(
            &level->entities.items[i], is_new ? (MapKeys){0} : layout->entities.items[origins[i]]);
        text_append(&text, "%s\n    %s", i == 0 ? "[" : ",", entity.items);
        free(entity.items);
    }
    text_append(&text, "%s", text.count == 0 ? "[]" : "\n  ]");
    return text;
}

static TextBuffer needs_value(Needs needs)
{
    TextBuffer text = {0};
    for (Need need = 0; need < NEED_COUNT; need++) {
        if (needs_have(needs, need)) {
            text_append(&text, "%s\"%s\"", text.count == 0 ? "[" : ", ", need_word(need));
        }
    }
    text_append(&text, "]");
    return text;
}

static TextBuffer tiles_value(const Level *level)
{
    TextBuffer text = {0};
    for (int y = 0; y < level->height; y++) {
        text_append(&text, "%s\n    \"", y == 0 ? "[" : ",");
        for (int x = 0; x < level->width; x++) {
            ARRAY_PUSH(text, TILES[*level_tile(level, (Cell){x, y})].glyph);
        }
        text_append(&text, "\"");
    }
    text_append(&text, "\n  ]");
    return text;
}

static Entry tuning_entry(const Level *level, MapKeys keys)
{
    Entries entries = {0};
    Entry entry = {"tuning", .is_default = true};
    for (int i = 0; i < TUNING_FIELD_COUNT; i++) {
        const double number = field_get(&TUNING_FIELDS[i], &level->tuning);
        ARRAY_PUSH(entries,
                   (Entry){TUNING_FIELDS[i].name, .number = number, .is_absent = isnan(number)});
        entry.is_default = entry.is_default && isnan(number);
    }
    entry.value = object_value(entries, keys, &NESTED);
    return entry;
}

/// It releases `text`.
static TextBuffer with_crlf(TextBuffer text)
{
    TextBuffer result = {0};
    for (int i = 0; i <= text.count; i++) {
        if (text.items[i] == '\n') {
            ARRAY_PUSH(result, '\r');
        }
        ARRAY_PUSH(result, text.items[i]);
    }
    result.count--; // The final zero.
    free(text.items);
    return result;
}

TextBuffer map_writer_text_as(const Level *level, const MapLayout *layout, const int *origins)
{
    Entries entries = {0};
    ARRAY_PUSH(entries,
               (Entry){"version", .number = MAP_VERSION, .is_default = layout->top.count > 0});
    ARRAY_PUSH(entries,
               (Entry){"name", string_value(level->name), .is_absent = level->name == NULL});
    ARRAY_PUSH(entries,
               (Entry){"chapter", .number = level->chapter, .is_default = level->chapter == 1});
    ARRAY_PUSH(entries, (Entry){"rules", .number = level->rules, .is_absent = level->rules == 0});
    add_fields(&entries, PRESENTATION_FIELDS, PRESENTATION_FIELD_COUNT, &level->presentation);
    // The editor cannot change them, so a file's own words stay as they were typed.
    if (layout->top.count == 0) {
        ARRAY_PUSH(entries,
                   (Entry){"needs", needs_value(level->needs), .is_absent = level->needs == 0});
    }
    ARRAY_PUSH(entries, (Entry){"tiles", .value = tiles_value(level)});
    ARRAY_PUSH(entries, (Entry){"entities", entities_value(level, layout, origins),
                                .is_default = level->entities.count == 0});
    ARRAY_PUSH(entries, tuning_entry(level, layout->tuning));
    const TextBuffer text = object_value(entries, layout->top, &TOP);
    return layout->has_crlf ? with_crlf(text) : text;
}

TextBuffer map_writer_text(const Level *level)
{
    return map_writer_text_as(level, &(MapLayout){0}, NULL);
}

bool map_writer_save(const Level *level, const char *path, Report *report)
{
    return json_save(map_writer_text(level), path, report);
}

#include "formats/progress.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"
#include "formats/json_keys.h"
#include "formats/json_writer.h"
#include "formats/save_json.h"

void progress_destroy(Progress *progress)
{
    for (int i = 0; i < progress->rooms.count; i++) {
        free(progress->rooms.items[i].name);
    }
    free(progress->rooms.items);
    free(progress->last_room);
    *progress = (Progress){0};
}

/// Returns the room's index, or the count. As with any key of a file, letter case is free.
static int find_room(const Progress *progress, const char *room)
{
    int index = 0;
    while (index < progress->rooms.count &&
           text_compare_words(progress->rooms.items[index].name, room) != 0) {
        index++;
    }
    return index;
}

static RoomRecord *find_or_add_room(Progress *progress, const char *room)
{
    const int index = find_room(progress, room);
    if (index == progress->rooms.count) {
        ARRAY_PUSH(progress->rooms, (RoomEntry){.name = memory_copy(room, strlen(room) + 1)});
    }
    return &progress->rooms.items[index].record;
}

RoomRecord progress_room(const Progress *progress, const char *room)
{
    const int index = find_room(progress, room);
    return index < progress->rooms.count ? progress->rooms.items[index].record : (RoomRecord){0};
}

void progress_set_last_room(Progress *progress, const char *room)
{
    char *copy = memory_copy(room, strlen(room) + 1);
    free(progress->last_room);
    progress->last_room = copy;
}

void progress_add_deaths(Progress *progress, const char *room, int deaths)
{
    RoomRecord *record = find_or_add_room(progress, room);
    record->deaths += int_min(deaths, INT_MAX - record->deaths);
}

static bool has_better_time(RoomRecord record, RoomRecord than)
{
    if (record.best_ticks == 0 || than.best_ticks == 0) {
        return record.best_ticks != 0;
    }
    return record.assisted != than.assisted ? than.assisted : record.best_ticks < than.best_ticks;
}

/// Returns whether `other` had the better time.
static bool keep_better(RoomRecord *record, RoomRecord other)
{
    record->done |= other.done;
    record->ember |= other.ember;
    record->deaths = int_max(record->deaths, other.deaths);
    const bool is_better = has_better_time(other, *record);
    if (is_better) {
        record->best_ticks = other.best_ticks;
        record->assisted = other.assisted;
    }
    return is_better;
}

bool progress_finish(Progress *progress, const char *room, Finish finish)
{
    const RoomRecord record = {.done = true,
                               .best_ticks = finish.ticks,
                               .assisted = finish.assisted,
                               .ember = finish.ember};
    return keep_better(find_or_add_room(progress, room), record);
}

static RoomRecord read_record(Json *json, const JsonValue *object)
{
    static const char *const KEYS[] = {"done", "best_ticks", "assisted", "ember", "deaths"};
    json_keys_check(json, object, KEYS, COUNT_OF(KEYS));
    RoomRecord record = {0};
    save_json_flag(json, object, "done", &record.done);
    json_int(json, json_get(object, "best_ticks"), "best_ticks", 0, INT_MAX, &record.best_ticks);
    save_json_flag(json, object, "assisted", &record.assisted);
    save_json_flag(json, object, "ember", &record.ember);
    json_int(json, json_get(object, "deaths"), "deaths", 0, INT_MAX, &record.deaths);
    return record;
}

static void read_progress(Json *json, const JsonValue *root, void *result)
{
    static const char *const KEYS[] = {"version", "last_room", "rooms"};
    json_keys_check(json, root, KEYS, COUNT_OF(KEYS));
    Progress *progress = result;
    const char *last_room = json_string(json, json_get(root, "last_room"), "last_room");
    if (last_room != NULL) {
        progress_set_last_room(progress, last_room);
    }
    const JsonValue *rooms = json_object(json, json_require(json, root, "rooms"), "rooms");
    if (cJSON_GetArraySize(rooms) > PROGRESS_MAX_ROOMS) {
        json_error(json, rooms, "there are more rooms than the limit of %d", PROGRESS_MAX_ROOMS);
        return;
    }
    const JsonValue *room = NULL;
    cJSON_ArrayForEach (room, rooms) {
        *find_or_add_room(progress, room->string) =
            read_record(json, json_object(json, room, "a room"));
    }
}

SaveStatus progress_load(Progress *progress, const char *path, Report *report)
{
    static const SaveReader READER = {"a file of progress", PROGRESS_VERSION, read_progress};
    Progress loaded = {0};
    const SaveStatus status = save_json_load(&READER, &loaded, path, report);
    if (status == SAVE_LOADED) {
        for (int i = 0; i < loaded.rooms.count; i++) {
            const RoomEntry *entry = &loaded.rooms.items[i];
            keep_better(find_or_add_room(progress, entry->name), entry->record);
        }
        if (progress->last_room == NULL && loaded.last_room != NULL) {
            progress_set_last_room(progress, loaded.last_room);
        }
    }
    progress_destroy(&loaded);
    return status;
}

static void write_room(TextBuffer *text, const RoomEntry *entry)
{
    const RoomRecord *record = &entry->record;
    json_writer_string(text, entry->name);
    text_append(text,
                ": {\"done\": %s, \"best_ticks\": %d, \"assisted\": %s, \"ember\": %s, "
                "\"deaths\": %d}",
                save_json_word(record->done), record->best_ticks, save_json_word(record->assisted),
                save_json_word(record->ember), record->deaths);
}

bool progress_save(const Progress *progress, const char *path, Report *report)
{
    if (progress->rooms.count > PROGRESS_MAX_ROOMS) {
        report_error(report, path, "cannot save more rooms than the limit of %d",
                     PROGRESS_MAX_ROOMS);
        return false;
    }
    TextBuffer text = {0};
    text_append(&text, "{\n  \"version\": %d", PROGRESS_VERSION);
    if (progress->last_room != NULL) {
        text_append(&text, ",\n  \"last_room\": ");
        json_writer_string(&text, progress->last_room);
    }
    text_append(&text, ",\n  \"rooms\": {");
    for (int i = 0; i < progress->rooms.count; i++) {
        text_append(&text, "%s\n    ", i > 0 ? "," : "");
        write_room(&text, &progress->rooms.items[i]);
    }
    text_append(&text, "\n  }\n}\n");
    return json_writer_save(text, path, report);
}

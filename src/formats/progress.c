#include "formats/progress.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"
#include "formats/json.h"

void progress_destroy(Progress *progress)
{
    for (int i = 0; i < progress->rooms.count; i++) {
        free(progress->rooms.items[i].name);
        free(progress->rooms.items[i].times.items);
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

static RoomEntry *find_or_add_room(Progress *progress, const char *room)
{
    const int index = find_room(progress, room);
    if (index == progress->rooms.count) {
        ARRAY_PUSH(progress->rooms, (RoomEntry){.name = memory_copy_text(room)});
    }
    return &progress->rooms.items[index];
}

static bool is_better(Time time, Time than)
{
    if (time.ticks == 0 || than.ticks == 0) {
        return time.ticks != 0;
    }
    return time.assisted != than.assisted ? than.assisted : time.ticks < than.ticks;
}

/// Returns the better time. Its `least` takes the fewest ticks and the fewest shots of both, unless
/// only one of the two had an assist.
static Time best_of(Time kept, Time time)
{
    const bool replaces = is_better(time, kept);
    Time best = replaces ? time : kept;
    const Time other = replaces ? kept : time;
    if (other.assisted == best.assisted && other.least.ticks > 0) {
        const Try own = best.least.ticks > 0 ? best.least : other.least;
        best.least =
            (Try){int_min(own.ticks, other.least.ticks), int_min(own.shots, other.least.shots)};
    }
    return best;
}

static Time best_on(const RoomEntry *entry, Course course)
{
    Time best = {0};
    for (int i = 0; i < entry->times.count; i++) {
        const Time time = entry->times.items[i];
        const bool fits = time.course.map_hash == course.map_hash || time.course.map_hash == 0;
        if (fits && time.course.rules == course.rules) {
            best = best_of(best, time);
        }
    }
    return best;
}

RoomRecord progress_room(const Progress *progress, const char *room, Course course)
{
    const int index = find_room(progress, room);
    if (index == progress->rooms.count) {
        return (RoomRecord){0};
    }
    const RoomEntry *entry = &progress->rooms.items[index];
    const Time best = best_on(entry, course);
    const bool is_other_course = best.ticks == 0 && entry->times.count > 0;
    return (RoomRecord){entry->done, entry->ember, entry->deaths,
                        is_other_course ? entry->times.items[entry->times.count - 1] : best,
                        is_other_course};
}

void progress_set_last_room(Progress *progress, const char *room)
{
    char *copy = memory_copy_text(room);
    free(progress->last_room);
    progress->last_room = copy;
}

void progress_add_deaths(Progress *progress, const char *room, int deaths)
{
    RoomEntry *entry = find_or_add_room(progress, room);
    entry->deaths += int_min(deaths, INT_MAX - entry->deaths);
}

/// Keeps the better of `time` and the one on the very same course.
static void keep_time(RoomEntry *entry, Time time)
{
    for (int i = 0; i < entry->times.count; i++) {
        Time *kept = &entry->times.items[i];
        if (course_equals(kept->course, time.course)) {
            *kept = best_of(*kept, time);
            return;
        }
    }
    if (time.ticks == 0) {
        return;
    }
    if (entry->times.count == PROGRESS_MAX_TIMES) {
        // A time from version 1 comes first, and is never the one to go.
        const int first = entry->times.items[0].course.map_hash == 0;
        Time *oldest = entry->times.items + first;
        memmove(oldest, oldest + 1, (size_t)(--entry->times.count - first) * sizeof time);
    }
    ARRAY_PUSH(entry->times, time);
}

bool progress_finish(Progress *progress, const char *room, Finish finish)
{
    RoomEntry *entry = find_or_add_room(progress, room);
    entry->done = true;
    entry->ember |= finish.ember;
    const bool is_best = is_better(finish.time, best_on(entry, finish.time.course));
    keep_time(entry, finish.time);
    return is_best;
}

static Time read_time(Json *json, const JsonValue *object)
{
    static const char *const KEYS[] = {"ticks",    "assisted",  "rules",
                                       "map_hash", "try_ticks", "shots"};
    json_check_keys(json, object, KEYS, COUNT_OF(KEYS));
    Time time = {.course.rules = 1};
    json_int(json, json_require(json, object, "ticks"), "ticks", 0, INT_MAX, &time.ticks);
    json_flag(json, object, "assisted", &time.assisted);
    // Rules that this release does not know are only kept.
    json_int(json, json_get(object, "rules"), "rules", 1, INT_MAX, &time.course.rules);
    json_map_hash(json, object, &time.course.map_hash);
    json_int(json, json_get(object, "try_ticks"), "try_ticks", 0, INT_MAX, &time.least.ticks);
    if (time.least.ticks > 0) {
        json_int(json, json_require(json, object, "shots"), "shots", 0, INT_MAX, &time.least.shots);
    }
    return time;
}

static void read_room(Json *json, const JsonValue *object, RoomEntry *entry)
{
    static const char *const KEYS[] = {"done",  "ember",      "deaths",
                                       "times", "best_ticks", "assisted"};
    json_check_keys(json, object, KEYS, COUNT_OF(KEYS));
    json_flag(json, object, "done", &entry->done);
    json_flag(json, object, "ember", &entry->ember);
    json_int(json, json_get(object, "deaths"), "deaths", 0, INT_MAX, &entry->deaths);

    // Version 1 had one time, in the room itself, and knew only rules 1.
    Time first = {.course.rules = 1};
    json_int(json, json_get(object, "best_ticks"), "best_ticks", 0, INT_MAX, &first.ticks);
    json_flag(json, object, "assisted", &first.assisted);
    keep_time(entry, first);

    JSON_FOR_EACH (time, json_list(json, json_get(object, "times"), "times")) {
        keep_time(entry, read_time(json, json_object(json, time, "a time")));
    }
}

static void merge_room(RoomEntry *entry, const RoomEntry *other)
{
    entry->done |= other->done;
    entry->ember |= other->ember;
    entry->deaths = int_max(entry->deaths, other->deaths);
    for (int i = 0; i < other->times.count; i++) {
        keep_time(entry, other->times.items[i]);
    }
}

static void read_progress(Json *json, const JsonValue *root, void *result)
{
    static const char *const KEYS[] = {"version", "last_room", "rooms"};
    json_check_keys(json, root, KEYS, COUNT_OF(KEYS));
    Progress *progress = result;
    progress_set_last_room(progress, json_string(json, json_get(root, "last_room"), "last_room"));
    const JsonValue *rooms = json_object(json, json_require(json, root, "rooms"), "rooms");
    if (cJSON_GetArraySize(rooms) > PROGRESS_MAX_ROOMS) {
        json_error(json, rooms, "there are more rooms than the limit of %d", PROGRESS_MAX_ROOMS);
        return;
    }
    JSON_FOR_EACH (room, rooms) {
        read_room(json, json_object(json, room, "a room"),
                  find_or_add_room(progress, room->string));
    }
}

SaveStatus progress_load(Progress *progress, const char *path, Report *report)
{
    static const SaveReader READER = {"a file of progress", PROGRESS_VERSION, read_progress};
    Progress loaded = {0};
    const SaveStatus status = save_file_load(&READER, &loaded, path, report);
    if (status == SAVE_LOADED) {
        for (int i = 0; i < loaded.rooms.count; i++) {
            const RoomEntry *entry = &loaded.rooms.items[i];
            merge_room(find_or_add_room(progress, entry->name), entry);
        }
        if (progress->last_room == NULL) {
            progress_set_last_room(progress, loaded.last_room);
        }
    }
    progress_destroy(&loaded);
    return status;
}

static void write_time(TextBuffer *text, Time time)
{
    text_append(text, "{\"ticks\": %d, \"assisted\": %s, \"rules\": %d", time.ticks,
                json_bool_text(time.assisted), time.course.rules);
    if (time.course.map_hash != 0) {
        text_append(text, ", \"map_hash\": \"%016" PRIx64 "\"", time.course.map_hash);
    }
    if (time.least.ticks > 0) {
        text_append(text, ", \"try_ticks\": %d, \"shots\": %d", time.least.ticks, time.least.shots);
    }
    text_append(text, "}");
}

static void write_room(TextBuffer *text, const RoomEntry *entry)
{
    json_writer_string(text, entry->name);
    text_append(text, ": {\"done\": %s, \"ember\": %s, \"deaths\": %d, \"times\": [",
                json_bool_text(entry->done), json_bool_text(entry->ember), entry->deaths);
    for (int i = 0; i < entry->times.count; i++) {
        text_append(text, "%s\n      ", i > 0 ? "," : "");
        write_time(text, entry->times.items[i]);
    }
    text_append(text, "]}");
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
    return json_save(text, path, report);
}

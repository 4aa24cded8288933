#include "formats/pack.h"

#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"
#include "base/system.h"
#include "formats/json.h"
#include "formats/map_kind.h"

enum {
    PACK_VERSION = 1,
};

static const char *const MAP_ENDINGS[] = {".json", ".tmj", ".tmx", ".ldtk"};

/// Returns the path of `name` in `folder`. A pack may have been made on a system that ignores
/// letter case, so a file whose name differs only in case will do.
static char *find_file(const char *folder, const char *name)
{
    char *path = system_join_path(folder, name);
    char *leaf = path + (system_file_name(path) - path);
    // Records are kept under the name on disk. So even where the system would open the file by
    // another case, the folder is searched for the true name.
    char *real = system_real_path(path);
    const bool is_exact = real != NULL && strcmp(system_file_name(real), leaf) == 0;
    free(real);
    if (is_exact) {
        return path;
    }
    char *parent = system_folder_of(path);
    FileNames names = {0};
    Report ignored = {0};
    system_list_folder(parent, &names, &ignored);
    const char *found = NULL;
    for (int i = 0; i < names.count && (found == NULL || strcmp(found, leaf) != 0); i++) {
        found = text_compare_words(names.items[i], leaf) == 0 ? names.items[i] : found;
    }
    if (found != NULL) {
        memcpy(leaf, found, strlen(leaf));
    }
    report_destroy(&ignored);
    system_free_names(&names);
    free(parent);
    return path;
}

bool pack_leads_outside(const Pack *pack, const char *path)
{
    char *real = system_real_path(path);
    char *folder = system_real_path(pack->folder);
    char *start = system_join_path(text_or(folder, ""), "");
    const bool is_outside = real != NULL && strncmp(real, start, strlen(start)) != 0;
    free(real);
    free(folder);
    free(start);
    return is_outside;
}

static bool has_parent_step(const char *name)
{
    for (const char *at = strstr(name, ".."); at != NULL; at = strstr(at + 1, "..")) {
        if ((at == name || at[-1] == '/') && (at[2] == '/' || at[2] == '\0')) {
            return true;
        }
    }
    return false;
}

/// Returns the path of the file that `value` names, or NULL. The file need not exist.
static char *read_file_name(Json *json, const JsonValue *value, const char *what, const Pack *pack)
{
    const char *name = json_string(json, value, what);
    if (name == NULL) {
        return NULL;
    }
    if (name[0] == '\0') {
        json_error(json, value, "%s must name a file", what);
    } else if (name[0] == '/' || name[1] == ':' || has_parent_step(name)) {
        json_error(json, value, "%s is outside the pack, which names only files in its own folder",
                   text_quoted(name).chars);
    } else if (strchr(name, '\\') != NULL) {
        json_error(json, value, "write / in place of the backslash in %s", text_quoted(name).chars);
    } else {
        char *path = find_file(pack->folder, strncmp(name, "./", 2) == 0 ? name + 2 : name);
        if (!pack_leads_outside(pack, path)) {
            return path;
        }
        json_error(json, value, "%s is a link to a file outside the pack's folder",
                   text_quoted(name).chars);
        free(path);
    }
    return NULL;
}

/// A blank text counts as none.
static char *read_text(Json *json, const JsonValue *value, const char *what)
{
    const char *text = text_or(json_string(json, value, what), "");
    if (text_count_characters(text) > PACK_MAX_TEXT) {
        json_error(json, value, "%s is longer than the limit of %d characters", what,
                   PACK_MAX_TEXT);
    }
    return text[strspn(text, " \t\r\n")] != '\0' ? memory_copy_text(text) : NULL;
}

/// Takes over the room's texts.
static void add_room(Pack *pack, PackRoom room)
{
    room.file = room.path + strlen(pack->folder);
    room.file += room.file[0] == '/';
    ARRAY_PUSH(pack->rooms, room);
}

static bool is_same_room(const PackRoom *a, const PackRoom *b)
{
    return strcmp(a->path, b->path) == 0 &&
           strcmp(text_or(a->level, ""), text_or(b->level, "")) == 0;
}

/// A room is a file's name, or an object that also says which part of the file to take.
static void read_room(Json *json, const JsonValue *value, Pack *pack)
{
    static const char *const KEYS[] = {"file", "level", "solid"};
    const JsonValue *object = cJSON_IsObject(value) ? value : NULL;
    json_check_keys(json, object, KEYS, COUNT_OF(KEYS));
    const JsonValue *file = object != NULL ? json_require(json, object, "file") : value;
    char *path = read_file_name(json, file, "a room", pack);
    if (path == NULL) {
        return;
    }
    add_room(pack, (PackRoom){.path = path,
                              .solid = read_text(json, json_get(object, "solid"), "\"solid\""),
                              .level = read_text(json, json_get(object, "level"), "\"level\"")});
    const PackRoom *added = &pack->rooms.items[pack->rooms.count - 1];
    for (const PackRoom *room = pack->rooms.items; room < added; room++) {
        if (is_same_room(room, added)) {
            json_error(json, value, "%s is in the list twice", text_quoted(added->file).chars);
            return;
        }
    }
}

static void read_rooms(Json *json, const JsonValue *rooms, Pack *pack)
{
    pack->lists_rooms = rooms != NULL;
    if (cJSON_GetArraySize(rooms) > PACK_MAX_ROOMS) {
        json_error(json, rooms, "there are more rooms than the limit of %d", PACK_MAX_ROOMS);
        return;
    }
    JSON_FOR_EACH (room, rooms) {
        read_room(json, room, pack);
    }
}

static void read_chapters(Json *json, const JsonValue *chapters, Pack *pack)
{
    int count = 0;
    JSON_FOR_EACH (name, chapters) {
        if (count == LEVEL_CHAPTERS) {
            json_error(json, name, "there are only %d chapters to name", LEVEL_CHAPTERS);
            return;
        }
        pack->chapters[count++] = read_text(json, name, "a chapter's name");
    }
}

static const JsonValue *manifest_root(Json *json)
{
    static const char *const KEYS[] = {"version", "name",  "author",   "rules",
                                       "font",    "rooms", "chapters", "ending"};
    const JsonValue *root = json_versioned_root(json, "a pack", PACK_VERSION);
    json_check_keys(json, root, KEYS, COUNT_OF(KEYS));
    return root;
}

/// Fills in the pack from its pack.json, which may be missing.
static bool read_manifest(Pack *pack, Report *report)
{
    char *path = find_file(pack->folder, PACK_MANIFEST);
    bool is_sound = true;
    if (system_is_plain_file(path)) {
        Json json = json_load(path, report);
        const JsonValue *root = manifest_root(&json);
        pack->name = read_text(&json, json_get(root, "name"), "\"name\"");
        pack->author = read_text(&json, json_get(root, "author"), "\"author\"");
        pack->ending = read_text(&json, json_get(root, "ending"), "\"ending\"");
        pack->rules = json_rules(&json, root);
        pack->font = read_file_name(&json, json_get(root, "font"), "\"font\"", pack);
        read_chapters(&json, json_list(&json, json_get(root, "chapters"), "\"chapters\""), pack);
        read_rooms(&json, json_list(&json, json_get(root, "rooms"), "\"rooms\""), pack);
        is_sound = json_close(&json);
    }
    free(path);
    pack->is_named = pack->name != NULL;
    if (!pack->is_named) {
        char *real = system_real_path(pack->folder);
        pack->name = memory_copy_text(system_file_name(text_or(real, pack->folder)));
        free(real);
    }
    return is_sound;
}

bool pack_is_map_ending(const char *ending)
{
    return text_find_word(ending, MAP_ENDINGS, COUNT_OF(MAP_ENDINGS)) >= 0;
}

static bool has_map_ending(const char *name)
{
    return pack_is_map_ending(strrchr(name, '.')) && text_compare_words(name, PACK_MANIFEST) != 0;
}

/// Tilesets and replays end in .json too. A file that is nothing known counts as a damaged map, so
/// that no room drops out of a pack in silence.
static bool holds_map(const char *path)
{
    return map_kind_advice(map_kind_of_file(path)) == NULL;
}

static bool find_rooms(Pack *pack, Report *report)
{
    FileNames names = {0};
    bool is_sound = system_list_folder(pack->folder, &names, report);
    for (int i = 0; i < names.count && is_sound; i++) {
        char *path = system_join_path(pack->folder, names.items[i]);
        if (!has_map_ending(names.items[i]) || !system_is_plain_file(path) || !holds_map(path)) {
            free(path);
        } else if (pack->rooms.count < PACK_MAX_ROOMS) {
            add_room(pack, (PackRoom){.path = path});
        } else {
            report_error(report, pack->folder, "there are more maps than a pack's limit of %d",
                         PACK_MAX_ROOMS);
            is_sound = false;
            free(path);
        }
    }
    system_free_names(&names);
    return is_sound;
}

bool pack_open(Pack *pack, const char *folder, Report *report)
{
    *pack = (Pack){.folder = memory_copy_text(folder)};
    const bool is_sound = read_manifest(pack, report);
    return (pack->lists_rooms || find_rooms(pack, report)) && is_sound;
}

void pack_open_beside(Pack *pack, const char *map_path)
{
    *pack = (Pack){.folder = system_folder_of(map_path)};
    Report ignored = {0};
    read_manifest(pack, &ignored);
    report_destroy(&ignored);
}

static bool has_room_at(const Pack *pack, const char *path)
{
    for (int i = 0; i < pack->rooms.count; i++) {
        if (system_is_same_file(pack->rooms.items[i].path, path)) {
            return true;
        }
    }
    return false;
}

/// The editor and `import` save a .json beside the .tmx that it was made from.
static bool differ_only_in_ending(const char *a, const char *b)
{
    const char *ending = strrchr(a, '.');
    const size_t stem = ending != NULL ? (size_t)(ending + 1 - a) : 0;
    return stem > 0 && strncmp(a, b, stem) == 0 && strcmp(a, b) != 0 &&
           strchr(b + stem, '.') == NULL;
}

void pack_advise(const Pack *pack, Report *report)
{
    Pack found = {.folder = memory_copy_text(pack->folder)};
    Report ignored = {0};
    find_rooms(&found, &ignored);
    for (int i = 0; i < found.rooms.count; i++) {
        const PackRoom *map = &found.rooms.items[i];
        const PackRoom *twin = NULL;
        for (int j = 0; j < pack->rooms.count; j++) {
            const PackRoom *room = &pack->rooms.items[j];
            twin = differ_only_in_ending(map->file, room->file) ? room : twin;
        }
        if (!has_room_at(pack, map->path)) {
            // Only the original of a listed copy is left out on purpose.
            if (twin == NULL || text_compare_words(strrchr(map->file, '.'), ".json") == 0) {
                report_warning(
                    report, map->path,
                    "this map is not played, since \"rooms\" in pack.json leaves it out");
            }
        } else if (twin != NULL && !pack->lists_rooms && strcmp(map->file, twin->file) < 0) {
            report_warning(report, map->path,
                           "this and %s are two rooms; if one is a copy of the other, move it out "
                           "of the folder or list the \"rooms\" in pack.json",
                           twin->file);
        }
    }
    report_destroy(&ignored);
    pack_destroy(&found);
}

void pack_destroy(Pack *pack)
{
    for (int i = 0; i < pack->rooms.count; i++) {
        free(pack->rooms.items[i].path);
        free(pack->rooms.items[i].solid);
        free(pack->rooms.items[i].level);
    }
    for (int i = 0; i < LEVEL_CHAPTERS; i++) {
        free(pack->chapters[i]);
    }
    free(pack->rooms.items);
    free(pack->folder);
    free(pack->name);
    free(pack->author);
    free(pack->ending);
    free(pack->font);
    *pack = (Pack){0};
}

char *pack_folder_of(const char *path)
{
    if (system_is_folder(path)) {
        return memory_copy_text(path);
    }
    const bool is_manifest = text_compare_words(system_file_name(path), PACK_MANIFEST) == 0 &&
                             system_is_plain_file(path);
    return is_manifest ? system_folder_of(path) : NULL;
}

bool pack_read_rules(const char *map_path, int *rules, MapOrigin *origin, Report *report)
{
    char *folder = system_folder_of(map_path);
    char *path = find_file(folder, PACK_MANIFEST);
    bool is_sound = true;
    *rules = 0;
    if (system_is_plain_file(path)) {
        Json json = json_load(map_origin_add(origin, NULL, path), report);
        *rules = json_rules(&json, manifest_root(&json));
        is_sound = json_close(&json);
    }
    free(path);
    free(folder);
    return is_sound;
}

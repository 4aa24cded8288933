#include "app/packs.h"

#include <SDL_stdinc.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/system.h"

enum {
    MAX_SLUG_LETTERS = 24,
    MAX_KEY_BYTES = 160, ///< With a ghost's prefix, a key still fits in a file's name.
};

/// The first release had only this pack, so their records lie in the storage's folder itself.
static const char FIRST_PACK[] = "classic";

static char *shipped_folder(void)
{
    Report ignored = {0};
    char *folder = data_path("maps", &ignored);
    report_destroy(&ignored);
    return folder;
}

static bool is_shipped(const char *real_folder)
{
    char *shipped = shipped_folder();
    char *parent = system_join_path(real_folder, "..");
    const bool is_inside = shipped != NULL && system_is_same_file(parent, shipped);
    free(parent);
    free(shipped);
    return is_inside;
}

/// A pack with a name keeps its records when it is moved, or replaced by a later version. One with
/// none goes by its place. The start of the name is only there for a person to read.
static ShortText records_name(const Pack *pack, const char *real_folder)
{
    const Hash hash = pack->is_named ? hash_text(hash_int(hash_text(1, pack->name), 0),
                                                 pack->author != NULL ? pack->author : "")
                                     : hash_text(2, real_folder);
    ShortText name = {0};
    size_t length = 0;
    for (const char *at = pack->name; *at != '\0' && length < MAX_SLUG_LETTERS; at++) {
        const int letter = text_lower_case(*at);
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            name.chars[length++] = (char)letter;
        }
    }
    snprintf(name.chars + length, sizeof name.chars - length, "%s%016" PRIx64,
             length > 0 ? "-" : "", hash);
    return name;
}

Records *packs_records(Storage *storage, const Pack *pack)
{
    char *real = system_real_path(pack->folder);
    const char *folder = real != NULL ? real : pack->folder;
    const char *name = system_file_name(folder);
    Records *records = is_shipped(folder)
                           ? storage_records(storage, strcmp(name, FIRST_PACK) == 0 ? NULL : name)
                           : storage_records(storage, records_name(pack, folder).chars);
    free(real);
    return records;
}

/// The key goes in JSON and in the names of ghosts' files, so it spells out as %XX whatever one of
/// those could not hold.
static void append_escaped(TextBuffer *key, const char *text)
{
    while (*text != '\0') {
        const int size = text_character_size(text);
        const bool is_plain =
            size > 0 && (unsigned char)*text >= ' ' && strchr("/\\:*?\"<>|%", *text) == NULL;
        if (is_plain) {
            text_append(key, "%.*s", size, text);
        } else {
            text_append(key, "%%%02X", (unsigned char)*text);
        }
        text += is_plain ? size : 1;
    }
}

char *packs_room_key(const char *file, const char *level)
{
    TextBuffer key = {0};
    text_append(&key, "%s", "");
    if (level != NULL) {
        append_escaped(&key, level);
        text_append(&key, "@");
    }
    append_escaped(&key, file);
    if (key.count > MAX_KEY_BYTES) {
        const Hash hash = hash_text(1, key.items);
        key.count = 0;
        text_append(&key, "%016" PRIx64 ".json", hash);
    }
    return key.items;
}

static void destroy_listed(ListedPack *listed)
{
    pack_destroy(&listed->pack);
    report_destroy(&listed->problems);
}

static void add_pack(PackList *list, Storage *storage, const char *folder, ListedPack listed)
{
    if (pack_open(&listed.pack, folder, &listed.problems)) {
        const Progress *progress = &packs_records(storage, &listed.pack)->progress;
        for (int i = 0; i < listed.pack.rooms.count; i++) {
            const PackRoom *room = &listed.pack.rooms.items[i];
            char *key = packs_room_key(room->file, room->level);
            listed.rooms_done += progress_room(progress, key, (Course){0}).done;
            free(key);
        }
    }
    ARRAY_PUSH(list->packs, listed);
}

/// Of the game's own folders, only those with a pack.json are packs: the kit for Tiled is none.
/// A player's folder with no rooms is searched `depth` further, since archives often add a wrapper.
// NOLINTNEXTLINE(misc-no-recursion): `depth` bounds it.
static void add_subfolders(PackList *list, Storage *storage, const char *parent, bool are_shipped,
                           int depth)
{
    FileNames names = {0};
    Report ignored = {0};
    system_list_folder(parent, &names, &ignored);
    for (int i = 0; i < names.count && list->packs.count < PACKS_MAX_LISTED; i++) {
        char *folder = system_join_path(parent, names.items[i]);
        char *manifest = system_join_path(folder, PACK_MANIFEST);
        const bool is_main = list->packs.count > 0 && are_shipped &&
                             system_is_same_file(folder, list->packs.items[0].pack.folder);
        if (!is_main && (are_shipped ? system_file_exists(manifest) : system_is_folder(folder))) {
            add_pack(list, storage, folder, (ListedPack){.is_shipped = are_shipped});
            ListedPack *added = &list->packs.items[list->packs.count - 1];
            if (added->pack.rooms.count == 0 && !system_file_exists(manifest)) {
                destroy_listed(added);
                list->packs.count--;
                if (depth > 0) {
                    add_subfolders(list, storage, folder, are_shipped, depth - 1);
                }
            }
        }
        free(manifest);
        free(folder);
    }
    report_destroy(&ignored);
    system_free_names(&names);
}

PackList packs_list(Storage *storage)
{
    PackList list = {0};
    Report ignored = {0};
    char *main_folder = data_path(MAIN_PACK, &ignored);
    char *shipped = shipped_folder();
    if (main_folder != NULL && shipped != NULL) {
        add_pack(&list, storage, main_folder, (ListedPack){.is_shipped = true});
        add_subfolders(&list, storage, shipped, true, 0);
    }
    list.own_folder = storage_maps_folder();
    if (list.own_folder != NULL) {
        add_pack(&list, storage, list.own_folder, (ListedPack){.is_loose = true});
        add_subfolders(&list, storage, list.own_folder, false, 1);
    }
    free(shipped);
    free(main_folder);
    report_destroy(&ignored);
    return list;
}

void packs_destroy_list(PackList *list)
{
    for (int i = 0; i < list->packs.count; i++) {
        destroy_listed(&list->packs.items[i]);
    }
    free(list->packs.items);
    SDL_free(list->own_folder);
    *list = (PackList){0};
}

const char *packs_name(const Pack *pack, const char *own_folder)
{
    const bool is_loose = own_folder != NULL && strcmp(pack->folder, own_folder) == 0;
    return is_loose && !pack->is_named ? "Your own rooms" : pack->name;
}

// A pack is a folder of maps, which its pack.json may describe: see docs/packs.md. Opening one
// finds its rooms, and loads none of them.
#pragma once

#include "base/report.h"
#include "formats/map_origin.h"
#include "game/level.h"

#define PACK_MANIFEST "pack.json"

enum {
    PACK_MAX_ROOMS = 200,
    PACK_MAX_TEXT = 160, ///< Characters in a name, or in the ending.
};

typedef struct PackRoom {
    char *path;          ///< The file may be missing or damaged.
    const char *file;    ///< The end of the path, from the pack's folder on.
    char *solid, *level; ///< As in MapOptions.
} PackRoom;

/// All zeroes is a pack with no rooms. Release it with pack_destroy.
struct Pack {
    char *folder;
    char *name;                     ///< The folder's own, unless `is_named`.
    char *author, *ending;          ///< Or NULL.
    char *chapters[LEVEL_CHAPTERS]; ///< Their names, or NULL.
    char *font;                     ///< A path, or NULL.
    int rules;                      ///< The edition that it asks for, or 0.
    bool is_named;
    bool lists_rooms;      ///< If so, the folder's other maps are no part of it.
    ARRAY(PackRoom) rooms; ///< In the order of play.
};

/// Returns false if the folder cannot be read, its pack.json has an error, or it has too many maps.
/// Call pack_destroy either way.
bool pack_open(Pack *pack, const char *folder, Report *report);

/// Reads as much as it can of the pack.json beside `map_path`, for a map that is opened alone. It
/// does not search the folder for rooms.
void pack_open_beside(Pack *pack, const char *map_path);

void pack_destroy(Pack *pack);

/// Whether `path` is an existing file that, past all links, lies outside the pack's folder.
bool pack_leads_outside(const Pack *pack, const char *path);

/// Whether files that end so, dot included, are taken for rooms. It may be NULL.
bool pack_is_map_ending(const char *ending);

/// Warns of maps that the list of rooms leaves out, and of two rooms that look like one map in two
/// formats.
void pack_advise(const Pack *pack, Report *report);

/// Words for a pack with no rooms.
static inline const char *pack_why_empty(const Pack *pack)
{
    return pack->lists_rooms ? "the list of rooms in pack.json is empty"
                             : "there is no map in this folder: no .json, .tmx, .tmj or .ldtk file "
                               "(subfolders do not count)";
}

/// How to give map_open one of the pack's rooms. The options point into the pack.
static inline MapOptions pack_room_options(const Pack *pack, const PackRoom *room)
{
    return (MapOptions){.solid = room->solid, .level = room->level, .pack = pack};
}

/// Returns the folder that `path` means as a pack: itself, or the one that holds it if it is a
/// pack.json. Release it with `free`. Returns NULL for any other path.
char *pack_folder_of(const char *path);

/// Gives the edition that the pack.json beside `map_path` asks for, or 0 if there is no such file
/// or key. A file that is there is added to `origin`. Returns false if it has an error.
bool pack_read_rules(const char *map_path, int *rules, MapOrigin *origin, Report *report);

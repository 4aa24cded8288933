// The packs that the game can find by itself, and where each pack's records are kept.
#pragma once

#include "app/storage.h"
#include "formats/pack.h"

/// The one that the title starts, in the data folder.
#define MAIN_PACK "maps/campaign"

enum {
    PACKS_MAX_LISTED = 200,
};

typedef struct ListedPack {
    Pack pack;
    Report problems; ///< An error here keeps it from being played.
    bool is_shipped;
    bool is_loose; ///< The player's folder itself, with the maps that are in no pack.
    int rooms_done;
} ListedPack;

/// All zeroes is an empty list. Release it with packs_destroy_list.
typedef struct PackList {
    ARRAY(ListedPack) packs;
    char *own_folder; ///< The player's, or NULL if it cannot be made.
} PackList;

/// Lists the shipped packs, the main one first, and then each folder in the player's own.
PackList packs_list(Storage *storage);
void packs_destroy_list(PackList *list);

Records *packs_records(Storage *storage, const Pack *pack);

/// Returns the name that a room goes by in its pack's records. Release it with `free`.
char *packs_room_key(const char *file, const char *level);

/// What menus call the pack. `own_folder` is the player's, or NULL.
const char *packs_name(const Pack *pack, const char *own_folder);

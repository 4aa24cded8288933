// What the player has achieved in each room, and its file. A room goes by its map's file name,
// such as "01-first-light.json".
#pragma once

#include "formats/save_file.h"

enum {
    PROGRESS_VERSION = 1,
    PROGRESS_MAX_ROOMS = 1000,
};

/// All zeroes is a room that was never played.
typedef struct RoomRecord {
    bool done;
    int best_ticks; ///< 0 if there is no time.
    bool assisted;  ///< The best time was played with an assist.
    bool ember;
    int deaths; ///< In all runs together.
} RoomRecord;

/// A run that reached the goal.
typedef struct Finish {
    int ticks;
    bool assisted; ///< An assist was on in any of its ticks.
    bool ember;
} Finish;

typedef struct RoomEntry {
    char *name;
    RoomRecord record;
} RoomEntry;

/// All zeroes is a new game. Release it with progress_destroy.
typedef struct Progress {
    ARRAY(RoomEntry) rooms; ///< Including any that this release does not have.
    char *last_room;        ///< NULL, or a name that this release may not have.
} Progress;

void progress_destroy(Progress *progress);

RoomRecord progress_room(const Progress *progress, const char *room);

void progress_set_last_room(Progress *progress, const char *room);
void progress_add_deaths(Progress *progress, const char *room, int deaths);

/// Returns whether the time is the room's new best. Any unassisted time beats any assisted one.
bool progress_finish(Progress *progress, const char *room, Finish finish);

/// Adds what the file holds to `progress`, keeping the better of each. Unless it is loaded,
/// `progress` does not change.
SaveStatus progress_load(Progress *progress, const char *path, Report *report);

/// Writes the whole file, or leaves it as it was and reports why.
bool progress_save(const Progress *progress, const char *path, Report *report);

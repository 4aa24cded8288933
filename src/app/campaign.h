// The game's own rooms, in the order of play, and the player's way through them.
#pragma once

#include "app/stage/stage.h"
#include "app/storage.h"
#include "base/report.h"

typedef struct Room {
    const char *file; ///< The name that progress knows it by.
    Level level;
    LiveMap *source; ///< It points to `level`.
} Room;

/// All zeroes is a campaign with no rooms, as when one map is played alone.
typedef struct Campaign {
    ARRAY(Room) rooms;
    const Room *room; ///< The one being played, or NULL.
    Ghost best_ghost, ghost;
    int banked_deaths; ///< Of this game's, how many the progress already has.
    RoomRecord before; ///< The room's record when this run began.
    bool is_new_best;
} Campaign;

typedef struct Totals {
    int rooms, rooms_done;
    int embers, embers_taken;
    int ticks; ///< Times from other courses are left out.
    int deaths;
    bool assisted; ///< One of the times that make up `ticks` is.
} Totals;

/// Call campaign_destroy even if this fails.
bool campaign_load(Campaign *campaign, Report *report);
void campaign_destroy(Campaign *campaign);

const char *campaign_room_name(const Room *room);

/// For the room as its map now is.
RoomRecord campaign_room_record(const Room *room, const Progress *progress);

bool campaign_level_has(const Level *level, const EntityType *type);

/// Where the player left off, or else the first room.
const Room *campaign_resume_room(const Campaign *campaign, const Progress *progress);

/// The room after the one being played, or NULL after the last.
const Room *campaign_next_room(const Campaign *campaign);

Totals campaign_totals(const Campaign *campaign, const Progress *progress);

/// Starts a run of `room`.
void campaign_enter(Campaign *campaign, Storage *storage, const Room *room);

/// Says what `before.best` is, if it was set on another course than the room being played. Or NULL.
const char *campaign_other_course_label(const Campaign *campaign);

/// Whether the run is of a changed room, and so sets no time.
bool campaign_run_is_edited(const Campaign *campaign, const Stage *stage);

/// Call it after each tick of the run, up to the one that wins it. That one saves the progress.
void campaign_tick(Campaign *campaign, Storage *storage, const Stage *stage);

/// Ends the run, if there is one, and leaves its progress for storage_catch_up.
void campaign_leave(Campaign *campaign, Storage *storage, const Stage *stage);

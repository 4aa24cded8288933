// A pack as it is played: its rooms, loaded, and the player's way through them. A map that is
// played alone is a campaign of one room, and shares the records of the folder that it is in.
#pragma once

#include "app/stage.h"
#include "app/storage.h"
#include "formats/pack.h"

enum {
    CAMPAIGN_MAX_TILES = 1 << 26, ///< In all rooms together: four of the largest size.
};

typedef struct Room {
    char *key;        ///< The name that the records know it by.
    char *stem;       ///< Its file's name without the ending.
    const char *path; ///< Where its file is.
    Level level;      ///< Empty if the room is damaged.
    LiveMap *source;  ///< Keeps `level` up to date. NULL if the room is damaged.
    Report problems;  ///< Found while loading its file.
    Course course;    ///< The level's rules and hash, as last worked out.
} Room;

/// All zeroes is a campaign with no rooms. It may be moved.
typedef struct Campaign {
    Pack *pack;
    ARRAY(Room) rooms;
    char *lone_path;  ///< NULL for a pack.
    Records *records; ///< Set it before a room is played.
    const Room *room; ///< The room whose run is being timed, or NULL.
    Ghost best_ghost, ghost;
    int banked_deaths; ///< How many of this run's deaths the progress already has.
    RoomRecord before; ///< The room's record when this run began.
    bool is_new_best;
} Campaign;

typedef enum Medal {
    MEDAL_NONE, ///< The room has no such par.
    MEDAL_MISSED,
    MEDAL_WON,
} Medal;

typedef struct Medals {
    Medal time, shots;
} Medals;

typedef struct Totals {
    int rooms, rooms_done;
    int embers, embers_taken;
    int medals, medals_won;
    int ticks; ///< Times from other courses are left out, and so are their medals.
    int deaths;
    int extras, extras_open;
    int embers_lacking; ///< How many more open the next extra room, or 0 if all are open.
    bool assisted;      ///< Some time that counts in `ticks` was set with an assist.
} Totals;

/// A damaged room is no failure: the room keeps its problems. After a failure the campaign has the
/// rooms that could be made out. Call campaign_destroy either way.
bool campaign_open_pack(Campaign *campaign, const char *folder, Report *report);

/// Opens a pack if `path` means one, and else a lone map. It fails unless some room can be played,
/// and otherwise prints the rooms' problems. Call campaign_destroy either way. The options' texts
/// must outlive it.
bool campaign_open(Campaign *campaign, const char *path, MapOptions options, Report *report);
void campaign_destroy(Campaign *campaign);

/// Tries to load each room of a pack that is not loaded, since its file may have been mended.
void campaign_load_rooms(Campaign *campaign);

/// The same, and works out each room's course again, since a save may have changed its level.
void campaign_refresh(Campaign *campaign);

/// Whether a room of a pack is being played, so that another follows it.
static inline bool campaign_plays_pack(const Campaign *campaign)
{
    return campaign->room != NULL && campaign->lone_path == NULL;
}

static inline bool campaign_room_is_damaged(const Room *room)
{
    return room->source == NULL;
}

const char *campaign_room_name(const Room *room);

/// The pack's name for the room's chapter, or NULL.
const char *campaign_chapter_name(const Campaign *campaign, const Room *room);

RoomRecord campaign_room_record(const Campaign *campaign, const Room *room);

/// The figure to show for `time`. Where the level has a par, it is the one that the medal judges.
int campaign_judged_ticks(const Level *level, Time time);

/// What a time on the level's own course earns.
Medals campaign_medals(const Level *level, Time time);

/// How many of the pack's embers open the room. It is 0 for an ordinary room and for a lone map.
int campaign_embers_to_open(const Campaign *campaign, const Room *room);

/// The first extra room that the ember of the run just won has opened, or NULL.
const Room *campaign_opened_room(const Campaign *campaign);

// These two pass over damaged and locked rooms.

/// Where the player left off, or else the first ordinary room. NULL if there is none to play.
const Room *campaign_resume_room(const Campaign *campaign);

/// The room after the one being played, or NULL after the last. Ordinary rooms lead only to
/// ordinary ones, and extra rooms to extra ones.
const Room *campaign_next_room(const Campaign *campaign);

Totals campaign_totals(const Campaign *campaign);

/// Starts a run of `room`.
void campaign_enter(Campaign *campaign, Storage *storage, const Room *room);

/// Says what `before.best` is, if it was set on another course than the room being played. Or NULL.
const char *campaign_other_course_label(const Campaign *campaign);

/// Whether the run is of a changed room, and so sets no time.
bool campaign_run_is_edited(const Campaign *campaign, const Stage *stage);

/// Call it after each tick of the run, up to the one that wins it. That one saves the progress.
void campaign_tick(Campaign *campaign, Storage *storage, const Stage *stage);

/// Ends the run, if there is one, and leaves its progress for storage_flush.
void campaign_leave(Campaign *campaign, const Stage *stage);

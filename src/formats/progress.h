// What the player has achieved in each room, and its file. A room goes by its map's file name,
// such as "01-first-light.json".
#pragma once

#include "base/hash.h"
#include "formats/save_file.h"

enum {
    PROGRESS_VERSION = 3,
    PROGRESS_MAX_ROOMS = 1000,
    PROGRESS_MAX_TIMES = 100, ///< For one room. Past this, the oldest goes.
};

/// What a time was set on. Times compare only on the same course.
typedef struct Course {
    int rules;
    Hash map_hash; ///< From level_hash. It is 0, which fits any layout, for a time from version 1.
} Course;

static inline bool course_equals(Course a, Course b)
{
    return a.rules == b.rules && a.map_hash == b.map_hash;
}

/// The part of a run since the player was last put at the room's start, which medals judge.
typedef struct Try {
    int ticks; ///< 0 if there is no try, as with a time from before version 3.
    int shots;
} Try;

typedef struct Time {
    int ticks;     ///< 0 if there is no time.
    bool assisted; ///< An assist was on in any of its ticks.
    Course course;
    Try least; ///< In a record, each figure is the least of any run, and not only of the fastest.
} Time;

/// A room as it stands for one course. All zeroes is a room that was never played.
typedef struct RoomRecord {
    bool done, ember;
    int deaths; ///< In all runs together.
    Time best;
    bool is_other_course; ///< The course has no time, and `best` is the latest from another.
} RoomRecord;

/// A run that reached the goal.
typedef struct Finish {
    Time time;
    bool ember;
} Finish;

typedef struct RoomEntry {
    char *name;
    bool done, ember;
    int deaths;
    ARRAY(Time) times; ///< The best on each course, in the order that they were first set.
} RoomEntry;

/// All zeroes is a new game. Release it with progress_destroy.
typedef struct Progress {
    ARRAY(RoomEntry) rooms; ///< Including any that this release does not have.
    char *last_room;        ///< NULL, or a name that this release may not have.
} Progress;

void progress_destroy(Progress *progress);

RoomRecord progress_room(const Progress *progress, const char *room, Course course);

void progress_set_last_room(Progress *progress, const char *room);
void progress_add_deaths(Progress *progress, const char *room, int deaths);

/// Returns whether the time is the new best on its course. Any unassisted time beats any assisted
/// one, and its try goes with it.
bool progress_finish(Progress *progress, const char *room, Finish finish);

/// Adds what the file holds to `progress`, keeping the better of each. Unless it is loaded,
/// `progress` does not change.
SaveStatus progress_load(Progress *progress, const char *path, Report *report);

/// Writes the whole file, or leaves it as it was and reports why.
bool progress_save(const Progress *progress, const char *path, Report *report);

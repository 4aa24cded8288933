// Keeps a level in step with the files that it was read from. It knows nothing of games or windows.
#pragma once

#include "base/system.h"
#include "formats/map.h"

typedef struct WatchedFile {
    char *path;
    FileStamp stamp;
} WatchedFile;

typedef struct LiveMap {
    char *path;
    MapOptions options; ///< Its texts must outlive the map.
    Level *level;       ///< The last good save. It stays at this address.
    ARRAY(WatchedFile) files;
    bool is_copy;          ///< It now follows a copy that the editor saved.
    bool is_stale;         ///< A file has changed since it was read.
    double wait_seconds;   ///< Time left for a file that has vanished to come back.
    Report problems;       ///< Found in the last save.
    double broken_seconds; ///< Since that save.
} LiveMap;

/// Reads a map into `level`, which the caller releases. On failure there is nothing to close.
bool live_map_open(LiveMap *map, Level *level, const char *path, MapOptions options,
                   Report *report);
void live_map_close(LiveMap *map);

/// Follows the file at `path` from now on, as if that were a new save.
void live_map_turn_to_copy(LiveMap *map, const char *path);

/// Looks at the files, without allocating, and returns whether it is time to read them again.
bool live_map_poll(LiveMap *map);

/// Reads the files again. If they are good, it fills `fresh` and prints their warnings, and the
/// caller replaces the level. Either way it keeps their problems.
bool live_map_read(LiveMap *map, Level *fresh);

/// Replaces the level with a newer good save, if there is one. No game may go on with the old one.
void live_map_refresh(LiveMap *map);

/// Prints a broken save's problems at the moment when it starts to count as broken.
void live_map_add_time(LiveMap *map, double seconds);

/// Whether the last save is broken, and has been for too long to be only half written.
bool live_map_is_broken(const LiveMap *map);

#include "app/live_map.h"

#include <stdlib.h>
#include <string.h>

/// An editor may leave a file missing, empty or cut short for this long while it saves.
static const double SAVE_SECONDS = 0.5;

static void watch_file(LiveMap *map, const char *path)
{
    for (int i = 0; i < map->files.count; i++) {
        if (strcmp(map->files.items[i].path, path) == 0) {
            return;
        }
    }
    ARRAY_PUSH(map->files, (WatchedFile){memory_copy_text(path), system_file_stamp(path)});
}

/// Reading may turn up a file that was not being watched, such as a tileset. That file could change
/// between being read and being stamped, so this reads again until there is no such file.
static bool read_files(LiveMap *map, Level *level, Report *report)
{
    map->is_stale = false;
    for (;;) {
        const int watched_count = map->files.count;
        Report attempt = {0};
        MapOrigin origin = {0};
        const bool is_good = map_open(level, map->path, map->options, &origin, &attempt);
        for (int i = 0; i < origin.files.count; i++) {
            watch_file(map, origin.files.items[i]);
        }
        map_origin_destroy(&origin);
        if (map->files.count == watched_count) {
            report_merge(report, &attempt);
            return is_good;
        }
        report_destroy(&attempt);
        if (is_good) {
            level_destroy(level);
        }
    }
}

bool live_map_open(LiveMap *map, Level *level, const char *path, MapOptions options, Report *report)
{
    *map = (LiveMap){memory_copy_text(path), options, .level = level};
    watch_file(map, path);
    if (!read_files(map, level, report)) {
        live_map_close(map);
        return false;
    }
    return true;
}

void live_map_close(LiveMap *map)
{
    for (int i = 0; i < map->files.count; i++) {
        free(map->files.items[i].path);
    }
    free(map->files.items);
    free(map->path);
    report_destroy(&map->problems);
    *map = (LiveMap){0};
}

void live_map_turn_to_copy(LiveMap *map, const char *path)
{
    Level *level = map->level;
    live_map_close(map);
    *map = (LiveMap){memory_copy_text(path), .level = level, .is_copy = true, .is_stale = true};
    watch_file(map, path);
}

bool live_map_poll(LiveMap *map)
{
    for (int i = 0; i < map->files.count; i++) {
        WatchedFile *file = &map->files.items[i];
        if (system_file_changed(file->path, &file->stamp)) {
            map->is_stale = true;
            // A map may load without its tileset, but it would not be the map that was meant.
            map->wait_seconds = file->stamp.contents == 0 ? SAVE_SECONDS : 0;
        }
    }
    return map->is_stale && map->wait_seconds <= 0;
}

bool live_map_read(LiveMap *map, Level *fresh)
{
    report_destroy(&map->problems);
    map->broken_seconds = 0;
    if (!read_files(map, fresh, &map->problems)) {
        return false;
    }
    report_print(&map->problems, stderr);
    return true;
}

void live_map_refresh(LiveMap *map)
{
    Level fresh;
    if (live_map_poll(map) && live_map_read(map, &fresh)) {
        level_destroy(map->level);
        *map->level = fresh;
    }
}

void live_map_add_time(LiveMap *map, double seconds)
{
    const bool was_broken = live_map_is_broken(map);
    map->broken_seconds += seconds;
    map->wait_seconds -= seconds;
    if (!was_broken && live_map_is_broken(map)) {
        report_print(&map->problems, stderr);
    }
}

bool live_map_is_broken(const LiveMap *map)
{
    return report_error_count(&map->problems) > 0 && map->broken_seconds >= SAVE_SECONDS;
}

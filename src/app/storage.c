#include "app/storage.h"

#include <SDL.h>
#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/system.h"

// ---- The game's own files ----

char *data_path(const char *name, Report *report)
{
    char *base = SDL_GetBasePath();
    if (!base) {
        report_error(report, NULL, "cannot find the game's files: %s", SDL_GetError());
        return NULL;
    }
    TextBuffer path = {0};
    text_append(&path, "%sdata%s%s", base, *name ? "/" : "", name);
    SDL_free(base);
    return path.items;
}

// ---- Notices, and one load or save ----

static const char SETTINGS_NAME[] = "settings.json";
static const char PROGRESS_NAME[] = "progress.json";
static const char RECORDS_FOLDER[] = "records";

/// One file, for the length of one load or save.
typedef struct File {
    Storage *storage;
    char *path;
    const char *name; ///< The end of the path.
    Report report;
} File;

PRINTF_LIKE(2, 3) static void notify(Storage *storage, const char *format, ...)
{
    StorageNotice notice;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice.text, sizeof notice.text, format, arguments);
    va_end(arguments);
    for (int i = 0; i < storage->notice_count; i++) {
        if (strcmp(storage->notices[i].text, notice.text) == 0) {
            return;
        }
    }
    if (storage->notice_count < STORAGE_MAX_NOTICES) {
        storage->notices[storage->notice_count++] = notice;
    }
}

bool storage_take_notice(Storage *storage, StorageNotice *notice)
{
    if (storage->notice_count == 0) {
        return false;
    }
    *notice = storage->notices[0];
    storage->notice_count--;
    memmove(storage->notices, storage->notices + 1, (size_t)storage->notice_count * sizeof *notice);
    return true;
}

static File file_begin(Storage *storage, const char *prefix, const char *name)
{
    TextBuffer path = {0};
    text_append(&path, "%s%s%s", storage->folder, prefix, name);
    return (File){storage, path.items, .name = path.items + strlen(storage->folder)};
}

/// Each course has a file of its own. A time from version 1 names no map, and nor does its ghost.
static File ghost_file_begin(Storage *storage, const Records *records, const char *room,
                             Course course)
{
    TextBuffer prefix = {0};
    text_append(&prefix, "%sghost-", records->subfolder);
    if (course.map_hash != 0) {
        text_append(&prefix, "%d-%016" PRIx64 "-", course.rules, course.map_hash);
    }
    const File file = file_begin(storage, prefix.items, room);
    free(prefix.items);
    return file;
}

/// A time and its ghost are two files, and the game may be killed between any two writes. So a new
/// best is saved in four steps, and the pending file of a time counts before the course's own:
///
///   1. the ghost goes to its pending file    the old time shows, with the old ghost
///   2. the time goes to the progress         the new time shows, with the pending ghost
///   3. the ghost goes to the course's file
///   4. the pending file is removed
static File pending_file_begin(Storage *storage, const Records *records, const char *room,
                               Time time)
{
    const Hash run = HASH_INTS(hash_text(time.course.map_hash, room), time.course.rules, time.ticks,
                               time.assisted);
    ShortText name;
    snprintf(name.chars, sizeof name.chars, "pending-%016" PRIx64 ".json", run);
    return file_begin(storage, records->subfolder, name.chars);
}

static void file_end(File *file)
{
    report_flush(&file->report);
    free(file->path);
}

static bool set_aside(File *file)
{
    const int number = save_file_set_aside(file->path, &file->report);
    if (number > 0) {
        notify(file->storage, "%s is damaged. It was set aside as %s.damaged-%d.", file->name,
               file->name, number);
    } else {
        notify(file->storage, "%s is damaged and cannot be set aside, so it is not saved over.",
               file->name);
    }
    return number > 0;
}

/// Deals with how loading the file went, and returns whether it may be written. Every save looks
/// first, since the player or a second copy of the game may have changed the file.
static bool file_settle(File *file, SaveStatus status)
{
    switch (status) {
    case SAVE_LOADED:
        if (file->report.counts[SEVERITY_WARNING] > 0) {
            notify(file->storage, "%s has unknown keys, which are ignored.", file->name);
        }
        return true;
    case SAVE_MISSING:
        return true;
    case SAVE_DAMAGED:
        return set_aside(file);
    case SAVE_NEWER:
        notify(file->storage, "%s is from a newer Fanlight, so it is not used or saved over.",
               file->name);
        break;
    case SAVE_UNREADABLE:
        notify(file->storage, "%s cannot be read, so it is not used or saved over.", file->name);
        break;
    }
    return false;
}

/// Passes on whether the file was written, with a notice if not.
static bool file_written(File *file, bool written)
{
    if (!written) {
        const Problem *last = &file->report.problems.items[file->report.problems.count - 1];
        notify(file->storage, "%s was not saved: %s.", file->name, last->message);
    }
    return written;
}

// ---- Opening and closing ----

/// Finds or makes a folder. Like SDL_GetPrefPath, it gives the path with a final separator, or else
/// NULL and an SDL error.
static char *make_folder(const char *path)
{
    char *folder = system_join_path(path, "");
    Report report = {0};
    const bool is_made = system_make_folder(folder, &report) && system_is_folder(folder);
    char *made = NULL;
    if (!is_made || SDL_asprintf(&made, "%s", folder) < 0) {
        SDL_SetError("the folder %s cannot be made", folder);
    }
    report_destroy(&report);
    free(folder);
    return made;
}

/// Under Wine, SDL_getenv would cut short a value that is not ASCII.
static char *saves_folder(void)
{
    const char *chosen = getenv("FANLIGHT_SAVES");
    return chosen != NULL && chosen[0] != '\0' ? make_folder(chosen)
                                               : SDL_GetPrefPath("", "fanlight");
}

void storage_open(Storage *storage)
{
    *storage = (Storage){.settings = settings_default(), .folder = saves_folder()};
    if (storage->folder == NULL) {
        Report report = {0};
        report_warning(&report, NULL, "nothing will be saved: %s", SDL_GetError());
        report_flush(&report);
        notify(storage, "The folder for saves cannot be made, so nothing will be saved.");
        return;
    }
    File file = file_begin(storage, "", SETTINGS_NAME);
    file_settle(&file, settings_load(&storage->settings, file.path, &file.report));
    file_end(&file);
    storage->saved_settings = storage->settings;
}

Records *storage_records(Storage *storage, const char *name)
{
    TextBuffer subfolder = {0};
    text_append(&subfolder, "%s", "");
    if (name != NULL) {
        text_append(&subfolder, "%s/%s/", RECORDS_FOLDER, name);
    }
    for (int i = 0; i < storage->records.count; i++) {
        if (strcmp(storage->records.items[i]->subfolder, subfolder.items) == 0) {
            free(subfolder.items);
            return storage->records.items[i];
        }
    }
    Records *records = memory_alloc(1, sizeof *records);
    records->subfolder = subfolder.items;
    ARRAY_PUSH(storage->records, records); // NOLINT(bugprone-sizeof-expression): it holds pointers.
    if (storage->folder != NULL) {
        File file = file_begin(storage, records->subfolder, PROGRESS_NAME);
        file_settle(&file, progress_load(&records->progress, file.path, &file.report));
        file_end(&file);
    }
    return records;
}

char *storage_maps_folder(void)
{
    char *saves = saves_folder();
    if (saves == NULL) {
        return NULL;
    }
    // The player sees this path, so it keeps to one kind of slash.
    TextBuffer path = {0};
    text_append(&path, "%smaps%c", saves, saves[strlen(saves) - 1]);
    char *maps = make_folder(path.items);
    free(path.items);
    SDL_free(saves);
    return maps;
}

static bool is_same_run(Time a, Time b)
{
    return a.ticks == b.ticks && a.assisted == b.assisted && course_equals(a.course, b.course);
}

static void drop_unsaved_ghost(Records *records, int index)
{
    UnsavedGhost *ghosts = records->unsaved_ghosts.items;
    free(ghosts[index].room);
    ghost_destroy(&ghosts[index].ghost);
    ghosts[index] = ghosts[--records->unsaved_ghosts.count];
}

static void destroy_records(Records *records)
{
    while (records->unsaved_ghosts.count > 0) {
        drop_unsaved_ghost(records, 0);
    }
    free(records->unsaved_ghosts.items);
    progress_destroy(&records->progress);
    free(records->subfolder);
    free(records);
}

void storage_close(Storage *storage)
{
    for (int i = 0; i < storage->records.count; i++) {
        destroy_records(storage->records.items[i]);
    }
    free((void *)storage->records.items);
    SDL_free(storage->folder);
    *storage = (Storage){0};
}

// ---- Settings, progress and ghosts ----

bool storage_save_settings(Storage *storage)
{
    if (storage->folder == NULL) {
        return false;
    }
    File file = file_begin(storage, "", SETTINGS_NAME);
    // A second copy of the game may have changed the file, so only this one's changes go into it.
    Settings found = storage->saved_settings;
    const bool is_free = file_settle(&file, settings_load(&found, file.path, &file.report));
    const Settings merged = settings_merge(&storage->saved_settings, &storage->settings, &found);
    const bool saved =
        is_free && file_written(&file, settings_save(&merged, file.path, &file.report));
    file_end(&file);
    if (saved) {
        storage->saved_settings = storage->settings;
    }
    storage->settings_are_unsaved = !saved;
    return saved;
}

static bool save_ghost(Storage *storage, const Records *records, const UnsavedGhost *unsaved)
{
    File file = ghost_file_begin(storage, records, unsaved->room, unsaved->time.course);
    Ghost old = {0};
    const bool saved = file_settle(&file, ghost_load(&old, file.path, &file.report)) &&
                       file_written(&file, ghost_save(&unsaved->ghost, file.path, &file.report));
    ghost_destroy(&old);
    file_end(&file);
    return saved;
}

/// A later run may have beaten the ghost's time, here or in a second copy of the game.
static bool is_still_best(const Records *records, const UnsavedGhost *unsaved)
{
    const RoomRecord record =
        progress_room(&records->progress, unsaved->room, unsaved->time.course);
    return is_same_run(record.best, unsaved->time);
}

/// Step 1. Where there is no room for a ghost, an empty one lets its time be saved meanwhile. A
/// failure is reported against `progress`, which must then wait.
static bool save_pending_ghosts(File *progress, Records *records)
{
    for (int i = 0; i < records->unsaved_ghosts.count; i++) {
        UnsavedGhost *unsaved = &records->unsaved_ghosts.items[i];
        if (!unsaved->is_pending && is_still_best(records, unsaved)) {
            File file =
                pending_file_begin(progress->storage, records, unsaved->room, unsaved->time);
            unsaved->is_pending = ghost_save(&unsaved->ghost, file.path, &progress->report);
            const bool is_marked =
                unsaved->is_pending || ghost_save(&(Ghost){0}, file.path, &progress->report);
            file_end(&file);
            if (!is_marked) {
                return false;
            }
        }
    }
    return true;
}

/// Steps 3 and 4.
static void save_ghosts(Storage *storage, Records *records)
{
    assert(!records->is_unsaved);
    for (int i = records->unsaved_ghosts.count - 1; i >= 0; i--) {
        const UnsavedGhost *unsaved = &records->unsaved_ghosts.items[i];
        if (!is_still_best(records, unsaved) || save_ghost(storage, records, unsaved)) {
            File file = pending_file_begin(storage, records, unsaved->room, unsaved->time);
            remove(file.path);
            file_end(&file);
            drop_unsaved_ghost(records, i);
        }
    }
}

/// Makes each folder that is named between the storage's own and the file.
static bool make_folders(File *file)
{
    bool is_made = true;
    for (char *slash = strchr(file->name, '/'); slash != NULL && is_made;
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        is_made = system_make_folder(file->path, &file->report);
        *slash = '/';
    }
    return is_made;
}

static Ghost copy_ghost(const Ghost *ghost)
{
    Ghost copy = {0};
    for (int i = 0; i < ghost->poses.count; i++) {
        ARRAY_PUSH(copy.poses, ghost->poses.items[i]);
    }
    return copy;
}

/// Returns whether it is a new best.
static bool note_finish(Records *records, const char *room, Finish finish, const Ghost *ghost)
{
    const bool is_best = progress_finish(&records->progress, room, finish);
    if (is_best) {
        ARRAY_PUSH(records->unsaved_ghosts,
                   (UnsavedGhost){memory_copy_text(room), finish.time, .ghost = copy_ghost(ghost)});
    }
    return is_best;
}

/// Merges in what a second copy of the game has saved meanwhile, notes `finish` unless it is NULL,
/// and saves. Returns whether that is a new best.
static bool update_records(Storage *storage, Records *records, const char *room,
                           const Finish *finish, const Ghost *ghost)
{
    Progress *progress = &records->progress;
    if (storage->folder == NULL) {
        records->is_unsaved = true;
        return finish != NULL && note_finish(records, room, *finish, ghost);
    }
    File file = file_begin(storage, records->subfolder, PROGRESS_NAME);
    const bool is_free = file_settle(&file, progress_load(progress, file.path, &file.report));
    const bool is_best = finish != NULL && note_finish(records, room, *finish, ghost);
    records->is_unsaved =
        !is_free ||
        !file_written(&file, make_folders(&file) && save_pending_ghosts(&file, records) &&
                                 progress_save(progress, file.path, &file.report));
    file_end(&file);
    if (!records->is_unsaved) {
        save_ghosts(storage, records);
    }
    return is_best;
}

bool storage_save_progress(Storage *storage, Records *records)
{
    update_records(storage, records, NULL, NULL, NULL);
    return !records->is_unsaved;
}

void storage_flush(Storage *storage)
{
    if (storage->settings_are_unsaved) {
        storage_save_settings(storage);
    }
    for (int i = 0; i < storage->records.count; i++) {
        Records *records = storage->records.items[i];
        if (records->is_unsaved || records->unsaved_ghosts.count > 0) {
            storage_save_progress(storage, records);
        }
    }
}

bool storage_finish(Storage *storage, Records *records, const char *room, Finish finish,
                    const Ghost *ghost)
{
    return update_records(storage, records, room, &finish, ghost);
}

/// Whether a second copy of the game has saved another time since, and its ghost with it.
static bool is_replaced_on_disk(Storage *storage, const Records *records, const char *room,
                                Time time)
{
    File file = file_begin(storage, records->subfolder, PROGRESS_NAME);
    Progress found = {0};
    progress_load(&found, file.path, &file.report);
    const Time best = progress_room(&found, room, time.course).best;
    progress_destroy(&found);
    report_destroy(&file.report); // The next save tells of any trouble.
    file_end(&file);
    return best.ticks > 0 && !is_same_run(best, time);
}

Ghost storage_load_ghost(Storage *storage, const Records *records, const char *room, Course course)
{
    const Time best = progress_room(&records->progress, room, course).best;
    if (best.ticks == 0 || !course_equals(best.course, course)) {
        return (Ghost){0};
    }
    for (int i = 0; i < records->unsaved_ghosts.count; i++) {
        const UnsavedGhost *unsaved = &records->unsaved_ghosts.items[i];
        if (strcmp(unsaved->room, room) == 0 && is_same_run(unsaved->time, best)) {
            return copy_ghost(&unsaved->ghost);
        }
    }
    Ghost ghost = {0};
    if (storage->folder == NULL || is_replaced_on_disk(storage, records, room, best)) {
        return ghost;
    }
    File file = pending_file_begin(storage, records, room, best);
    if (!system_file_exists(file.path)) {
        file_end(&file);
        file = ghost_file_begin(storage, records, room, course);
    }
    file_settle(&file, ghost_load(&ghost, file.path, &file.report));
    file_end(&file);
    return ghost;
}

#include "app/storage.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

static const char SETTINGS_NAME[] = "settings.json";
static const char PROGRESS_NAME[] = "progress.json";
static const char GHOST_PREFIX[] = "ghost-";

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

void storage_open(Storage *storage)
{
    *storage = (Storage){.settings = settings_default(), .folder = SDL_GetPrefPath("", "fanlight")};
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
    file = file_begin(storage, "", PROGRESS_NAME);
    file_settle(&file, progress_load(&storage->progress, file.path, &file.report));
    file_end(&file);
}

void storage_close(Storage *storage)
{
    progress_destroy(&storage->progress);
    SDL_free(storage->folder);
    storage->folder = NULL;
}

bool storage_save_settings(Storage *storage)
{
    if (storage->folder == NULL) {
        return false;
    }
    File file = file_begin(storage, "", SETTINGS_NAME);
    Settings old;
    const bool saved =
        file_settle(&file, settings_load(&old, file.path, &file.report)) &&
        file_written(&file, settings_save(&storage->settings, file.path, &file.report));
    file_end(&file);
    return saved;
}

/// Takes in what the file has gained, notes `finish` unless it is NULL, and saves.
static bool update_progress(Storage *storage, const char *room, const Finish *finish, bool *is_best)
{
    Progress *progress = &storage->progress;
    File file = file_begin(storage, "", PROGRESS_NAME);
    const bool is_free = file_settle(&file, progress_load(progress, file.path, &file.report));
    if (finish != NULL) {
        *is_best = progress_finish(progress, room, *finish);
    }
    const bool saved =
        is_free && file_written(&file, progress_save(progress, file.path, &file.report));
    file_end(&file);
    return saved;
}

bool storage_save_progress(Storage *storage)
{
    return storage->folder != NULL && update_progress(storage, NULL, NULL, NULL);
}

static void save_ghost(Storage *storage, const char *room, const Ghost *ghost)
{
    File file = file_begin(storage, GHOST_PREFIX, room);
    Ghost old = {0};
    if (file_settle(&file, ghost_load(&old, file.path, &file.report))) {
        file_written(&file, ghost_save(ghost, file.path, &file.report));
    }
    ghost_destroy(&old);
    file_end(&file);
}

bool storage_finish(Storage *storage, const char *room, Finish finish, const Ghost *ghost)
{
    if (storage->folder == NULL) {
        return progress_finish(&storage->progress, room, finish);
    }
    // A ghost is saved only with its time: a file that could not be used may hold a better one.
    bool is_best = false;
    if (update_progress(storage, room, &finish, &is_best) && is_best) {
        save_ghost(storage, room, ghost);
    }
    return is_best;
}

Ghost storage_load_ghost(Storage *storage, const char *room)
{
    Ghost ghost = {0};
    if (storage->folder != NULL) {
        File file = file_begin(storage, GHOST_PREFIX, room);
        file_settle(&file, ghost_load(&ghost, file.path, &file.report));
        file_end(&file);
    }
    return ghost;
}

// Files on disk: the player's, in the folder for saves, and the game's own. Trouble with the
// player's never stops the game. A file that cannot be used gives defaults and a notice for the
// screen, with the details on standard error.
#pragma once

#include "base/report.h"
#include "formats/ghost.h"
#include "formats/progress.h"
#include "formats/settings.h"

enum {
    STORAGE_MAX_NOTICES = 4, ///< How many may wait to be shown.
};

/// One or two short sentences for the player.
typedef struct StorageNotice {
    char text[200];
} StorageNotice;

/// The ghost of a best run, while it waits to be written.
typedef struct UnsavedGhost {
    char *room;
    Time time;
    Ghost ghost;
    bool is_pending; ///< Its pending file is written: see pending_file_begin.
} UnsavedGhost;

/// One pack's progress and ghosts. Change `progress` freely. Then save it, or mark it as unsaved.
typedef struct Records {
    char *subfolder; ///< Within the storage's folder, with a final separator, or empty.
    Progress progress;
    bool is_unsaved;
    ARRAY(UnsavedGhost) unsaved_ghosts;
} Records;

/// Change `settings` freely. Then save them, or mark them as unsaved.
typedef struct Storage {
    Settings settings;
    Settings saved_settings; ///< As `settings` were at the last load or save.
    bool settings_are_unsaved;
    ARRAY(Records *) records; ///< All that have been asked for, so that none is lost while unsaved.
    char *folder;             ///< With a final separator, or NULL.
    StorageNotice notices[STORAGE_MAX_NOTICES];
    int notice_count;
} Storage;

/// Finds or makes the folder, and loads the settings.
void storage_open(Storage *storage);

/// The records in the subfolder records/`name`, or for NULL those in the folder itself. They are
/// loaded at the first call, and last until storage_close.
Records *storage_records(Storage *storage, const char *name);

/// Saves nothing: call storage_flush first.
void storage_close(Storage *storage);

/// Both return false, with a notice, if the file stays as it was; it then counts as unsaved. They
/// wait for the disk, so call them between rooms and screens rather than in play.
bool storage_save_settings(Storage *storage);
bool storage_save_progress(Storage *storage, Records *records);

/// Saves all that is unsaved, and touches no file if nothing is.
void storage_flush(Storage *storage);

/// Notes a finished run and saves the progress. If the time is the new best on its course, it also
/// saves `ghost` and returns true. `room` must be fit to end a file's name.
bool storage_finish(Storage *storage, Records *records, const char *room, Finish finish,
                    const Ghost *ghost);

/// Returns the ghost of the run that `records` has as the room's best on `course`, or an empty one.
/// Release it with ghost_destroy.
Ghost storage_load_ghost(Storage *storage, const Records *records, const char *room, Course course);

/// Finds or makes the folder for the player's own maps and packs, and returns it with a final
/// separator, or NULL. Release it with SDL_free.
char *storage_maps_folder(void);

/// Takes the oldest notice that waits. Returns false if there is none.
bool storage_take_notice(Storage *storage, StorageNotice *notice);

// ---- The game's own files ----
//
// These are assets/, shaders/ and maps/. They are found from the executable's place, so that it
// runs from any folder.

/// Returns the path of `name` in the data folder, or of the folder itself for "". Release it with
/// `free`. Returns NULL if the executable's place is unknown.
char *data_path(const char *name, Report *report);

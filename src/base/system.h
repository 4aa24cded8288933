// Files, paths and the terminal, the same on every operating system. Paths are UTF-8.
#pragma once

#include "base/hash.h"
#include "base/report.h"

/// What a file held when it was last looked at. Anything but a plain file counts as missing.
typedef struct FileStamp {
    Hash contents; ///< 0 if it is missing.
    Hash status;   ///< Its identity, size and times.
    bool is_fresh; ///< It was so new that a second save could leave the same times.
} FileStamp;

/// All zeroes is an empty list. Release it with system_free_names.
typedef ARRAY(char *) FileNames;

/// Replaces the file at `path` with `size` bytes. After a failure or a power cut, it holds either
/// all of its old contents or all of the new. A link stays, even one to no file, and so does the
/// owner. A device, a pipe or a file that belongs to another user is simply written to.
bool system_write_file(const char *path, const void *bytes, size_t size, Report *report);

/// Whether system_write_file looks set to work, for finding out before there is anything to lose.
bool system_can_write_file(const char *path, Report *report);

/// Renames a file by adding `suffix` and the lowest number from 1 that replaces no other. Returns
/// that number, or 0 on failure.
int system_set_aside(const char *path, const char *suffix, Report *report);

/// Whether both paths lead to one existing file.
bool system_is_same_file(const char *path, const char *other);

bool system_file_exists(const char *path);

/// Whether it exists, and is no folder, pipe or device.
bool system_is_plain_file(const char *path);

/// Whether it is a plain file of no bytes.
bool system_is_empty_file(const char *path);

bool system_is_folder(const char *path);

/// Makes a folder inside one that exists, unless it is there already.
bool system_make_folder(const char *path, Report *report);

/// Adds the names of all that the folder holds, but for hidden files. They come in the order that
/// file managers show: blind to letter case, and with "9" before "10".
bool system_list_folder(const char *path, FileNames *names, Report *report);
void system_free_names(FileNames *names);

/// Returns the folder that holds `path`, with a separator at its end. Release it with `free`.
char *system_folder_of(const char *path);

/// Returns the path of `name` in `folder`. Release it with `free`.
char *system_join_path(const char *folder, const char *name);

/// Returns the path of what `file` means by `reference`, which may be absolute. Release it with
/// `free`.
char *system_path_beside(const char *file, const char *reference);

bool system_is_absolute(const char *path);

/// The part of `path` after its folder.
const char *system_file_name(const char *path);

/// Take it before reading the file, so that a save in between is not missed.
FileStamp system_file_stamp(const char *path);

/// Returns whether the file's contents differ from the stamp's, and brings the stamp up to date.
/// It never allocates, and reads the file only if it may have changed.
bool system_file_changed(const char *path, FileStamp *stamp);

// Each operating system has its own version of the rest.

/// Returns the one absolute path of an existing file, past all links, with / between its
/// parts, or NULL. Release it with `free`.
char *system_real_path(const char *path);

/// Call it first. Then the standard streams reach the terminal, and a write to a closed pipe or
/// past a size limit fails rather than ending the program.
void system_start(void);

/// Discards all that is written to standard error, by libraries too, until the result is passed to
/// system_restore_messages.
int system_mute_messages(void);
void system_restore_messages(int muted);

/// Like fputs, but UTF-8 shows as it should whatever a terminal's code page.
void system_print(const char *text, FILE *stream);

/// Whether a person is likely to be watching standard error.
bool system_messages_go_to_terminal(void);

/// Shows a message in a window of its own, if standard error leads nowhere.
void system_alert(const char *message);

// Saving, going to another room and leaving, and the questions that keep them from losing work.
#pragma once

#include "app/editor/state.h"

/// Tells what is worth knowing about a file that has just been opened.
void saving_introduce(App *app);

void saving_save(App *app);

/// Asks first if another file is there.
void saving_save_as(App *app, const char *path);

/// Goes on the errand, but asks first if there is unsaved work.
void saving_leave(App *app, Errand errand);

/// The same for ERRAND_OPEN, with a map or a pack's folder.
void saving_open(App *app, const char *path);

/// Where a new room goes: in `folder` or, if its file at `path` cannot be written, among the
/// player's own maps. Release it with `free`.
char *saving_writable_folder(const char *path, const char *folder);

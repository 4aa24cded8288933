// The map editor, as the rest of the program sees it. It is a screen over the stage, which waits
// under it untouched, or it is the only screen.
#pragma once

#include "app/app.h"
#include "editor/document.h"

/// Shows `document`, which it takes over.
void editor_open(App *app, Document *document);

// These two work over any screen, and leaving the editor comes back to it. If the editor cannot
// open, they tell the user why.

/// Opens the pack's room at `index`.
void editor_open_room(App *app, const Pack *pack, int index);

/// Starts a new room, which is to be saved in `folder` under a free name such as 01-room.json.
/// If that is read-only, it goes among the player's own maps.
void editor_open_new(App *app, const char *folder);

/// Opens the file of the map that is being played, if there is one, or tells why it cannot.
void editor_open_played(App *app);

/// Gives the stage back, if the editor is open. Work that is neither saved nor given up is kept in
/// a file of its own, which a warning on standard error names.
void editor_close(App *app);

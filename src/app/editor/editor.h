// The map editor, as the rest of the program sees it. It is a screen over the stage, which waits
// under it untouched, or it is the only screen.
#pragma once

#include "app/app.h"
#include "editor/document.h"

/// Shows `document`, which it takes over.
void editor_open(App *app, Document *document);

/// Opens the file of the map that is being played, if there is one, or tells why it cannot.
void editor_open_played(App *app);

/// Gives the stage back, if the editor is open. Work that is neither saved nor given up is kept in
/// a file of its own, which a warning on standard error names.
void editor_close(App *app);

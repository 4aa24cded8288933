// Undo and redo, without limit. A step is one command, or all the commands of one stroke.
#pragma once

#include "editor/document.h"

/// Call these as the mouse button goes down and up. A stroke that changes nothing is no step.
void history_begin_stroke(Document *document);
void history_end_stroke(Document *document);

/// Ends the stroke and takes it back, leaving nothing of it to redo.
void history_cancel_stroke(Document *document);

/// Takes back what the stroke has done so far, and goes on with it. A drag calls this before each
/// move, so that what it has passed over comes back.
void history_rewind_stroke(Document *document);

/// Both end any stroke first, and return false if there is no step to take.
bool history_undo(Document *document);
bool history_redo(Document *document);

/// Whether there are edits to lose. It is false again after undoing back to the last save.
bool history_is_unsaved(const Document *document);

// How commands add to the history. Only this folder needs it.
#pragma once

#include "editor/change.h"
#include "editor/history.h"

typedef ARRAY(Change) Step;

/// All zeroes is an empty history of a document that has nothing to save.
struct History {
    ARRAY(Step) steps;
    int done_count;  ///< The steps after these have been undone.
    int saved_count; ///< `done_count` at the last save, or -1 if no undo or redo leads back there.
    Step open;       ///< The changes of the command or stroke under way.
    bool in_stroke;
    bool stroke_has_begun; ///< A command has been given in this stroke.
};

/// Leaves the history empty.
void history_clear(History *history);

/// Carries out a change, and takes over what it owns.
void record_change(Document *document, Change change);

/// Sets a tile of the map, even if that takes the start away.
void record_tile(Document *document, Cell cell, Tile tile);

/// Sets a tile as a brush does: only inside the map, and leaving exactly one start.
void record_brush(Document *document, Cell cell, Tile tile);

/// Gives the entity the cell, the settings and a copy of the text of `spec`, if any of them
/// differs.
void record_replace_entity(Document *document, int entity, EntitySpec spec);

void record_delete_entity(Document *document, int entity);

/// Every command ends with this.
void record_end_command(Document *document);

// What the commands are built from: changes, and the history that records them. Only this folder
// needs it.
#pragma once

#include <stdlib.h>

#include "editor/model/commands.h"
#include "game/tile.h"

// ---- Changes ----
//
// A change holds the state that the document does not have, and is carried out by swapping the two.
// So doing, undoing and redoing are one operation, and cannot disagree.

/// Cells in a row that all held `from` and now all hold `to`.
typedef struct TileRun {
    Cell first;
    uint16_t length;
    Tile from, to;
} TileRun;

typedef struct TilesChange {
    ARRAY(TileRun) runs;
    bool is_undone;
} TilesChange;

typedef enum EntityOperation {
    ENTITY_INSERT,
    ENTITY_REMOVE,
    ENTITY_REPLACE,
} EntityOperation;

typedef struct EntityChange {
    EntityOperation operation;
    int index, origin;
    EntitySpec spec; ///< It owns the text.
} EntityChange;

typedef struct SettingsChange {
    char *name;
    int chapter, rules;
    Tuning tuning;
    Presentation presentation;
} SettingsChange;

/// The name is still the level's own.
static inline SettingsChange settings_of(const Level *level)
{
    return (SettingsChange){level->name, level->chapter, level->rules, level->tuning,
                            level->presentation};
}

typedef enum ChangeKind {
    CHANGE_TILES,
    CHANGE_ENTITY,
    CHANGE_SETTINGS,
    CHANGE_SIZE, ///< Cuts off and adds only rock: see edit_resize.
} ChangeKind;

typedef struct Change {
    ChangeKind kind;
    union {
        TilesChange tiles;
        EntityChange entity;
        SettingsChange settings;
        Margins margins;
    };
} Change;

// ---- The history ----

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

// ---- Lines ----
//
// The cells along a straight line, for brushes that are dragged faster than a cell a frame.

/// How many steps lead from one end to the other, each to one of the eight neighbours.
static inline int line_steps(Cell from, Cell to)
{
    return int_max(abs(to.x - from.x), abs(to.y - from.y));
}

static inline Cell line_cell(Cell from, Cell to, int step)
{
    const double fraction = (double)step / int_max(line_steps(from, to), 1);
    return cell_at(vec2_lerp(cell_centre(from), cell_centre(to), fraction));
}

// The few changes that every command is made of. Only this folder needs it.
//
// A change holds the state that the document does not have, and is carried out by swapping the two.
// So doing, undoing and redoing are one operation, and cannot disagree.
#pragma once

#include "editor/commands.h"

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

typedef enum EntityAct {
    ENTITY_INSERT,
    ENTITY_REMOVE,
    ENTITY_REPLACE,
} EntityAct;

typedef struct EntityChange {
    EntityAct act;
    int index, origin;
    EntitySpec spec; ///< It owns the text.
} EntityChange;

typedef struct SettingsChange {
    char *name;
    int chapter, rules;
    Tuning tuning;
    Presentation presentation;
} SettingsChange;

typedef enum ChangeKind {
    CHANGE_TILES,
    CHANGE_ENTITY,
    CHANGE_SETTINGS,
    CHANGE_SIZE, ///< It cuts off only rock, and adds only rock.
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

/// Carries the change out, and turns it into its own opposite.
void change_swap(Change *change, Document *document);
void change_destroy(Change *change);

/// Sets a tile in the map, and adds that to a change that has been carried out.
void change_add_tile(TilesChange *change, Document *document, Cell cell, Tile tile);

// An entity as a map describes it.
#pragma once

#include "game/field.h"
#include "game/tile.h"

enum {
    ENTITY_MAX_SETTINGS = 12,
    ENTITY_MAX_TEXT = 200, ///< Bytes.
};

typedef struct EntityType EntityType;
typedef struct Game Game;

typedef struct EntitySpec {
    const EntityType *type;
    Cell cell;
    double settings[ENTITY_MAX_SETTINGS]; ///< Indexed by the type's own enum, like its fields.
    char *text;                           ///< UTF-8 for a type that has text, and otherwise NULL.
} EntitySpec;

/// A row of an entity type's fields: its key, default, bounds and help follow the index.
#define SETTING(index, name, initial, min, max, help)                                              \
    [index] = {name, (index) * sizeof(double), initial, min, max, help, false}
#define WHOLE_SETTING(index, name, initial, min, max, help)                                        \
    [index] = {name, (index) * sizeof(double), initial, min, max, help, true}

#define ENTITY(type) extern const EntityType type;
#include "game/entities/table.inc"
#undef ENTITY

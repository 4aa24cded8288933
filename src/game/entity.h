// The things in a level that are not tiles. Each type is one file in entities/ and one row of
// the table.inc there. A type has a header only if other files read its settings or its state.
#pragma once

#include "fan/fan.h"
#include "game/level.h"
#include "physics/body.h"

typedef struct Game Game;

/// The state of one entity. Every type uses the same few members, so that hashing, saving and
/// restoring need no code for each. The type's header or file says what they mean to it.
typedef struct Entity {
    Body body; ///< Most types use only its position and size.
    Vec2 target;
    double aim;
    int phase;
    int timer;
    int age;                 ///< Ticks of its own cycle.
    bool done;               ///< What it does only once is done.
    bool done_at_checkpoint; ///< All that a death leaves of its state.
} Entity;

typedef void EntityAction(Entity *entity, const EntitySpec *spec, Game *game);

/// Any function may be NULL.
struct EntityType {
    const char *name; ///< Its "type" in a map.
    const char *help;
    const Field *fields; ///< Its settings: the map reader and the editor know them from this.
    int field_count;
    bool has_text;
    bool is_solid; ///< Its body's box is a Mover. Solid types step before all else.

    /// Returns what is wrong with `spec` in `level`, or NULL. Its cell is known to be on the map.
    const char *(*check)(const EntitySpec *spec, const Level *level);
    EntityAction *start; ///< It begins centred in its cell, with all else zero but `done`.
    EntityAction *step;
    EntityAction *shot; ///< A shot is fired, and Game.shot is its fan.
};

#define ENTITY(type) extern const EntityType type;
#include "game/entities/table.inc"
#undef ENTITY

extern const EntityType *const ENTITY_TYPES[];
extern const int ENTITY_TYPE_COUNT;

/// Hashes leave out a type that never acts, so that a change to a hint spoils no replay.
bool entity_type_affects_play(const EntityType *type);

/// Returns a spec with the type's default settings and no text.
EntitySpec entity_spec(const EntityType *type, Cell cell);

/// A `check` for types that must not be inside a blocking tile.
const char *entity_check_in_open(const EntitySpec *spec, const Level *level);

/// For the `check` of a solid that starts in `box`.
const char *entity_check_clear_of_start(Box box, const Level *level);

/// Puts every entity at its start, and as done as it was at the checkpoint.
void entities_start(Game *game);

/// Steps either the solid ones or the rest.
void entities_step(Game *game, bool solids);

/// Adds the solid ones to Game.movers.
void entities_list_movers(Game *game);

/// Offers Game.shot to each.
void entities_take_shot(Game *game);

Hash entity_hash(Hash hash, const Entity *entity);

// Entities: the things in a level that are not tiles. An EntityType is a table of the functions
// that the game calls for each entity of that type.
//
// To add a type, write its file in entities/, give it a row of the table.inc there, and if it has
// state, add that to Entity in entities/entities.h.
#pragma once

#include "game/entities/entities.h"
#include "game/light.h"

/// A row of an entity type's fields: its key, default, bounds and help follow the index.
#define SETTING(index, name, initial, min, max, help)                                              \
    [index] = {name, (index) * sizeof(double), initial, min, max, help, false}
#define WHOLE_SETTING(index, name, initial, min, max, help)                                        \
    [index] = {name, (index) * sizeof(double), initial, min, max, help, true}

// clang-format off
/// Three rows of a type's fields, for its settings TYPE_SWEEP, TYPE_PERIOD and TYPE_OFFSET.
#define SWEEP_SETTINGS(TYPE) \
    SETTING(TYPE##_SWEEP, "sweep", 0, 0, 180, "How far its aim swings each way; 180 turns it round and round"), \
    SETTING(TYPE##_PERIOD, "period", 4, 0.5, 60, "Seconds for one whole sweep"), \
    SETTING(TYPE##_OFFSET, "offset", 0, 0, 1, "The share of a sweep already done at the start")
// clang-format on

/// When in a tick an entity steps.
typedef enum EntityTurn {
    TURN_LAST,  ///< After all the others. This is the default.
    TURN_SOLID, ///< Before the player. Its `place` is a Mover, which the rest collide with.
    TURN_LIGHT, ///< Just after the player, so that what it lights responds in the same tick.
    TURN_LIT,   ///< After all light. This is the last turn that a forecast steps.
} EntityTurn;

typedef void EntityAction(Entity *entity, const EntitySpec *spec, Game *game);

/// Any function may be NULL.
struct EntityType {
    const char *name; ///< Its "type" in a map.
    const char *help;
    const Field *fields; ///< Its settings: the map reader and the editor know them from this.
    int field_count;
    bool has_text;
    EntityTurn turn;

    /// Returns what is wrong with `spec` in `level`, or NULL. Its cell is known to be on the map.
    const char *(*check)(const EntitySpec *spec, const Level *level);
    EntityAction *start; ///< All its state is zero but `kept`.
    EntityAction *step;
    /// Its box, and how far that came in this tick. Without this it is its cell's centre.
    Mover (*place)(const Entity *entity, const EntitySpec *spec);

    double radius; ///< Of the disc that light must touch.
    /// The kinds of light that would do something to it now.
    LightKinds (*responds_to)(const Entity *entity, const Tuning *tuning);
    /// Light of a kind that it responds to has touched it.
    void (*lit)(Entity *entity, const EntitySpec *spec, Game *game, LightKind kind);

    /// What a checkpoint that is reached now keeps of it.
    int (*keep)(const Entity *entity, const Game *game);
    /// Covers every member of its state. A type that has state must have this.
    Hash (*hash)(Hash hash, const Entity *entity);
    /// For drawing between ticks: moves it the share `lag` of the way back to how it was `before`.
    void (*interpolate)(Entity *entity, const Entity *before, double lag);
};

extern const EntityType *const ENTITY_TYPES[];
extern const int ENTITY_TYPE_COUNT;

/// Hashes leave out a type that has no state, so that a change to a hint spoils no replay.
bool entity_type_affects_play(const EntityType *type);

/// Returns a spec with the type's default settings and no text.
EntitySpec entity_spec(const EntityType *type, Cell cell);

/// A `check` for types that must not be inside a blocking tile.
const char *entity_check_in_open(const EntitySpec *spec, const Level *level);

/// For the `check` of a type that a map may have only so many of: how many come before `spec`.
int entity_count_before(const EntitySpec *spec, const Level *level);

/// For the `check` of a solid that starts in `box`: it must not cover a place where the player
/// spawns.
const char *entity_check_clear_of_start(Box box, const Level *level);

/// How many degrees from its own aim a fan with the SWEEP_SETTINGS is after `ticks`.
double entity_sweep(double sweep, double period, double offset, int ticks);

/// A point, for a type that has no `place`.
Box entity_box(const Entity *entity, const EntitySpec *spec);

/// Leaves `hash` as it is for a type that has no state.
Hash entity_hash(Hash hash, const Entity *entity, const EntitySpec *spec);

/// The `index`th of the game's entities if it is of `type`, or else NULL.
const Entity *entity_of_type(const Game *game, int index, const EntityType *type);

/// The box of the `index`th, and its middle.
Box entity_box_at(const Game *game, int index);
Vec2 entity_centre(const Game *game, int index);

/// Whether `fan`, as light of `kind`, would do something to the `index`th entity.
bool entity_is_struck(const Game *game, int index, const Fan *fan, LightKind kind);

/// Puts every entity at its start, with what the checkpoint kept of it.
void entities_start(Game *game);

/// Notes in each what a checkpoint keeps of it.
void entities_keep(Game *game);

/// Steps those whose turn it is.
void entities_step(Game *game, EntityTurn turn);

/// Adds the solid ones to Game.movers.
void entities_list_movers(Game *game);

/// Whether any that responds to light of `kind` is in range of `query`. If none is, the fan need
/// not be clipped.
bool entities_could_respond(const Game *game, FanQuery query, LightKind kind);

/// Lets `fan` act on each that it strikes.
void entities_shine(Game *game, const Fan *fan, LightKind kind);

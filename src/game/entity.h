// The things in a level that are not tiles. Each type is one file in entities/, whose header gives
// its settings and its state, one row of the table.inc there, and one member of Entity.
#pragma once

#include "game/entities/beacon.h"
#include "game/entities/door.h"
#include "game/entities/ember.h"
#include "game/entities/eye.h"
#include "game/entities/lamp.h"
#include "game/entities/platform.h"
#include "game/entities/pod.h"
#include "game/entities/sentry.h"
#include "game/level.h"
#include "game/light.h"

/// The state of one entity. It holds no pointers, so that a copy of its bytes saves it.
typedef struct Entity {
    int kept; ///< What its type's `keep` gave at the checkpoint, or 0. A death leaves only this.
    union {
        Beacon beacon;
        Door door;
        Ember ember;
        Eye eye;
        Lamp lamp;
        Platform platform;
        Pod pod;
        Sentry sentry;
    };
} Entity;

/// When in a tick an entity steps.
typedef enum EntityTurn {
    TURN_LAST,  ///< After all others. It is zero, and so the default.
    TURN_SOLID, ///< Before the player, because its place is a Mover that the rest must meet.
    TURN_LIGHT, ///< Just after the player, so that all whom it shines on answer in the same tick.
    TURN_LIT,   ///< After all light. A forecast steps these too, as it does the turns before.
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
    /// Its box, and how far that came in this tick. Without this it is a point amid its cell.
    Mover (*place)(const Entity *entity, const EntitySpec *spec);

    double radius; ///< Of the disc that light must touch.
    /// The kinds of light that would do something to it now.
    LightKinds (*heeds)(const Entity *entity, const Tuning *tuning);
    /// Light of a kind that it heeds has touched it.
    void (*lit)(Entity *entity, const EntitySpec *spec, Game *game, LightKind kind);

    /// What a checkpoint that is reached now keeps of it.
    int (*keep)(const Entity *entity, const Game *game);
    /// Covers every member of its state. A type that has state must have this.
    Hash (*hash)(Hash hash, const Entity *entity);
    /// Moves it back by `lag` of the way to how it was a tick `before`, to be drawn.
    void (*set_back)(Entity *entity, const Entity *before, double lag);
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

/// For the `check` of a solid that starts in `box`.
const char *entity_check_clear_of_start(Box box, const Level *level);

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

/// Whether any is in range of `query` that heeds light of `kind`. If not, there is no need to clip.
bool entities_could_heed(const Game *game, FanQuery query, LightKind kind);

/// Lets `fan` act on each that it strikes.
void entities_shine(Game *game, const Fan *fan, LightKind kind);

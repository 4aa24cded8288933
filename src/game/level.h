// A map as it was written: what a game starts from, and never changes.
#pragma once

#include "base/hash.h"
#include "base/memory.h"
#include "game/input.h"
#include "game/tile.h"
#include "game/tuning.h"

enum {
    LEVEL_MAX_ENTITIES = 1000,
    LEVEL_CHAPTERS = 3,
    ENTITY_MAX_SETTINGS = 12,
    ENTITY_MAX_TEXT = 200, ///< Bytes.
};

typedef struct EntityType EntityType;
typedef struct Game Game;

/// An entity as a map describes it.
typedef struct EntitySpec {
    const EntityType *type;
    Cell cell;
    double settings[ENTITY_MAX_SETTINGS]; ///< Indexed by the type's own enum, like its fields.
    char *text;                           ///< UTF-8 for a type that has text, and otherwise NULL.
} EntitySpec;

#define ENTITY(type) extern const EntityType type;
#include "game/entities/table.inc"
#undef ENTITY

/// What a room may be impossible without: a button, or an idea such as mirrors. A map lists its own
/// in "needs", and the solver can be made to do without each.
///
/// The values under NEED_AIMING are the buttons, in the order of their bits.
typedef enum Need {
    NEED_AIMING = BUTTON_COUNT,
    NEED_HOPS,
    NEED_WALLS,
    NEED_MIRRORS,
    NEED_FALLS,
    NEED_PODS,
    NEED_BEACONS,
    NEED_SHADOWS,
    NEED_COVER,
    NEED_COUNT,
} Need;

/// A set, with the bit `1 << need` for each member.
typedef uint32_t Needs;

static inline bool needs_have(Needs needs, Need need)
{
    return needs >> need & 1;
}

const char *need_word(Need need);

/// Returns the one that `word` names, in any letter case, or NEED_COUNT.
Need need_find(const char *word);

/// How a room is shown, scored and opened. None of it changes play, and 0 is always "none".
typedef struct Presentation {
    double view, par_time, par_shots, embers_to_open;
} Presentation;

extern const Field PRESENTATION_FIELDS[];
extern const int PRESENTATION_FIELD_COUNT;

typedef struct Level {
    char *name;  ///< UTF-8, or NULL.
    int chapter; ///< From 1 to LEVEL_CHAPTERS. It picks the look and the music.
    int width, height;
    Tile *tiles;    ///< In row order, with exactly one TILE_START.
    int rules;      ///< The edition that the map asks for, or 0.
    int pack_rules; ///< The one that the pack around it asks for, or 0.
    Presentation presentation;
    Needs needs;                ///< As the map claims.
    Needs withheld;             ///< Falls, shadows or cover, if the solver is to do without them.
    Tuning tuning;              ///< What the map overrides. The rest is NaN: see tuning_resolve.
    ARRAY(EntitySpec) entities; ///< At most LEVEL_MAX_ENTITIES.
} Level;

/// Returns an unnamed level of open tiles that overrides no tuning. It needs a start to be played.
Level level_create(int width, int height);
Level level_copy(const Level *level);
void level_destroy(Level *level);

int level_count_entities(const Level *level, const EntityType *type);

/// The edition that it is played by, unless a replay names another.
const Edition *level_edition(const Level *level);

/// Makes the map itself ask for its pack's edition, as a copy that leaves the pack must.
static inline void level_leave_pack(Level *level)
{
    level->rules = level->rules != 0 ? level->rules : level->pack_rules;
}

/// Covers everything that affects play under `edition`, and so not the name, the chapter or the
/// hints.
Hash level_hash(const Level *level, const Edition *edition);

/// Moves `cell` on, in reading order, to the next that holds `tile`. Returns false, and leaves it,
/// if there is none. To find the first, start from (-1, 0).
bool level_find_next(const Level *level, Tile tile, Cell *cell);

static inline bool level_contains(const Level *level, Cell cell)
{
    return cell.x >= 0 && cell.x < level->width && cell.y >= 0 && cell.y < level->height;
}

static inline Tile *level_tile(const Level *level, Cell cell)
{
    return &level->tiles[cell.y * level->width + cell.x];
}

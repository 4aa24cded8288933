// The names that people give to layers, tiles, objects and properties in other editors: what they
// mean, and counting them for messages.
#pragma once

#include "base/text.h"
#include "game/tile.h"

/// Ignores letter case, `_`, `-`, spaces and a leading "is". NULL matches nothing.
bool names_match(const char *name, const char *other);

/// What a tile's class, or a property's name or value, makes of it. TILE_ROCK if it says nothing.
Tile names_terrain(const char *name);

/// Whether it is solid, collide or collides.
bool names_mean_solid(const char *name);

/// The start, goal, checkpoint or crystal that an object's class or name stands for, or TILE_OPEN.
Tile names_marker(const char *name);

/// Whether a word of the name hints at a way out, as "Portal" and "NextLevel" do.
bool names_hint_at_goal(const char *name);

/// An object's name without its numbers and filler words: "Player" of "mainPlayer1", and "Exit" of
/// "Level exit point".
ShortText names_core(const char *name);

/// How likely a layer of this name is to be the solid one: 0 if not at all, and else higher.
int names_rank_layer(const char *name);

// A tally counts things by name, for a message such as `"Mob" (3), "Chest"`.

enum {
    TALLY_MAX_NAMES = 12,
};

/// All zeroes is an empty one. The names must outlive it.
typedef struct Tally {
    const char *names[TALLY_MAX_NAMES];
    int counts[TALLY_MAX_NAMES];
    int name_count, total;
} Tally;

void tally_add(Tally *tally, const char *name);

/// How often the name was added, or 0 if it came after the first TALLY_MAX_NAMES.
int tally_count(const Tally *tally, const char *name);

/// By value, to use within one statement.
typedef struct TallyText {
    char chars[(TALLY_MAX_NAMES + 1) * (sizeof(ShortText) + 16)];
} TallyText;

TallyText tally_text(const Tally *tally);

/// The ending of a noun after this number.
static inline const char *tally_plural(int count)
{
    return count == 1 ? "" : "s";
}

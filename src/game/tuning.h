// The numbers that set how the game plays, and the editions of the rules that give them values.
//
// An edition is data: a column of tuning.inc, and a choice of what is hashed. No code asks for its
// number. A map's "tuning" may override any of the values, under any edition.
#pragma once

#include "base/hash.h"
#include "game/field.h"

#define TICKS_PER_SECOND 60
#define TICK_SECONDS (1.0 / TICKS_PER_SECOND)

/// One tile a tick, which is too little to jump over any trigger.
#define TUNING_TOP_SPEED 60

enum {
    /// Light, sight and bullets are reflected this often, and end at the next mirror.
    LIGHT_MAX_BOUNCES = 8,
    EDITION_NEWEST = 2,
};

typedef struct Tuning {
#define TUNING(name, ...) double name;
#include "game/tuning.inc"
#undef TUNING
} Tuning;

/// What game_hash covers.
typedef enum HashScope {
    HASH_FIRST_RELEASE, ///< The members that the first release hashed, in its order.
    HASH_ALL_STATE,     ///< All that affects later ticks.
} HashScope;

typedef struct Edition {
    int number; ///< As the key "rules" gives it.
    HashScope hash_scope;
    Tuning tuning;
} Edition;

/// Their defaults are those of the newest edition.
extern const Field TUNING_FIELDS[];
extern const int TUNING_FIELD_COUNT;

/// `number` is from 1 to EDITION_NEWEST.
const Edition *edition_numbered(int number);

/// Overrides that override nothing: each member is NaN.
Tuning tuning_unset(void);

/// The edition's values, with each of `overrides` that is set in its place.
Tuning tuning_resolve(const Edition *edition, const Tuning *overrides);

/// The nearest whole number of ticks.
int tuning_ticks(double seconds);

/// Takes one tick off a timer, which stops at 0.
static inline void count_down(int *ticks)
{
    if (*ticks > 0) {
        (*ticks)--;
    }
}

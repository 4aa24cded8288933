// Seeded random numbers, the same on every system. The simulation itself uses none.
#pragma once

#include "base/hash.h"

typedef struct Random {
    uint64_t seed;
    uint64_t drawn;
} Random;

static inline Hash random_bits(Random *random)
{
    return hash_bits(hash_bits(0, random->seed), random->drawn++);
}

/// Returns a whole number in [0, bound).
static inline int random_below(Random *random, int bound)
{
    return (int)(random_bits(random) % (uint64_t)bound);
}

/// Returns a number in [low, high).
static inline double random_between(Random *random, double low, double high)
{
    return low + (high - low) * hash_fraction(random_bits(random));
}

// A 64-bit hash, fed one field at a time so that padding and byte order never reach it.
#pragma once

#include <stdint.h>
#include <string.h>

#include "base/vec2.h"

typedef uint64_t Hash;

static inline Hash hash_bits(Hash hash, uint64_t bits)
{
    // The golden-ratio step and finaliser of SplitMix64.
    hash = (hash ^ bits) + 0x9e3779b97f4a7c15U;
    hash = (hash ^ (hash >> 30)) * 0xbf58476d1ce4e5b9U;
    hash = (hash ^ (hash >> 27)) * 0x94d049bb133111ebU;
    return hash ^ (hash >> 31);
}

static inline Hash hash_int(Hash hash, int64_t value)
{
    return hash_bits(hash, (uint64_t)value);
}

static inline Hash hash_ints(Hash hash, const int *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        hash = hash_int(hash, values[i]);
    }
    return hash;
}

/// Feeds each of its other arguments in turn.
#define HASH_INTS(hash, ...)                                                                       \
    hash_ints(hash, (const int[]){__VA_ARGS__}, sizeof(const int[]){__VA_ARGS__} / sizeof(int))

static inline Hash hash_real(Hash hash, double value)
{
    const double unsigned_zero = value + 0.0;
    uint64_t bits = 0;
    memcpy(&bits, &unsigned_zero, sizeof bits);
    return hash_bits(hash, bits);
}

static inline Hash hash_vec2(Hash hash, Vec2 v)
{
    return hash_real(hash_real(hash, v.x), v.y);
}

static inline Hash hash_text(Hash hash, const char *text)
{
    for (; *text != '\0'; text++) {
        hash = hash_int(hash, (unsigned char)*text);
    }
    return hash;
}

/// Maps a hash evenly onto [0, 1).
static inline double hash_fraction(Hash hash)
{
    return (double)(hash >> 11) * 0x1p-53;
}

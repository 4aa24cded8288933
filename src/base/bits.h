// Rows of bits, searched 64 at a time.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct BitGrid {
    uint64_t *words; ///< With a spare one at the end, so that any two neighbours can be read.
    size_t words_per_row;
} BitGrid;

/// All bits start clear. Release it with `free(grid.words)`.
BitGrid bits_create(int row_count, int bits_per_row);

static inline uint64_t *bits_row(const BitGrid *grid, int row)
{
    return grid->words + (size_t)row * grid->words_per_row;
}

static inline bool bits_get(const uint64_t *row, int index)
{
    return (row[index >> 6] >> (index & 63)) & 1;
}

static inline void bits_put(uint64_t *row, int index, bool value)
{
    const uint64_t bit = UINT64_C(1) << (index & 63);
    row[index >> 6] = value ? row[index >> 6] | bit : row[index >> 6] & ~bit;
}

/// Returns the first index in [first, last] that holds `value`, or one above `last` if none does.
/// `first` must be within the row.
static inline int bits_next(const uint64_t *row, int first, int last, bool value)
{
    const uint64_t flip = value ? 0 : UINT64_MAX;
    uint64_t word = (row[first >> 6] ^ flip) >> (first & 63);
    while (word == 0) {
        first = (first | 63) + 1;
        if (first > last) {
            return last + 1;
        }
        word = row[first >> 6] ^ flip;
    }
    const int found = first + __builtin_ctzll(word);
    return found <= last ? found : last + 1;
}

/// Returns the last index in [first, last] that holds `value`, or one below `first` if none does.
/// `last` must be within the row.
static inline int bits_previous(const uint64_t *row, int first, int last, bool value)
{
    const uint64_t flip = value ? 0 : UINT64_MAX;
    uint64_t word = (row[last >> 6] ^ flip) << (63 - (last & 63));
    while (word == 0) {
        last = (last & ~63) - 1;
        if (last < first) {
            return first - 1;
        }
        word = row[last >> 6] ^ flip;
    }
    const int found = last - __builtin_clzll(word);
    return found >= first ? found : first - 1;
}

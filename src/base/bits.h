// Rows of bits, searched 64 at a time.
#pragma once

#include <stdint.h>

#include "base/core.h"

/// The words are stored column by column: the first word of every row, then the second, and so on.
/// What is close in the grid is then close in memory, in both directions.
typedef struct BitGrid {
    uint64_t *words;
    size_t row_count;
} BitGrid;

/// All bits start clear. `words` is the caller's to release, and is NULL if memory ran out.
INTERNAL BitGrid bits_create(const Allocator *allocator, int row_count, int bits_per_row);

/// The word that holds bit `index` of `row`. Clear words lie before and after each row, so that
/// a window may hang over either end.
static inline uint64_t *bits_word(const BitGrid *grid, int row, int index)
{
    assert(row >= 0 && (size_t)row < grid->row_count && index >= -64);
    return &grid->words[(unsigned)(index + 64) / 64 * grid->row_count + (unsigned)row];
}

static inline bool bits_get(const BitGrid *grid, int row, int index)
{
    return *bits_word(grid, row, index) >> (index & 63) & 1;
}

/// Returns `word` with bit `index` set to `value`.
static inline uint64_t bits_with(uint64_t word, int index, bool value)
{
    return (word & ~(UINT64_C(1) << index)) | (uint64_t)value << index;
}

static inline void bits_put(const BitGrid *grid, int row, int index, bool value)
{
    uint64_t *word = bits_word(grid, row, index);
    *word = bits_with(*word, index & 63, value);
}

/// The 64 bits of `row` from `first` on.
static inline uint64_t bits_window(const BitGrid *grid, int row, int first)
{
    const uint64_t *word = bits_word(grid, row, first);
    // The shift is made in two steps, since one by 64 is undefined.
    return word[0] >> (first & 63) | word[grid->row_count] << 1 << (63 - (first & 63));
}

/// Returns the first index in [first, last] that holds `value`, or one above `last` if none does.
/// `first` must be within the row.
static inline int bits_next(const BitGrid *grid, int row, int first, int last, bool value)
{
    const uint64_t flip = value ? 0 : UINT64_MAX;
    uint64_t word = (*bits_word(grid, row, first) ^ flip) >> (first & 63);
    while (word == 0) {
        first = (first | 63) + 1;
        if (first > last) {
            return last + 1;
        }
        word = *bits_word(grid, row, first) ^ flip;
    }
    const int found = first + __builtin_ctzll(word);
    return found <= last ? found : last + 1;
}

/// The set bits from `first` up to, but not including, `end`.
typedef struct BitRun {
    int first, end;
} BitRun;

/// The slow part of bits_run_around, for a run that reaches out of one window.
INTERNAL BitRun bits_long_run(const BitGrid *grid, int row, int gap);

/// The set bits on both sides of the gap just before bit `gap`.
static inline BitRun bits_run_around(const BitGrid *grid, int row, int gap)
{
    const uint64_t clear = ~bits_window(grid, row, gap - 32);
    const uint32_t before = (uint32_t)clear;
    const uint32_t after = (uint32_t)(clear >> 32);
    if (before == 0 || after == 0) {
        return bits_long_run(grid, row, gap);
    }
    return (BitRun){gap - __builtin_clz(before), gap + __builtin_ctz(after)};
}

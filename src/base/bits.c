#include "base/bits.h"

BitGrid bits_create(const Allocator *allocator, int row_count, int bits_per_row)
{
    const size_t words_per_row = 1 + (size_t)bits_per_row / 64 + 2;
    return (BitGrid){allocator_take(allocator, (size_t)row_count * words_per_row, sizeof(uint64_t)),
                     (size_t)row_count};
}

BitRun bits_long_run(const BitGrid *grid, int row, int gap)
{
    BitRun run = {gap, gap};
    while (bits_window(grid, row, run.first - 64) == UINT64_MAX) {
        run.first -= 64;
    }
    while (bits_window(grid, row, run.end) == UINT64_MAX) {
        run.end += 64;
    }
    return (BitRun){run.first - __builtin_clzll(~bits_window(grid, row, run.first - 64)),
                    run.end + __builtin_ctzll(~bits_window(grid, row, run.end))};
}

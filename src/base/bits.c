#include "base/bits.h"

#include "base/memory.h"

BitGrid bits_create(int row_count, int bits_per_row)
{
    const size_t words_per_row = (size_t)bits_per_row / 64 + 1;
    return (BitGrid){memory_alloc((size_t)row_count * words_per_row + 1, sizeof(uint64_t)),
                     words_per_row};
}

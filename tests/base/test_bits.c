#include <stdlib.h>

#include "base/bits.h"
#include "base/random.h"
#include "support/test.h"

enum {
    LENGTH = 300,
};

TEST(scans_match_a_plain_loop)
{
    Random random = {.seed = 2};
    const BitGrid grid = bits_create(1, LENGTH);
    uint64_t *row = bits_row(&grid, 0);
    for (int round = 0; round < 5000; round++) {
        const bool value = round % 2 == 0;
        for (int i = 0; i < LENGTH; i++) {
            bits_put(row, i, (random_below(&random, 80) == 0) == value);
        }
        const int first = random_below(&random, LENGTH);
        const int last = first + random_below(&random, LENGTH - first);
        int next = first;
        int previous = last;
        while (next <= last && bits_get(row, next) != value) {
            next++;
        }
        while (previous >= first && bits_get(row, previous) != value) {
            previous--;
        }
        assert_int_equal(bits_next(row, first, last, value), next);
        assert_int_equal(bits_previous(row, first, last, value), previous);
    }
    free(grid.words);
}

int main(void)
{
    return RUN_TESTS(cmocka_unit_test(scans_match_a_plain_loop));
}

#include <stdlib.h>

#include "base/bits.h"
#include "base/random.h"
#include "support/test.h"

enum {
    LENGTH = 320,
    ROW = 1, ///< Of three, and the others are full.
};

static BitGrid random_grid(Random *random, bool rare_value)
{
    const BitGrid grid = bits_create(NULL, 3, LENGTH);
    for (int i = 0; i < LENGTH; i++) {
        bits_put(&grid, ROW - 1, i, true);
        bits_put(&grid, ROW, i, (random_below(random, 80) == 0) == rare_value);
        bits_put(&grid, ROW + 1, i, true);
    }
    return grid;
}

TEST(a_scan_matches_a_plain_loop)
{
    Random random = {.seed = 2};
    for (int round = 0; round < 3000; round++) {
        const bool value = round % 2 == 0;
        const BitGrid grid = random_grid(&random, value);
        const int first = random_below(&random, LENGTH);
        const int last = first + random_below(&random, LENGTH - first);
        int next = first;
        while (next <= last && bits_get(&grid, ROW, next) != value) {
            next++;
        }
        assert_int_equal(bits_next(&grid, ROW, first, last, value), next);
        free(grid.words);
    }
}

TEST(a_run_matches_a_plain_loop)
{
    Random random = {.seed = 3};
    for (int round = 0; round < 3000; round++) {
        const BitGrid grid = random_grid(&random, round % 10 == 0);
        const int gap = random_below(&random, LENGTH);
        BitRun wanted = {gap, gap};
        while (wanted.first > 0 && bits_get(&grid, ROW, wanted.first - 1)) {
            wanted.first--;
        }
        while (wanted.end < LENGTH && bits_get(&grid, ROW, wanted.end)) {
            wanted.end++;
        }
        const BitRun found = bits_run_around(&grid, ROW, gap);
        assert_int_equal(found.first, wanted.first);
        assert_int_equal(found.end, wanted.end);
        free(grid.words);
    }
}

int main(void)
{
    return RUN_TESTS(cmocka_unit_test(a_scan_matches_a_plain_loop),
                     cmocka_unit_test(a_run_matches_a_plain_loop));
}

#include "bench/measure.h"

#include <stdio.h>
#include <time.h>

enum {
    ROUNDS = 9,
    ROUND_BUDGET_US = 1500000, ///< A slow contender sits out once it has had this long.
    MAX_CONTENDERS = 8,
};

double measure_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1e6 * (double)now.tv_sec + 1e-3 * (double)now.tv_nsec;
}

void measure_in_turn(const Contender *contenders, int count)
{
    double spent[MAX_CONTENDERS] = {0};
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < count; i++) {
            if (round < 2 || spent[i] < ROUND_BUDGET_US) {
                const double start = measure_now();
                const double us = contenders[i].run(contenders[i].context);
                spent[i] += measure_now() - start;
                *contenders[i].us = round == 0 ? us : real_min(us, *contenders[i].us);
            }
        }
    }
}

void measure_expect(Figures *figures, bool holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "fanlight-bench: the answers differ: %s\n", what);
        figures->disagreements++;
    }
}
